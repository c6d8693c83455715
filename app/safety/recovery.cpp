#include "app/safety/recovery.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/safety/recovery_file.h"

#include <QLocale>
#include <QUuid>

namespace camber {
namespace {

constexpr int copyDelayMilliseconds = 2000;

QFileInfoList copiesIn(const QString& folder)
{
    return QDir(folder).entryInfoList({"*.camber.json"}, QDir::Files, QDir::Name);
}

void removeCopy(const QString& copy)
{
    QFile::remove(copy);
    QFile::remove(baselineFileOf(copy));
}

void removeIfEmpty(const QString& folder)
{
    if (copiesIn(folder).isEmpty())
        QDir(folder).removeRecursively();
}

} // namespace

Recovery::Recovery(Workspace& workspace, QWidget* window, const QString& root)
    : m_workspace(workspace), m_window(window), m_root(root),
      m_folder(m_root.filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_folder + ".lock")
{
    m_writer.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(copyDelayMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeStaleCopies);
    connect(&workspace, &Workspace::tabsChanged, this, &Recovery::trackTabs);
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
    writeStaleCopies();
    m_writer.waitForDone();
    removeIfEmpty(m_folder);
    for (const auto& [folder, lock] : m_leftovers)
        removeIfEmpty(folder);
}

void Recovery::copySoon()
{
    // Not started again by each change, or someone who never pauses would never get a copy.
    if (!m_timer.isActive())
        m_timer.start();
}

void Recovery::trackTabs()
{
    std::erase_if(m_copies, [this](const auto& entry) {
        const bool open = m_workspace.indexOf(entry.first) >= 0;
        if (open && entry.first->document.modified())
            return false;
        if (open)
            entry.first->document.disconnect(this);
        m_writer.start([file = entry.second.file] { removeCopy(file); });
        return true;
    });
    for (int i = 0; i < m_workspace.count(); ++i) {
        const Tab* tab = &m_workspace.tab(i);
        if (!tab->document.modified() || m_copies.contains(tab))
            continue;
        m_copies[tab] = {m_folder + QString("/%1.camber.json").arg(++m_copiesMade)};
        connect(&tab->document, &Document::changed, this, [this, tab] {
            if (const auto copy = m_copies.find(tab); copy != m_copies.end())
                copy->second.stale = true;
            copySoon();
        });
        copySoon();
    }
}

bool Recovery::makeOwnFolder()
{
    // The lock comes first, so that no other editor ever sees the folder without it.
    return m_root.mkpath(".") && (m_lock.isLocked() || m_lock.tryLock()) && m_root.mkpath(m_folder);
}

void Recovery::writeStaleCopies()
{
    if (m_writer.activeThreadCount() > 0)
        return copySoon();
    for (auto& [tab, copy] : m_copies) {
        const bool newBaseline =
            std::exchange(copy.baseline, tab->link.baseline()) != tab->link.baseline();
        if (!std::exchange(copy.stale, false) && !newBaseline)
            continue;
        std::ignore = makeOwnFolder(); // If it fails, so does the writing, which says why.
        m_writer.start([this, file = copy.file,
                        scene = std::make_shared<Scene>(tab->link.sceneToSave().scene),
                        baseline = copy.baseline, newBaseline,
                        note = RecoveryNote{tab->title(), tab->document.fileName()}] {
            Result<> written = writeRecoveryCopy(std::move(*scene), note, file);
            if (written && baseline && (newBaseline || !QFile::exists(baselineFileOf(file))))
                written = writeRecoveryBaseline(*baseline, file);
            QMetaObject::invokeMethod(
                this,
                [this, written] {
                    if (const bool known = std::exchange(m_failing, !written);
                        !written && !known && m_workspace.current()) {
                        m_workspace.setNotice(
                            *m_workspace.current(),
                            {tr("No recovery copy could be written, so save often."),
                             {describe(written.error())},
                             true});
                    }
                },
                Qt::QueuedConnection);
        });
    }
}

void Recovery::offerLeftovers()
{
    QStringList copies;
    QStringList lines;
    for (const QFileInfo& folder :
         m_root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        auto lock = std::make_unique<QLockFile>(folder.filePath() + ".lock");
        // A lock is stale only if its editor has gone, however old it is.
        lock->setStaleLockTime(0);
        if (!lock->tryLock())
            continue;
        m_leftovers.emplace_back(folder.filePath(), std::move(lock));
        for (const QFileInfo& copy : copiesIn(folder.filePath())) {
            copies << copy.filePath();
            lines << tr("%1, as of %2")
                         .arg(peekRecoveryNote(copy.filePath()).title,
                              QLocale().toString(copy.lastModified(), QLocale::ShortFormat));
        }
    }
    if (copies.isEmpty())
        return;
    askToChoose(m_window, tr("Camber was closed with unsaved changes. Recover them?"),
                lines.mid(0, 12).join('\n') + "\n\n"
                    + tr("If you cancel, they are offered again next time."),
                tr("&Recover"), tr("&Discard"), [this, copies](bool wanted) {
                    for (const QString& copy : copies)
                        wanted ? recover(copy) : removeCopy(copy);
                });
}

void Recovery::recover(const QString& copy)
{
    m_workspace.tasks().start(
        tr("Recovering"), this, [copy] { return readRecoveryCopy(copy); },
        [this, copy](Result<RecoveredScene> result) {
            if (result)
                recovered(copy, std::move(*result));
            else
                showError(m_window, tr("A scene could not be recovered. Its copy has been kept."),
                          describe(result.error()));
        });
}

void Recovery::recovered(const QString& copy, RecoveredScene scene)
{
    const bool hasFile = scene.saved.baseline != nullptr;
    for (int i = m_workspace.count() - 1; hasFile && i >= 0; --i) {
        if (Tab& same = m_workspace.tab(i);
            same.document.fileName() == scene.note.file && !same.document.modified())
            m_workspace.close(same);
    }
    // The changes are a step on top of the file, so that Undo shows what had been saved.
    Tab* tab = &m_workspace.add(std::move(scene.saved), scene.note.title);
    if (hasFile)
        tab->document.markSaved(scene.note.file);
    tab->link.replaceScene(scene.unsaved, tr("Recover Unsaved Changes"));
    tab->link.checkDeleted();
    tab->view.setDimension(tab->document.scene().mainDimension());
    tab->view.frameAll();
    // The old copy becomes the new tab's, so that there is no moment without one.
    if (const auto own = m_copies.find(tab); own != m_copies.end() && makeOwnFolder()) {
        m_writer.start([copy, file = own->second.file] {
            QFile::rename(baselineFileOf(copy), baselineFileOf(file));
            QFile::rename(copy, file);
        });
    } else if (!tab->document.modified()) {
        removeCopy(copy);
    }
}

} // namespace camber
