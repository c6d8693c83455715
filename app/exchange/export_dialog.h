#pragma once

#include "app/common/dialogs.h"
#include "core/formats/files/export_files.h"

#include <QDir>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace camber {

class Document;
class NumberField;

/// The formats that would hold something of a scene, the likeliest first.
[[nodiscard]] std::vector<const Format*> formatsToOffer(const Document& document);

/// Asks for a format, a file and the format's options. It writes nothing itself.
class ExportDialog : public Dialog {
    Q_OBJECT

public:
    /// `start` gives the first values. A file that is typed without a folder goes beside its file.
    ExportDialog(const Document& document, const ExportTarget& start, bool remember,
                 QWidget* parent);

    [[nodiscard]] ExportTarget target() const;
    /// Whether to export again on every save.
    [[nodiscard]] bool remembers() const;

private:
    struct NumberRow {
        const char* option;
        Format::Option flag;
        NumberField* field;
    };

    void addRow(const QString& text, QWidget* field);
    void showRow(QWidget* field, bool shown);
    void addFileRow();
    void addOptionRows(const ExportTarget& start);
    void addCameraRow(const ExportTarget& start);
    void addNumberRow(const char* option, Format::Option flag, const QString& label,
                      const QString& tip, const QString& hint);
    [[nodiscard]] const Format& format() const;
    /// Those of the format that apply as the dialog is now.
    [[nodiscard]] unsigned options() const;
    [[nodiscard]] QString file() const;
    void formatChanged();
    void fileChanged();
    void browse();
    /// Shows the rows that apply, and what would come of exporting.
    void refresh();

    const Document& m_document;
    QDir m_folder;
    QGridLayout* m_form; ///< Qt 6.4's form can leave a row no height when another is hidden.
    QComboBox* m_format;
    QLabel* m_holds;
    QLineEdit* m_file;
    QComboBox* m_node;
    QComboBox* m_camera = nullptr;
    std::vector<NumberRow> m_numbers;
    QComboBox* m_axes;
    QCheckBox* m_terrain;
    QCheckBox* m_update;
    QCheckBox* m_remember;
    QLabel* m_outcome;
    QPushButton* m_export = nullptr;
};

} // namespace camber
