#include "app/safety/scene_watcher.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/safety/replace_scene.h"

#include <QApplication>
#include <QFileInfo>

namespace camber {

SceneWatcher::SceneWatcher(Workspace& workspace, QWidget* window)
    : m_workspace(workspace), m_window(window)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(400);
    const auto checkSoon = [this] {
        if (!m_quiet.isActive())
            m_quiet.start();
    };
    connect(&m_quiet, &QTimer::timeout, this, &SceneWatcher::checkFiles);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    // Network drives send no notice.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, checkSoon);
    connect(&workspace, &Workspace::tabsChanged, this, &SceneWatcher::watchFiles);
    watchFiles();
}

void SceneWatcher::watchFiles()
{
    QStringList wanted;
    for (int i = 0; i < m_workspace.count(); ++i) {
        // The folder too: a program that saves by renaming replaces the file that was watched.
        if (const QString& name = m_workspace.tab(i).document.fileName(); !name.isEmpty()) {
            const QFileInfo file(realFileName(name));
            wanted << file.filePath() << file.path();
        }
    }
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const QString& path : watched) {
        if (!wanted.contains(path))
            m_watcher.removePath(path);
    }
    for (const QString& path : wanted) {
        if (!watched.contains(path) && QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void SceneWatcher::checkFiles()
{
    watchFiles();
    for (int i = 0; i < m_workspace.count(); ++i) {
        Tab& tab = m_workspace.tab(i);
        const QString file = tab.document.fileName();
        const FileStamp stamp = stampOf(file);
        if (!QFileInfo::exists(file) || stamp == tab.savedStamp
            || std::exchange(m_dealtWith[file], stamp) == stamp)
            continue;
        m_workspace.tasks().start(
            tr("Opening %1").arg(QFileInfo(file).fileName()), &tab.document,
            [file] { return openSceneFile(file); },
            [this, &tab, file, stamp](Result<OpenedScene> result) {
                if (file == tab.document.fileName() && stampOf(file) == stamp)
                    loaded(tab, stamp, std::move(result));
            });
    }
}

void SceneWatcher::loaded(Tab& tab, const FileStamp& stamp, Result<OpenedScene> result)
{
    const QString name = QFileInfo(tab.document.fileName()).fileName();
    if (tab.document.editing() || QApplication::activeModalWidget()) {
        m_dealtWith.erase(tab.document.fileName());
        return m_quiet.start();
    }
    if (!result) {
        return m_workspace.setNotice(
            tab,
            {tr("%1 has changed on disk, and cannot be read. You still have the scene as it was.")
                 .arg(name),
             {describe(result.error())},
             true});
    }
    if (!tab.document.modified())
        return reload(tab, stamp, *result);
    askToChoose(m_window, tr("\"%1\" has been changed by another program.").arg(name),
                tr("You have unsaved changes to it. If you reload it, Undo brings them back."),
                tr("&Keep Mine"), tr("&Reload"),
                [this, &tab, alive = QPointer(&tab.document), stamp,
                 opened = std::make_shared<OpenedScene>(std::move(*result))](bool keep) {
                    if (alive && !keep)
                        reload(tab, stamp, *opened);
                });
}

void SceneWatcher::reload(Tab& tab, const FileStamp& stamp, const OpenedScene& opened)
{
    if (sceneToText(opened.scene) != sceneToText(tab.document.scene())) {
        replaceScene(tab.document, opened, tr("Reload from Disk"));
        m_workspace.setNotice(tab, {});
    }
    tab.savedStamp = stamp;
    tab.document.markSaved(tab.document.fileName());
    emit m_workspace.noted(tr("Reloaded %1").arg(QFileInfo(tab.document.fileName()).fileName()));
}

} // namespace camber
