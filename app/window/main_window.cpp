#include "app/window/main_window.h"

#include "app/checks/check_menus.h"
#include "app/checks/profile_panel.h"
#include "app/common/theme.h"
#include "app/help/help_menu.h"
#include "app/panels/history_panel.h"
#include "app/panels/inspector.h"
#include "app/panels/problems_panel.h"
#include "app/panels/scene_panel.h"
#include "app/play/console_panel.h"
#include "app/play/play_menu.h"
#include "app/play/timeline_panel.h"
#include "app/qa/recording/record_action.h"
#include "app/window/menus.h"
#include "app/window/preferences.h"
#include "app/window/scene_tabs.h"
#include "app/window/start_page.h"
#include "app/window/status_bar.h"
#include "app/window/tool_bar.h"
#include "viewport/gl/widget/viewport_widget.h"

#include "app/play/camera_menu.h"
#include "app/window/tool_options.h"
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace camber {
namespace {

enum DockIndex { SceneDock, HistoryDock, InspectorDock, TimelineDock };

/// Another number when there are other panels, so that a saved layout does not hide them.
constexpr int layoutVersion = 1;

QStringList droppedFiles(const QDropEvent* event)
{
    QStringList files;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            files << url.toLocalFile();
    }
    return files;
}

} // namespace

MainWindow::MainWindow(QSettings& settings)
    : m_settings(settings), m_files(m_workspace, settings, this), m_actions(this, settings)
{
    applyTheme(readTheme(settings));
    readToolSettings(settings, m_workspace.toolSettings());
    setWindowIcon(QIcon(":/camber.svg"));
    setAcceptDrops(true);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks | GroupedDragging);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    buildMenus();
    buildPanels();
    addLayoutActions();
    addToolBar(m_toolBar = new ToolBar(m_actions, m_workspace));
    auto* status = new StatusBar(m_workspace);
    setStatusBar(status);
    setCentralWidget(m_pages = new QStackedWidget);
    m_pages->addWidget(new StartPage(m_actions, m_files));
    m_pages->addWidget(
        m_sceneTabs = new SceneTabs(m_workspace, m_files, new ToolOptions(m_actions, m_workspace)));
    styleViewport();
    if (viewport()) {
        connect(viewport(), &ViewportWidget::hintChanged, status, &StatusBar::refreshHint);
        connect(viewport(), &ViewportWidget::menuWanted, this,
                [this](const QPoint& onScreen, const Handle& under) {
                    showContextMenu(m_context, m_createMenu, onScreen, under);
                });
    }

    connect(&m_workspace, &Workspace::currentChanged, this, &MainWindow::showTab);
    connect(&m_workspace, &Workspace::tabsChanged, this, &MainWindow::refreshTitle);
    connect(&m_workspace, &Workspace::stateChanged, &m_actions, &Actions::refresh);
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(16, 48)));
    m_layout = settings.value("window/layout").toByteArray();
    showTab(nullptr);
    refreshTitle();
    m_actions.refresh();
}

MainWindow::~MainWindow()
{
    // Widgets outlive the members that they refer to, so they must let go of the documents first.
    m_workspace.setCurrent(nullptr);
    delete takeCentralWidget();
}

ViewportWidget* MainWindow::viewport() const
{
    return m_sceneTabs->viewport();
}

void MainWindow::buildMenus()
{
    const auto menu = [this](const QString& title) {
        QMenu* added = menuBar()->addMenu(title);
        added->setToolTipsVisible(true);
        return added;
    };
    fillFileMenu(menu(tr("&File")), m_context);
    QMenu* edit = menu(tr("&Edit"));
    fillEditMenu(edit, m_context, [this] {
        m_docks[SceneDock]->show();
        m_scenePanel->renameCurrent();
    });
    addLanguageActions(edit->addMenu(tr("Pre&ferences"))->addMenu(tr("&Language")), m_context,
                       m_settings);
    fillCreateMenu(m_createMenu = menu(tr("&Create")), m_context);
    QMenu* tools = menu(tr("&Tools"));
    fillToolsMenu(tools, m_context);
    qa::addRecordAction(tools, m_context);
    fillPathMenu(menu(tr("&Path")), m_context);
    fillViewMenu(m_viewMenu = menu(tr("&View")), m_context);
    m_viewMenu->addSeparator();
    addStudyActions(m_viewMenu, m_context);
    fillCameraMenu(menu(tr("Ca&mera")), m_context);
    QMenu* simulate = menu(tr("&Simulate"));
    fillSimulateMenu(simulate, m_context);
    m_timelineMenu = simulate->addMenu(tr("Time&line"));
    m_timelineMenu->setToolTipsVisible(true);
    fillHelpMenu(menu(tr("&Help")), m_context);
    menuBar()->setContextMenuPolicy(Qt::PreventContextMenu);
}

void MainWindow::buildPanels()
{
    auto* nodeMenu = new QMenu(this);
    nodeMenu->addMenu(m_createMenu);
    for (const char* id : {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.rename",
                           "edit.delete", "view.frame-selection"})
        nodeMenu->addAction(m_actions.find(id));
    auto* problems = new ProblemsPanel(m_workspace);
    m_viewMenu->addSeparator();
    addPanel("scene", tr("Scene"), m_scenePanel = new ScenePanel(m_createMenu, nodeMenu),
             Qt::LeftDockWidgetArea);
    addPanel("history", tr("History"), new HistoryPanel, Qt::LeftDockWidgetArea);
    addPanel("inspector", tr("Inspector"),
             new Inspector(m_workspace, [this](const QString& id) { return m_actions.find(id); }),
             Qt::RightDockWidgetArea);
    addPanel("timeline", tr("Timeline"), new TimelinePanel(m_context, m_timelineMenu));
    auto* profile = new ProfilePanel(m_context);
    profile->watch(addPanel("profile", tr("Profile"), profile));
    QDockWidget* dock = addPanel("problems", tr("Problems"), problems);

    connect(problems, &ProblemsPanel::countChanged, dock, [dock](int count) {
        dock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(problems, &ProblemsPanel::showRequested, m_actions.find("view.frame-selection"),
            &QAction::trigger);
    connect(problems, &ProblemsPanel::locateRequested, &m_files, &FileFlows::locateFile);

    auto* console = new ConsolePanel(m_workspace);
    QDockWidget* consoleDock = addPanel("console", tr("Console"), console);
    connect(console, &ConsolePanel::errorCountChanged, consoleDock, [this, consoleDock](int count) {
        consoleDock->setWindowTitle(count == 0 ? tr("Console") : tr("Console (%1)").arg(count));
        // Not while the Timeline is being dragged, which would be taken from under the mouse.
        if (count > 0 && !m_workspace.current()->view.playback().paused()) {
            consoleDock->show();
            consoleDock->raise();
        }
    });
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, DocumentPanel* panel,
                                  Qt::DockWidgetArea area)
{
    m_dockAreas.push_back(area);
    QDockWidget* dock = m_docks.emplace_back(new QDockWidget(title, this));
    dock->setObjectName(name + QString("Dock"));
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->hide();
    connect(dock, &QDockWidget::visibilityChanged, this, &MainWindow::fitTitleBars,
            Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &MainWindow::fitTitleBars,
            Qt::QueuedConnection);
    connect(&m_workspace, &Workspace::currentChanged, panel,
            [panel](Tab* tab) { panel->setDocument(tab ? &tab->document : nullptr); });
    const auto toggle = [dock] {
        dock->setVisible(dock->isHidden());
        dock->raise();
    };
    m_actions.add(m_viewMenu,
                  {QString("panel.") + name, tr("%1 Panel").arg(title), "", "", "", toggle,
                   m_context.needsScene(), [dock] { return !dock->isHidden(); }});
    connect(m_viewMenu, &QMenu::aboutToShow, &m_actions, &Actions::refresh, Qt::UniqueConnection);
    return dock;
}

void MainWindow::fitTitleBars()
{
    // A tab is title enough.
    for (QDockWidget* dock : m_docks) {
        const bool tabbed = std::ranges::any_of(
            tabifiedDockWidgets(dock), [](const QWidget* other) { return !other->isHidden(); });
        if (QWidget* blank = dock->titleBarWidget(); tabbed != (blank != nullptr)) {
            dock->setTitleBarWidget(tabbed ? new QWidget : nullptr);
            delete blank;
        }
    }
}

void MainWindow::addLayoutActions()
{
    m_actions.add(m_viewMenu, {"view.reset-layout", tr("Reset &Layout"), "", "", "",
                               [this] { resetLayout(); }, m_context.needsScene()});
    m_viewMenu->addSeparator();
    const auto light = [this] { return readTheme(m_settings) == Theme::Light; };
    const auto switchTheme = [this, light] {
        const Theme theme = light() ? Theme::Dark : Theme::Light;
        writeTheme(m_settings, theme);
        applyTheme(theme);
        styleViewport();
    };
    m_actions.add(m_viewMenu, {.id = "view.light-theme",
                               .text = tr("Light T&heme"),
                               .run = switchTheme,
                               .checked = light});
    const auto addTabStep = [this](const char* id, const QString& text, const char* keys,
                                   int step) {
        const auto go = [this, step] {
            const int index = m_workspace.indexOf(m_workspace.current()) + step;
            m_workspace.setCurrent(
                &m_workspace.tab((index + m_workspace.count()) % m_workspace.count()));
        };
        m_actions.add(m_viewMenu, {id, text, "", keys, "", go, m_context.needsScene()});
    };
    addTabStep("view.next-tab", tr("&Next Scene"), "Ctrl+Tab; Ctrl+PgDown", 1);
    addTabStep("view.previous-tab", tr("&Previous Scene"), "Ctrl+PgUp; Ctrl+Shift+Backtab", -1);
}

void MainWindow::resetLayout()
{
    for (std::size_t i = 0; i < m_docks.size(); ++i) {
        addDockWidget(m_dockAreas[i], m_docks[i]);
        if (i > TimelineDock)
            tabifyDockWidget(m_docks[i - 1], m_docks[i]);
        m_docks[i]->show();
    }
    m_docks[TimelineDock]->raise();
    resizeDocks({m_docks[SceneDock], m_docks[InspectorDock]}, {236, 324}, Qt::Horizontal);
    resizeDocks({m_docks[SceneDock], m_docks[HistoryDock]}, {height() * 3 / 5, height() * 3 / 10},
                Qt::Vertical);
    resizeDocks({m_docks[TimelineDock]}, {height() / 5}, Qt::Vertical);
}

void MainWindow::styleViewport()
{
    const bool dark = readTheme(m_settings) == Theme::Dark;
    if (viewport())
        viewport()->setRenderStyle(dark ? RenderStyle::dark() : RenderStyle::light());
}

void MainWindow::showTab(Tab* tab)
{
    const bool shown = tab != nullptr;
    const bool wasShown = std::exchange(m_panelsShown, shown);
    if (wasShown && !shown) {
        m_layout = saveState(layoutVersion);
        for (QDockWidget* dock : m_docks)
            dock->hide();
    }
    m_toolBar->setVisible(shown);
    m_pages->setCurrentIndex(shown ? 1 : 0);
    if (shown && !wasShown && !restoreState(m_layout, layoutVersion))
        resetLayout();
    if (shown)
        m_sceneTabs->setFocus();
}

void MainWindow::refreshTitle()
{
    // Not Qt's "[*]" placeholder, which a file's own name might contain.
    const Tab* tab = m_workspace.current();
    setWindowTitle(tab ? tr("%1 – Camber").arg(tab->caption().replace("[*]", "[*][*]"))
                       : QString("Camber"));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    const auto again = [this] {
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    };
    event->ignore();
    for (int i = 0; i < m_workspace.count(); ++i) {
        Tab& tab = m_workspace.tab(i);
        if (tab.exports.running > 0) {
            tab.exports.afterwards = again;
            return;
        }
        tab.link.checkDeleted();
        if (tab.document.modified())
            return m_files.closeAll(again);
    }
    m_settings.setValue("window/geometry", saveGeometry());
    m_settings.setValue("window/layout", m_panelsShown ? saveState(layoutVersion) : m_layout);
    writeToolSettings(m_settings, m_workspace.toolSettings());
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFiles(event).isEmpty());
}

std::optional<NodeId> MainWindow::followerAt(const QPoint& position)
{
    const QWidget* under = childAt(position);
    const Tab* tab = m_workspace.current();
    if (tab && under && under == viewport()) {
        const QPoint pixel = under->mapFrom(this, position);
        return tab->view.followerAt(Vec2(pixel.x(), pixel.y()));
    }
    const std::optional<NodeId> row = tab && m_scenePanel->isAncestorOf(under)
                                          ? m_scenePanel->nodeAt(mapToGlobal(position))
                                          : std::nullopt;
    return row && tab->document.scene().followsPath(*row) ? row : std::nullopt;
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const std::optional<NodeId> follower = followerAt(event->position().toPoint());
    for (const QString& file : droppedFiles(event))
        follower ? m_files.carry(*follower, file) : m_files.drop(file);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace camber
