#include "app/workspace/file_link.h"

#include "app/common/messages.h"
#include "undo/edit.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace camber {
namespace {

QString outsideStepName()
{
    return App::tr("Reload from Disk");
}

} // namespace

FileLink::FileLink(Document& document, std::shared_ptr<const Baseline> baseline)
    : m_document(document), m_baseline(std::move(baseline))
{
    document.setRule([this](const NodeStates& touched) -> Result<> {
        const Scene& scene = m_document.scene();
        if (!m_baseline || m_replacing)
            return {};
        for (const auto& [id, before] : touched) {
            if (!before)
                continue;
            CAMBER_TRY(
                m_baseline->checkEdit(*before, scene.contains(id) ? &scene.node(id) : nullptr));
        }
        return {};
    });
}

bool FileLink::replaceScene(const Scene& scene, const QString& step)
{
    const QScopedValueRollback replacing(m_replacing, true);
    Edit edit(m_document, step);
    edit.replaceAll(scene);
    return edit.commit();
}

void FileLink::catchUp(Baseline baseline, const Scene& scene, const Scene* theirs)
{
    constexpr std::size_t mostKept = 16;
    const int step = m_document.history().index();
    // `scene` has again what had been undone.
    std::vector<OutsideChange*> undone;
    for (OutsideChange& change : m_outsideChanges) {
        if (isUndone(change))
            undone.push_back(&change);
    }
    if (!sameNodes(scene, m_document.scene()) && replaceScene(scene, outsideStepName())) {
        for (OutsideChange* change : undone)
            change->step = step;
        if (theirs && m_baseline)
            m_outsideChanges.push_back({m_baseline->scene, *theirs, step});
        if (m_outsideChanges.size() > mostKept)
            m_outsideChanges.erase(m_outsideChanges.begin());
    } else if (sameNodes(scene, baseline.scene)) {
        // The user has saved over them.
        std::erase_if(m_outsideChanges,
                      [&](const OutsideChange& change) { return isUndone(change); });
    }
    m_baseline = std::make_shared<const Baseline>(std::move(baseline));
    m_deleted = false;
}

bool FileLink::isUndone(const OutsideChange& change) const
{
    const QUndoStack& history = m_document.history();
    return history.index() <= change.step || history.text(change.step) != outsideStepName();
}

MergedScene FileLink::sceneToSave() const
{
    MergedScene result{m_document.scene()};
    for (const OutsideChange& change : m_outsideChanges) {
        if (!isUndone(change))
            continue;
        MergedScene merged =
            mergeScenes({change.before, result.scene}, {change.before, change.after});
        result.scene = std::move(merged.scene);
        std::ranges::copy(merged.conflicts, std::back_inserter(result.conflicts));
    }
    return result;
}

void FileLink::checkDeleted()
{
    const bool gone = m_baseline && !QFileInfo::exists(m_baseline->file);
    if (std::exchange(m_deleted, gone) == gone)
        return;
    if (gone)
        m_document.markUnsaved();
    emit m_document.statusChanged();
}

} // namespace camber
