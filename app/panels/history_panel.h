#pragma once

#include "app/common/document_panel.h"

class QListWidget;

namespace camber {

/// The undo steps. Clicking one goes to just after it.
class HistoryPanel : public DocumentPanel {
    Q_OBJECT

public:
    HistoryPanel();

private:
    void documentReplaced() override;
    void refresh();

    QListWidget* m_list;
    bool m_refreshing = false;
};

} // namespace camber
