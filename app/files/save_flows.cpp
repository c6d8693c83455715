// The part of FileFlows that saves and closes.
#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/typing.h"
#include "app/files/file_flows.h"
#include "app/workspace/conflicts.h"
#include "app/workspace/script_files.h"
#include "core/formats/files/format_table.h"
#include "core/formats/files/save_files.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>

namespace camber {
namespace {

/// Copies what it needs, so that the function it returns may be called on another thread.
auto preparerOf(const Tab& tab, const QString& file)
{
    return [mine = std::make_shared<MergedScene>(tab.link.sceneToSave()),
            assets = tab.document.assets(), baseline = tab.link.baseline(), file] {
        Result<PreparedSave> save = prepareSave(
            {.scene = std::move(mine->scene), .assets = assets, .baseline = baseline}, file);
        if (save && baseline && baseline->file == save->baseline.file)
            std::ranges::copy(mine->conflicts, std::back_inserter(save->conflicts));
        return save;
    };
}

/// What must be on disk before a scene is, and what must not be under way.
Result<> getReady(Tab& tab, const QString& file)
{
    tab.document.cancelEdit();
    const bool sceneFile = !formatToWrite(file) || hasSuffix(file, {"json"});
    return sceneFile || isLevelFile(file) ? copyBuiltInScripts(tab.document, file) : Result<>();
}

bool isOutOfDate(const PreparedSave& save)
{
    return std::ranges::any_of(
        save.inputs, [](const auto& input) { return stampOf(input.first) != input.second; });
}

/// A QA run turns the setting off.
void exportAfterSave(ExportFlows& exports, const QSettings& settings, Tab& tab,
                     const std::function<void()>& then)
{
    if (settings.value("exportOnSave", true).toBool())
        exports.writeTargets(tab, then);
    else if (then)
        then();
}

void askForSceneName(QWidget* window, const QString& start,
                     const std::function<void(const QString&)>& take)
{
    QFileDialog* dialog = saveFileDialog(window, App::tr("Save Scene"), start,
                                         App::tr("Camber scenes"), {"camber.json"});
    dialog->resize(820, 520);
    const auto chosen = [=](const QString& file) {
#ifdef Q_OS_WIN
        // Its dialog completes a bare name with only the last part of the suffix.
        if (file.endsWith(".json") && !file.endsWith(".camber.json", Qt::CaseInsensitive)
            && !QFile::exists(file)) {
            const QString whole = file.chopped(5) + ".camber.json";
            return QFile::exists(whole) ? askForSceneName(window, whole, take) : take(whole);
        }
#endif
        take(file);
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, window, chosen, answeredOnceClosed);
    dialog->open();
}

} // namespace

void FileFlows::save(Tab& tab, const std::function<void()>& then)
{
    const QString file = tab.document.fileName();
    if (file.isEmpty())
        return saveAs(tab, then);
    saveOrReport(tab, file, then);
}

void FileFlows::saveAs(Tab& tab, const std::function<void()>& then)
{
    QString start = tab.document.fileName();
    if (start.isEmpty() || isLevelFile(start)) {
        const QDir folder(tab.origin().isEmpty() ? startFolder() : QFileInfo(tab.origin()).path());
        start = folder.filePath(tab.baseName() + ".camber.json");
    }
    askForSceneName(m_window, start,
                    [this, &tab, then](const QString& file) { saveOrReport(tab, file, then); });
}

void FileFlows::saveOrReport(Tab& tab, const QString& file, const std::function<void()>& then)
{
    if (const Result<> ready = getReady(tab, file); !ready)
        showNotSaved(ready.error());
    else if (isLevelFile(file))
        saveInBackground(tab, file, then);
    else
        askAndWrite(tab, file, preparerOf(tab, file)(), then);
}

Result<> FileFlows::saveTo(Tab& tab, const QString& file)
{
    CAMBER_TRY(getReady(tab, file));
    CAMBER_TRY_SET(PreparedSave save, preparerOf(tab, file)());
    if (save.unreadable)
        return *save.unreadable;
    if (!save.conflicts.empty()) {
        return Error{
            {CAMBER_TR("Formats",
                       "Another program has changed \"%1\" too, so the file was not saved."),
             save.conflicts.front()},
            {},
            file.toStdString()};
    }
    CAMBER_TRY(write(tab, file, save));
    exportAfterSave(m_exports, m_settings, tab, {});
    return {};
}

void FileFlows::saveInBackground(Tab& tab, const QString& file, const std::function<void()>& then)
{
    const auto edited = std::make_shared<bool>(false);
    const QMetaObject::Connection watching =
        connect(&tab.document, &Document::changed, this, [edited] { *edited = true; });
    m_workspace.tasks().start(
        tr("Saving %1").arg(QFileInfo(file).fileName()), &tab.document, preparerOf(tab, file),
        [this, &tab, file, then, edited, watching](Result<PreparedSave> prepared) {
            disconnect(watching);
            *edited ? saveOrReport(tab, file, then)
                    : askAndWrite(tab, file, std::move(prepared), then);
        },
        [watching] { disconnect(watching); });
}

void FileFlows::askAndWrite(Tab& tab, const QString& file, Result<PreparedSave> prepared,
                            const std::function<void()>& then)
{
    if (!prepared)
        return showNotSaved(prepared.error());
    if (prepared->conflicts.empty() && !prepared->unreadable)
        return writeAndReport(tab, file, *prepared, then);
    const QString details =
        prepared->unreadable
            ? describe(*prepared->unreadable) + "\n\n" + tr("Overwriting it loses those changes.")
            : describeConflicts(prepared->conflicts) + "\n\n"
                  + tr("Overwrite keeps your version of these, and the rest of the other changes.");
    askToChoose(m_window,
                tr("\"%1\" has been changed by another program.").arg(QFileInfo(file).fileName()),
                details, tr("Save &As…"), tr("&Overwrite"),
                [this, &tab, file, then,
                 save = std::make_shared<PreparedSave>(std::move(*prepared))](bool elsewhere) {
                    elsewhere ? saveAs(tab, then) : writeAndReport(tab, file, *save, then);
                });
}

void FileFlows::writeAndReport(Tab& tab, const QString& file, PreparedSave& prepared,
                               const std::function<void()>& then)
{
    if (isOutOfDate(prepared))
        return saveOrReport(tab, file, then);
    const Result<QStringList> losses = write(tab, file, prepared);
    if (!losses)
        return showNotSaved(losses.error());
    if (!then || losses->isEmpty())
        return exportAfterSave(m_exports, m_settings, tab, then);
    // The scene is about to close, and its notice would go unseen.
    askToChoose(m_window, tr("The level was saved, but cannot hold everything."),
                losses->mid(0, 8).join('\n'), tr("Save as a &Scene…"), tr("&Close Anyway"),
                [this, &tab, then](bool keep) {
                    keep ? saveAs(tab, then) : exportAfterSave(m_exports, m_settings, tab, then);
                });
}

Result<QStringList> FileFlows::write(Tab& tab, const QString& file, PreparedSave& prepared)
{
    CAMBER_TRY(writeSave(prepared, file));
    const Scene saved = prepared.baseline.scene;
    tab.link.catchUp(std::move(prepared.baseline), saved,
                     prepared.theirs ? &*prepared.theirs : nullptr);
    const QFileInfo info(file);
    markSaved(tab, info.absoluteFilePath());
    const QStringList losses = tab.unseenLosses(file.toStdString(), prepared.exported.losses);
    if (!losses.isEmpty())
        m_workspace.setNotice(tab, {tr("Saved %1.").arg(info.fileName()), losses});
    emit m_workspace.noted((prepared.hasOthersChanges
                                ? tr("Saved %1, with the changes that another program had made")
                                : tr("Saved %1"))
                               .arg(info.fileName()));
    return losses;
}

void FileFlows::showNotSaved(const Error& error)
{
    showError(m_window, tr("The scene was not saved."),
              describe(error) + "\n\n"
                  + tr("Your work is still open. File > Save As can put it somewhere else."));
}

void FileFlows::close(Tab& tab, const std::function<void()>& then)
{
    const auto closeNow = [this, &tab, then] {
        m_workspace.close(tab);
        if (then)
            then();
    };
    finishTyping();
    tab.document.cancelEdit();
    if (tab.exports.running > 0) {
        tab.exports.afterwards = [this, &tab, then] { close(tab, then); };
        return;
    }
    tab.link.checkDeleted();
    if (!tab.document.modified())
        return closeNow();
    askToSave(tab, closeNow, closeNow);
}

void FileFlows::askToSave(Tab& tab, const std::function<void()>& saved,
                          const std::function<void()>& discarded)
{
    m_workspace.setCurrent(&tab);
    const bool deleted = tab.link.deleted();
    askToChoose(m_window,
                (deleted ? tr("\"%1\" has been deleted. Save it again?")
                         : tr("Save the changes to \"%1\"?"))
                    .arg(tab.title()),
                deleted ? tr("What is open here is the only copy.")
                        : tr("They will be lost if you do not."),
                tr("&Save"), tr("&Discard"), [this, &tab, saved, discarded](bool keep) {
                    keep ? save(tab, saved) : discarded();
                });
}

void FileFlows::closeAllOnceAsked(const QList<QPointer<Document>>& discarded,
                                  const std::function<void()>& then)
{
    for (int i = 0; i < m_workspace.count(); ++i) {
        Tab& tab = m_workspace.tab(i);
        tab.document.cancelEdit();
        tab.link.checkDeleted();
        const QPointer<Document> document(&tab.document);
        if (tab.document.modified() && !discarded.contains(document)) {
            QList<QPointer<Document>> more = discarded;
            more << document;
            return askToSave(
                tab, [this, discarded, then] { closeAllOnceAsked(discarded, then); },
                [this, more, then] { closeAllOnceAsked(more, then); });
        }
    }
    for (int i = m_workspace.count() - 1; i >= 0; --i) {
        if (m_workspace.tab(i).document.modified())
            m_workspace.close(m_workspace.tab(i));
    }
    then();
}

} // namespace camber
