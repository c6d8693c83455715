#pragma once

#include "app/exchange/preview_dialog.h"
#include "core/formats/assets/heightmaps/heightmap_reader.h"

namespace camber {

class NumberField;

/// Asks for what a heightmap leaves in doubt, and shows the ground that each answer gives.
class HeightmapDialog : public PreviewDialog {
    Q_OBJECT

public:
    HeightmapDialog(const QString& file, const HeightmapGuess& guess, BackgroundTasks& tasks,
                    QWidget* parent);

    [[nodiscard]] HeightmapLayout chosenLayout() const;

private:
    /// With the label, the tip and the choices that the Inspector has for a terrain's property.
    QComboBox* addProperty(const char* key, int current);
    [[nodiscard]] std::function<Preview()> previewWork() const override;

    QString m_file;
    HeightmapLayout m_guessed;
    // Null where the file has no such setting.
    NumberField* m_columns = nullptr;
    QComboBox* m_byteOrder = nullptr;
    QComboBox* m_encoding = nullptr;
    QComboBox* m_axes = nullptr;
};

} // namespace camber
