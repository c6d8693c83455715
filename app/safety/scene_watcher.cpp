#include "app/safety/scene_watcher.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/typing.h"
#include "app/workspace/conflicts.h"
#include "core/formats/files/save_files.h"

#include <QApplication>
#include <QFileInfo>

namespace camber {

SceneWatcher::SceneWatcher(Workspace& workspace, QWidget* window)
    : m_workspace(workspace), m_window(window), m_watcher([&workspace] {
          QStringList files;
          for (int i = 0; i < workspace.count(); ++i) {
              if (const auto& baseline = workspace.tab(i).link.baseline())
                  files << baseline->files();
          }
          return files;
      })
{
    connect(&m_watcher, &FileWatcher::changed, this, &SceneWatcher::checkFiles);
}

void SceneWatcher::checkFiles()
{
    for (int i = 0; i < m_workspace.count(); ++i) {
        Tab& tab = m_workspace.tab(i);
        const std::shared_ptr<const Baseline> baseline = tab.link.baseline();
        if (!baseline)
            continue;
        const bool wasDeleted = tab.link.deleted();
        tab.link.checkDeleted();
        const FileStamps stamps = stampsOf(baseline->files());
        const bool news = std::exchange(m_dealtWith[baseline->file], stamps) != stamps;
        if (tab.link.deleted() || !(wasDeleted || (news && stamps != baseline->stamps)))
            continue;
        m_workspace.tasks().start(
            tr("Opening %1").arg(QFileInfo(baseline->file).fileName()), &tab.document,
            [file = baseline->file] { return readBaseline(file); },
            [this, &tab, baseline, stamps](Result<Baseline> now) {
                if (tab.document.editing() || QApplication::activeModalWidget()
                    || baseline != tab.link.baseline() || stampsOf(baseline->files()) != stamps) {
                    m_dealtWith.erase(baseline->file);
                    return m_watcher.remindLater();
                }
                loaded(tab, std::move(now));
            });
    }
}

void SceneWatcher::loaded(Tab& tab, Result<Baseline> now)
{
    const QString name = QFileInfo(tab.document.fileName()).fileName();
    if (!now) {
        return m_workspace.setNotice(
            tab,
            {tr("%1 has changed on disk, and cannot be read. You still have the scene as it was.")
                 .arg(name),
             {describe(now.error())},
             true});
    }
    if (tab.notice.failure)
        m_workspace.setNotice(tab, {});
    finishTyping();
    const Baseline& before = *tab.link.baseline();
    const MergedScene mine = tab.link.sceneToSave();
    CaughtUp caught = catchUp(mine.scene, before, std::move(*now));
    if (sameNodes(tab.document.scene(), before.scene))
        return reload(tab, std::move(caught));
    if (const Result<> within = caught.merged.scene.checkLimits(); !within)
        return loaded(tab, within.error());
    if (caught.merged.conflicts.empty() && mine.conflicts.empty())
        return takeIn(tab, std::move(caught));
    const QString details = describeConflicts(
        caught.merged.conflicts.empty() ? mine.conflicts : caught.merged.conflicts);
    // The same merge, with the other side winning where the two disagree.
    const Scene theirsFirst =
        mergeScenes({before.scene, caught.baseline.scene}, {before.scene, mine.scene}).scene;
    askToChoose(m_window, tr("\"%1\" has been changed by another program.").arg(name),
                details + "\n\n"
                    + tr("All other changes are kept either way, and Undo brings yours back."),
                tr("&Keep Mine"), tr("&Take Theirs"),
                [this, &tab, theirsFirst, alive = QPointer(&tab.document),
                 shared = std::make_shared<CaughtUp>(std::move(caught))](bool keep) {
                    if (!keep)
                        shared->merged.scene = theirsFirst;
                    if (alive && shared->merged.scene.checkLimits())
                        takeIn(tab, std::move(*shared));
                });
}

void SceneWatcher::takeIn(Tab& tab, CaughtUp caught)
{
    const Scene theirs = caught.baseline.scene;
    tab.link.catchUp(std::move(caught.baseline), caught.merged.scene,
                     caught.changed ? &theirs : nullptr);
    if (caught.changed) {
        tab.document.markUnsaved();
        emit m_workspace.noted(tr("Reloaded %1, and kept your changes")
                                   .arg(QFileInfo(tab.document.fileName()).fileName()));
    }
}

void SceneWatcher::reload(Tab& tab, CaughtUp caught)
{
    const bool edited = !sameNodes(tab.document.scene(), tab.link.baseline()->scene);
    const Scene theirs = caught.baseline.scene;
    if (caught.changed || edited)
        caught.baseline.scene = std::move(caught.onDisk);
    const Scene scene = caught.baseline.scene;
    tab.link.catchUp(std::move(caught.baseline), scene, caught.changed ? &theirs : nullptr);
    tab.document.markSaved(tab.document.fileName());
    if (caught.changed)
        emit m_workspace.noted(
            tr("Reloaded %1").arg(QFileInfo(tab.document.fileName()).fileName()));
}

} // namespace camber
