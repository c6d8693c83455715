#pragma once

#include "app/actions/menu_context.h"

#include <QMainWindow>

class QStackedWidget;

namespace camber {

class DocumentPanel;
class ScenePanel;
class SceneTabs;
class ViewportWidget;

/// Lays out the menus, the toolbar, the viewport and the panels, and remembers where they were.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QSettings& settings);
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] FileFlows& files() { return m_files; }
    [[nodiscard]] Actions& actionTable() { return m_actions; }
    /// Null without OpenGL.
    [[nodiscard]] ViewportWidget* viewport() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void buildMenus();
    void buildPanels();
    /// Panels in the bottom area are tabs.
    QDockWidget* addPanel(const char* name, const QString& title, DocumentPanel* panel,
                          Qt::DockWidgetArea area = Qt::BottomDockWidgetArea);
    void fitTitleBars();
    void addLayoutActions();
    void resetLayout();
    void styleViewport();
    void showTab(Tab* tab);
    void refreshTitle();
    /// The one that is at a place in the viewport or in the Scene panel.
    [[nodiscard]] std::optional<NodeId> followerAt(const QPoint& position);

    QSettings& m_settings;
    Workspace m_workspace;
    FileFlows m_files;
    Actions m_actions;
    const MenuContext m_context{&m_actions, &m_workspace, &m_files, this};

    QMenu* m_createMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QMenu* m_timelineMenu = nullptr;
    QToolBar* m_toolBar = nullptr;
    QStackedWidget* m_pages = nullptr;
    SceneTabs* m_sceneTabs = nullptr;
    ScenePanel* m_scenePanel = nullptr;
    std::vector<QDockWidget*> m_docks;
    std::vector<Qt::DockWidgetArea> m_dockAreas;
    /// The panels' places while the start page, which has none, is showing.
    QByteArray m_layout;
    bool m_panelsShown = false;
};

} // namespace camber
