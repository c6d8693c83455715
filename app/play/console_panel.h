#pragma once

#include "app/common/document_panel.h"

class QPlainTextEdit;

namespace camber {

class Playback;
class Workspace;

/// What scripts print, and why any was stopped.
class ConsolePanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit ConsolePanel(Workspace& workspace);

signals:
    void errorCountChanged(int count);

protected:
    void documentReplaced() override;
    void showEvent(QShowEvent* /*event*/) override { refill(); }

private:
    void outputChanged();
    void refill();

    Workspace& m_workspace;
    QPointer<Playback> m_playback;
    QPlainTextEdit* m_text;
    int m_errors = 0;
    bool m_refillDue = false;
};

} // namespace camber
