#pragma once

#include "app/exchange/preview_dialog.h"
#include "core/formats/common/exchange.h"
#include "core/formats/lists/columns.h"

namespace camber {

/// Shows the top of a table, asks what each column holds, and draws the paths that this gives.
class ColumnsDialog : public PreviewDialog {
    Q_OBJECT

public:
    /// `table` is the preview of `source`.
    ColumnsDialog(std::shared_ptr<const ImportSource> source, const TablePreview& table,
                  BackgroundTasks& tasks, QWidget* parent);

    [[nodiscard]] ImportOptions chosenOptions() const;

private:
    [[nodiscard]] QWidget* makeTable(const TablePreview& table);
    /// No two columns are the same coordinate, so the one that had it gives it up.
    void meaningChosen(const QComboBox* chosen);
    [[nodiscard]] std::function<Preview()> previewWork() const override;

    std::shared_ptr<const ImportSource> m_source;
    std::vector<QComboBox*> m_meanings; ///< One for each column.
    QComboBox* m_unit = nullptr;
    QComboBox* m_axes = nullptr;
};

} // namespace camber
