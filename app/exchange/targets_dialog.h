#pragma once

#include "app/common/dialogs.h"

class QLabel;
class QTreeWidget;

namespace camber {

class Document;

/// Lists the files that a scene writes whenever it is saved, and removes them as undo steps.
class TargetsDialog : public Dialog {
    Q_OBJECT

public:
    TargetsDialog(Document& document, QWidget* parent);

signals:
    // The dialog has closed by then.
    void addRequested();
    void exportRequested();

private:
    void refill();
    void removeSelected();

    Document& m_document;
    QLabel* m_explanation;
    QTreeWidget* m_list;
    QPushButton* m_remove = nullptr;
    QPushButton* m_exportNow = nullptr;
};

} // namespace camber
