#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace camber {

class Workspace;

/// What the mouse and the keys would do now, passing notes, and the progress of slow work.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

    void refreshHint();

private:
    void refreshProgress();

    Workspace& m_workspace;
    QLabel* m_hint;
    QLabel* m_note;
    QLabel* m_task;
    QWidget* m_progress;
    QTimer m_patience; ///< Work that is over before this shows nothing.
    QString m_shownHint;
};

} // namespace camber
