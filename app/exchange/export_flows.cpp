#include "app/exchange/export_flows.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/exchange/export_dialog.h"
#include "app/exchange/targets_dialog.h"
#include "undo/edit.h"

#include <QCryptographicHash>
#include <QSettings>

#include <atomic>
#include <mutex>

namespace camber {

struct ExportFlows::Outcome {
    ExportTarget target;
    Result<std::vector<Message>> losses;
};

/// Jobs take turns, and one that comes late does not undo what a later save has written.
struct ExportFlows::WriteOrder {
    std::mutex mutex;
    std::map<std::string, int> lastJob;
};

namespace {

constexpr qsizetype mostConfirmedKept = 500;
constexpr std::size_t mostInOneQuestion = 12;

QString fileOf(const ExportTarget& target)
{
    return QString::fromStdString(target.file);
}

/// Whatever its options, which change nothing about what is overwritten.
bool holdsTarget(const std::vector<ExportTarget>& targets, const ExportTarget& target)
{
    return std::ranges::any_of(targets, [&](const ExportTarget& each) {
        return each.file == target.file && each.format == target.format;
    });
}

/// The setting for the last export of this very scene, or of any in its dimension.
QString lastExportKey(const Tab& tab, bool own)
{
    const QByteArray file =
        QCryptographicHash::hash(tab.document.fileName().toUtf8(), QCryptographicHash::Sha256)
            .toHex()
            .left(32);
    return "lastExport/"
           + (own ? QString(file) : QString("%1d").arg(tab.document.scene().mainDimension()));
}

/// The file, the format, and then each option's name and value.
QStringList storedTarget(const ExportTarget& target)
{
    QStringList parts{fileOf(target), QString::fromStdString(target.format)};
    for (const auto& [name, value] : target.options)
        parts << QString::fromStdString(name) << QString::fromStdString(value);
    return parts;
}

ExportTarget recalledTarget(const QVariant& stored)
{
    const QStringList parts = stored.toStringList();
    ExportTarget target{parts.value(0).toStdString(), parts.value(1).toStdString()};
    for (qsizetype i = 2; i + 1 < parts.size(); i += 2)
        target.options[parts[i].toStdString()] = parts[i + 1].toStdString();
    return target;
}

QString fingerprintOf(const QString& sceneFile, const ExportTarget& target)
{
    const QStringList parts{realFileName(sceneFile), realFileName(fileOf(target)),
                            QString::fromStdString(target.format)};
    return QCryptographicHash::hash(parts.join(QChar(0)).toUtf8(), QCryptographicHash::Sha256)
        .toHex()
        .left(32);
}

} // namespace

ExportFlows::ExportFlows(Workspace& workspace, QSettings& settings, QWidget* window)
    : m_workspace(workspace), m_settings(settings), m_window(window),
      m_order(std::make_shared<WriteOrder>())
{
}

void ExportFlows::chooseAndExport(Tab& tab, bool remember)
{
    const std::vector<const Format*> offered = formatsToOffer(tab.document);
    const auto isOffered = [&](const ExportTarget& target) {
        return std::ranges::count(offered, findFormat(target.format)) > 0;
    };
    ExportTarget start = tab.exports.last;
    if (!isOffered(start))
        start = recalledTarget(m_settings.value(lastExportKey(tab, true)));
    if (!isOffered(start) || start.file.empty() || !mayWrite(start)) {
        // What was chosen for another scene of this kind, less what names that scene's nodes.
        start = recalledTarget(m_settings.value(lastExportKey(tab, false)));
        std::erase_if(start.options, [](const auto& option) {
            return option.first == "node" || option.first == "camera";
        });
        if (!isOffered(start))
            start = {.format = std::string(offered.front()->name)};
        const QDir folder(!m_confinement.isEmpty() ? m_confinement
                          : tab.origin().isEmpty()
                              ? m_settings.value("folder", QDir::homePath()).toString()
                              : QFileInfo(tab.origin()).path());
        start.file =
            folder.filePath(tab.baseName() + '.' + findFormat(start.format)->suffixes.front())
                .toStdString();
    }
    auto* dialog = new ExportDialog(tab.document, start, remember, m_window);
    connect(&tab.document, &QObject::destroyed, dialog, &QDialog::reject);
    connect(
        dialog, &QDialog::accepted, &tab.document,
        [this, &tab, dialog] { exportOnce(tab, dialog->target(), dialog->remembers()); },
        answeredOnce);
    dialog->open();
}

void ExportFlows::exportOnce(Tab& tab, const ExportTarget& target, bool remember)
{
    tab.exports.last = target;
    tab.exports.shownLosses.erase(target.file);
    m_settings.setValue(lastExportKey(tab, false), storedTarget(target));
    if (!tab.document.fileName().isEmpty())
        m_settings.setValue(lastExportKey(tab, true), storedTarget(target));
    // The dialog has said that a file which is there will be replaced.
    write(tab, {target}, remember, {fileOf(target)},
          [this, &tab, target, remember](const std::vector<Outcome>& done) {
              if (!done.front().losses)
                  return showError(m_window, tr("The scene was not exported."),
                                   describe(done.front().losses.error()));
              if (remember) {
                  tab.exports.confirmed.push_back(target);
                  std::erase_if(tab.exports.declined,
                                [&](const ExportTarget& each) { return each.file == target.file; });
                  Edit edit(tab.document, tr("Add Export Target"));
                  std::vector<ExportTarget>& all =
                      edit.node(NodeId::Root).as<SceneSettings>()->exports;
                  const auto same = std::ranges::find(all, target.file, &ExportTarget::file);
                  (same == all.end() ? all.emplace_back() : *same) = target;
                  edit.commit();
              }
              report(tab, done);
          });
}

void ExportFlows::showTargets(Tab& tab)
{
    auto* dialog = new TargetsDialog(tab.document, m_window);
    connect(&tab.document, &QObject::destroyed, dialog, &QDialog::reject);
    connect(dialog, &TargetsDialog::addRequested, &tab.document,
            [this, &tab] { chooseAndExport(tab, true); });
    connect(dialog, &TargetsDialog::exportRequested, &tab.document,
            [this, &tab] { exportNow(tab); });
    dialog->open();
}

void ExportFlows::exportNow(Tab& tab)
{
    tab.exports.declined.clear();
    writeTargets(tab, {});
}

void ExportFlows::writeAgreed(Tab& tab, const QStringList& agreed,
                              const std::function<void()>& then)
{
    std::vector<ExportTarget> wanted;
    std::vector<ExportTarget> unconfirmed;
    for (const ExportTarget& target : exportTargetsOf(tab.document.scene())) {
        if (holdsTarget(tab.exports.declined, target))
            continue;
        // One that may not be written is not asked about. It goes on, to be refused and reported.
        if (!mayWrite(target)
            || (holdsTarget(tab.exports.confirmed, target)
                && (agreed.contains(fileOf(target)) || !needsAgreement(target))))
            wanted.push_back(target);
        else
            unconfirmed.push_back(target);
    }
    if (!unconfirmed.empty())
        return askAbout(tab, unconfirmed, agreed, then);
    if (wanted.empty())
        return then ? then() : void();
    keepConfirmed(tab);
    write(tab, wanted, true, agreed, [this, &tab, then](const std::vector<Outcome>& done) {
        const bool written = report(tab, done);
        if (then && written)
            then();
        else if (then)
            showError(m_window, tr("The scene was saved, but not every file was exported."),
                      tab.notice.lines.mid(0, mostInOneQuestion).join('\n'));
    });
}

void ExportFlows::askAbout(Tab& tab, const std::vector<ExportTarget>& targets, QStringList agreed,
                           const std::function<void()>& then)
{
    std::vector<ExportTarget> shown = targets;
    shown.resize(std::min(shown.size(), mostInOneQuestion));
    QStringList lines;
    for (const ExportTarget& target : shown) {
        const QString file = realFileName(fileOf(target));
        const QString name = QDir::toNativeSeparators(file).simplified();
        if (needsAgreement(target)) {
            lines << tr("%1 (not written by Camber, and will be replaced)").arg(name);
            agreed << fileOf(target);
        } else {
            lines << (QFileInfo::exists(file) ? tr("%1 (exists, and will change)").arg(name)
                                              : name);
        }
    }
    askToChoose(m_window,
                tr("\"%1\" asks to write these files whenever it is saved:").arg(tab.title()),
                lines.join('\n') + "\n\n" + tr("File > Export Targets lists and removes them."),
                tr("&Not Now"), tr("&Write Them"),
                [this, &tab, targets, shown, agreed, then](bool decline) {
                    std::ranges::copy(
                        decline ? targets : shown,
                        std::back_inserter(decline ? tab.exports.declined : tab.exports.confirmed));
                    writeAgreed(tab, agreed, then);
                });
}

void ExportFlows::write(Tab& tab, const std::vector<ExportTarget>& targets, bool remembered,
                        const QStringList& agreed, const Finished& finished)
{
    std::vector<Outcome> outcomes;
    for (const ExportTarget& target : targets) {
        Outcome& outcome = outcomes.emplace_back(Outcome{target, {}});
        if (!mayWrite(target)) {
            outcome.losses = Error{CAMBER_TR("Formats", "A QA script exports only under its --out "
                                                        "folder."),
                                   {},
                                   target.file};
        }
    }
    const auto cancelled = std::make_shared<std::atomic<bool>>(false);
    const auto work = [snapshot = tab.snapshot(), outcomes, cancelled, order = m_order,
                       job = ++m_jobs,
                       rules = ExportRules{.sceneFile = tab.document.fileName(),
                                           .remembered = remembered,
                                           .agreed = agreed}] {
        completeScene(*snapshot);
        std::vector<Outcome> done = outcomes;
        const std::scoped_lock lock(order->mutex);
        for (auto& [target, losses] : done) {
            if (!losses || *cancelled)
                continue;
            const Result<Exported> exported = prepareExport(*snapshot, target, rules);
            Result<> written = exported ? Result<>() : exported.error();
            if (int& last = order->lastJob[target.file]; written && !*cancelled && last <= job) {
                written =
                    (rules.remembered ? writeRemembered : writeExported)(fileOf(target), *exported);
                last = job;
            }
            if (written)
                losses = exported->losses;
            else
                losses = written.error();
        }
        return done;
    };
    ++tab.exports.running;
    const auto ended = [&tab, finished](const std::vector<Outcome>& done) {
        if (!std::ranges::all_of(done, [](const Outcome& each) { return bool(each.losses); }))
            tab.exports.afterwards = nullptr;
        const std::function<void()> afterwards =
            --tab.exports.running == 0 ? std::exchange(tab.exports.afterwards, nullptr) : nullptr;
        const QPointer<Document> open(&tab.document);
        finished(done);
        if (afterwards && open)
            afterwards();
    };
    m_workspace.tasks().start(tr("Exporting %1").arg(tab.title()), &tab.document, work, ended,
                              [&tab, cancelled] {
                                  *cancelled = true;
                                  --tab.exports.running;
                                  tab.exports.afterwards = nullptr;
                              });
}

bool ExportFlows::report(Tab& tab, const std::vector<Outcome>& outcomes)
{
    QStringList written;
    QStringList failures;
    QStringList news;
    for (const auto& [target, losses] : outcomes) {
        const QString name = QFileInfo(fileOf(target)).fileName();
        if (!losses) {
            Error error = losses.error();
            error.file = error.file == target.file ? name.toStdString() : error.file;
            failures << describe(error);
            continue;
        }
        written << name;
        for (const QString& line : tab.unseenLosses(target.file, *losses))
            news << (outcomes.size() > 1 ? name + ": " + line : line);
    }
    const QString what = written.size() == 1 ? written.front() : tr("%1 files").arg(written.size());
    if (!failures.isEmpty())
        m_workspace.setNotice(tab, {tr("Not exported."), failures + news, true});
    else if (!news.isEmpty())
        m_workspace.setNotice(tab, {tr("Exported %1.").arg(what), news});
    else if (tab.notice.failure)
        m_workspace.setNotice(tab, {});
    if (!written.isEmpty())
        emit m_workspace.noted(tr("Exported %1").arg(what));
    return failures.isEmpty();
}

bool ExportFlows::mayWrite(const ExportTarget& target) const
{
    return m_confinement.isEmpty() || realFileName(fileOf(target)).startsWith(m_confinement + '/');
}

void ExportFlows::recallConfirmed(Tab& tab)
{
    const QStringList kept = m_settings.value("confirmedExports").toStringList();
    for (const ExportTarget& target : exportTargetsOf(tab.document.scene())) {
        if (kept.contains(fingerprintOf(tab.document.fileName(), target)))
            tab.exports.confirmed.push_back(target);
    }
}

void ExportFlows::keepConfirmed(const Tab& tab)
{
    if (tab.document.fileName().isEmpty())
        return;
    QStringList kept = m_settings.value("confirmedExports").toStringList();
    for (const ExportTarget& target : tab.exports.confirmed)
        kept.prepend(fingerprintOf(tab.document.fileName(), target));
    kept.removeDuplicates();
    m_settings.setValue("confirmedExports", kept.mid(0, mostConfirmedKept));
}

} // namespace camber
