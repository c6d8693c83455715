#pragma once

#include <QWidget>

class QStackedLayout;
class QTabBar;

namespace camber {

class FileFlows;
class ViewportWidget;
class Workspace;
struct Error;

/// The tabs and the one viewport under them, or a plain message where OpenGL 3.3 is missing.
class SceneTabs : public QWidget {
    Q_OBJECT

public:
    /// `options` goes beside the tabs.
    SceneTabs(Workspace& workspace, FileFlows& files, QWidget* options);

    /// Null without OpenGL.
    [[nodiscard]] ViewportWidget* viewport() const { return m_viewport; }

private:
    void refreshTabs();
    void showFailure(const Error& error);

    Workspace& m_workspace;
    QTabBar* m_tabs;
    QStackedLayout* m_stack;
    ViewportWidget* m_viewport = nullptr;
};

} // namespace camber
