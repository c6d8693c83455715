// The part of FileFlows that saves and closes.
#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/typing.h"
#include "app/files/file_flows.h"
#include "app/play/script_files.h"
#include "core/formats/files/export_files.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace camber {
namespace {

bool isLevelFile(const QString& file)
{
    const Format* format = formatToWrite(file);
    return format && format->update;
}

/// Saving a level under a new name gives a copy of all of it, and not only of its paths.
Result<Exported> prepareLevel(OpenedScene& snapshot, const QString& oldFile, const QString& file)
{
    completeScene(snapshot);
    const bool alike = hasSuffix(oldFile, {QFileInfo(file).suffix()});
    return prepareExport(snapshot, {file.toStdString(), {}, {{"update", "true"}}},
                         {.original = alike ? oldFile : QString()});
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

} // namespace

void FileFlows::save(Tab& tab, const std::function<void()>& then)
{
    const QString file = tab.document.fileName();
    if (file.isEmpty())
        return saveAs(tab, then);
    if (!QFileInfo::exists(file) || stampOf(file) == tab.savedStamp)
        return saveOrReport(tab, file, then);
    askToChoose(m_window,
                tr("\"%1\" has been changed by another program.").arg(QFileInfo(file).fileName()),
                tr("Overwriting it loses those changes."), tr("Save &As…"), tr("&Overwrite"),
                [this, &tab, file, then](bool elsewhere) {
                    elsewhere ? saveAs(tab, then) : saveOrReport(tab, file, then);
                });
}

void FileFlows::saveAs(Tab& tab, const std::function<void()>& then)
{
    QString start = tab.document.fileName();
    if (start.isEmpty() || isLevelFile(start)) {
        const QDir folder(tab.origin().isEmpty() ? startFolder() : QFileInfo(tab.origin()).path());
        start = folder.filePath(tab.baseName() + ".camber.json");
    }
    chooseSceneToSave(m_window, start, [this, &tab, then](const QString& chosen) {
        saveOrReport(tab, chosen, then);
    });
}

void FileFlows::saveOrReport(Tab& tab, const QString& file, const std::function<void()>& then)
{
    tab.document.cancelEdit();
    if (isLevelFile(file))
        return saveLevel(tab, file, then);
    if (const Result<> saved = writeScene(tab, file); !saved)
        return showNotSaved(saved.error());
    exportAfterSave(m_exports, m_settings, tab, then);
}

Result<> FileFlows::saveTo(Tab& tab, const QString& file)
{
    tab.document.cancelEdit();
    if (isLevelFile(file)) {
        const Result<QStringList> saved =
            writeLevel(tab, file, prepareLevel(*tab.snapshot(), tab.document.fileName(), file));
        if (!saved)
            return saved.error();
    } else if (Result<> saved = writeScene(tab, file); !saved) {
        return saved;
    }
    exportAfterSave(m_exports, m_settings, tab, {});
    return {};
}

Result<> FileFlows::writeScene(Tab& tab, const QString& file)
{
    if (const Format* format = formatToWrite(file); format && !hasSuffix(file, {"json"})) {
        return Error{CAMBER_TR("Formats", "A scene is saved as .camber.json. File > Export writes "
                                          "other formats."),
                     {},
                     file.toStdString()};
    }
    Result<> saved = copyBuiltInScripts(tab.document, file);
    if (saved)
        saved = saveSceneFile(tab.document.scene(), file);
    if (saved) {
        markSaved(tab, QFileInfo(file).absoluteFilePath());
        emit m_workspace.noted(tr("Saved %1").arg(QFileInfo(file).fileName()));
    }
    return saved;
}

void FileFlows::saveLevel(Tab& tab, const QString& file, const std::function<void()>& then)
{
    const auto edited = std::make_shared<bool>(false);
    const QMetaObject::Connection watching =
        connect(&tab.document, &Document::changed, this, [edited] { *edited = true; });
    const auto prepared = [this, &tab, file, then, edited, watching,
                           stamp = stampOf(file)](const Result<Exported>& level) {
        disconnect(watching);
        // What was worked out no longer fits the scene or the file, so it starts again.
        if (*edited || stampOf(file) != stamp)
            return file == tab.document.fileName() ? save(tab, then)
                                                   : saveOrReport(tab, file, then);
        const Result<QStringList> losses = writeLevel(tab, file, level);
        if (!losses)
            return showNotSaved(losses.error());
        if (!then || losses->isEmpty())
            return exportAfterSave(m_exports, m_settings, tab, then);
        // The scene is about to close, and its notice would go unseen.
        askToChoose(m_window, tr("The level was saved, but cannot hold everything."),
                    losses->mid(0, 8).join('\n'), tr("Save as a &Scene…"), tr("&Close Anyway"),
                    [this, &tab, then](bool keep) {
                        keep ? saveAs(tab, then)
                             : exportAfterSave(m_exports, m_settings, tab, then);
                    });
    };
    m_workspace.tasks().start(
        tr("Saving %1").arg(QFileInfo(file).fileName()), &tab.document,
        [snapshot = tab.snapshot(), oldFile = tab.document.fileName(), file] {
            return prepareLevel(*snapshot, oldFile, file);
        },
        prepared, [watching] { disconnect(watching); });
}

Result<QStringList> FileFlows::writeLevel(Tab& tab, const QString& file,
                                          const Result<Exported>& level)
{
    if (const Result<> written = level ? writeExported(file, *level) : level.error(); !written)
        return written.error();
    const QFileInfo info(file);
    markSaved(tab, info.absoluteFilePath());
    const QStringList losses = tab.unseenLosses(file.toStdString(), level->losses);
    if (!losses.isEmpty())
        m_workspace.setNotice(tab, {tr("Saved %1.").arg(info.fileName()), losses});
    emit m_workspace.noted(tr("Saved %1").arg(info.fileName()));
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
    if (!tab.document.modified())
        return closeNow();
    askToSave(tab, closeNow, closeNow);
}

void FileFlows::askToSave(Tab& tab, const std::function<void()>& saved,
                          const std::function<void()>& discarded)
{
    m_workspace.setCurrent(&tab);
    askToChoose(
        m_window, tr("Save the changes to \"%1\"?").arg(tab.title()),
        tr("They will be lost if you do not."), tr("&Save"), tr("&Discard"),
        [this, &tab, saved, discarded](bool keep) { keep ? save(tab, saved) : discarded(); });
}

void FileFlows::closeAllOnceAsked(const QList<QPointer<Document>>& discarded,
                                  const std::function<void()>& then)
{
    for (int i = 0; i < m_workspace.count(); ++i) {
        Tab& tab = m_workspace.tab(i);
        tab.document.cancelEdit();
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
