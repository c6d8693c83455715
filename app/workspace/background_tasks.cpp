#include "app/workspace/background_tasks.h"

#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace camber {
namespace {

/// A result may switch or close a tab, or change the selection, so it waits until an open dialog
/// or menu has had its answer, unless it is for that dialog.
bool waitsForDialog(const QObject* owner)
{
    const bool asking = QGuiApplication::modalWindow() || QApplication::activePopupWidget();
    return asking && owner && owner != QApplication::activeModalWidget();
}

} // namespace

BackgroundTasks::~BackgroundTasks()
{
    m_pool.clear();
    std::exchange(m_stop, {}).request_stop();
    m_pool.waitForDone();
}

void BackgroundTasks::run(Task task, std::function<void()> work)
{
    const int id = m_nextId++;
    m_tasks[id] = std::move(task);
    m_pool.start([this, id, work = std::move(work)] {
        work();
        QMetaObject::invokeMethod(this, [this, id] { finish(id); }, Qt::QueuedConnection);
    });
    emit changed();
}

bool BackgroundTasks::canFinishAny() const
{
    return std::ranges::any_of(m_tasks,
                               [](const auto& task) { return !waitsForDialog(task.second.owner); });
}

void BackgroundTasks::finish(int id, bool looked)
{
    const auto found = m_tasks.find(id);
    if (found == m_tasks.end())
        return;
    if (waitsForDialog(found->second.owner)) {
        // The timer is the application's, since one of ours would be lost if we changed thread.
        QTimer::singleShot(20, QCoreApplication::instance(), [tasks = QPointer(this), id] {
            if (tasks)
                tasks->finish(id);
        });
        return;
    }
    // A dialog's answer can be queued, hence the second look.
    if (!looked) {
        QMetaObject::invokeMethod(this, [this, id] { finish(id, true); }, Qt::QueuedConnection);
        return;
    }
    const auto entry = m_tasks.extract(found);
    if (entry.mapped().owner)
        entry.mapped().done();
    emit changed();
}

void BackgroundTasks::cancelAll()
{
    m_pool.clear();
    std::exchange(m_stop, {}).request_stop();
    for (const auto& [id, task] : std::exchange(m_tasks, {})) {
        if (task.owner && task.cancelled)
            task.cancelled();
    }
    emit changed();
}

} // namespace camber
