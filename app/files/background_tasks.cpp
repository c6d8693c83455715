#include "app/files/background_tasks.h"

#include <QGuiApplication>
#include <QPointer>
#include <QTimer>

namespace camber {
namespace {

/// A result may switch or close a tab, or change the selection, so it waits until an open dialog
/// has had its answer. That can be queued, hence the second look.
void whenNoDialogIsOpen(QObject* context, const std::function<void()>& run, bool looked = false)
{
    if (QGuiApplication::modalWindow()) {
        // The timer is the application's, since one of `context`'s is lost if that changes thread.
        QTimer::singleShot(20, QCoreApplication::instance(), [alive = QPointer(context), run] {
            if (alive)
                whenNoDialogIsOpen(alive, run);
        });
    } else if (!looked) {
        QMetaObject::invokeMethod(
            context, [=] { whenNoDialogIsOpen(context, run, true); }, Qt::QueuedConnection);
    } else {
        run();
    }
}

} // namespace

BackgroundTasks::~BackgroundTasks()
{
    m_pool.clear();
    m_pool.waitForDone();
}

void BackgroundTasks::run(Task task, std::function<void()> work)
{
    const int id = m_nextId++;
    m_tasks[id] = std::move(task);
    m_pool.start([this, id, work = std::move(work)] {
        work();
        QMetaObject::invokeMethod(
            this, [this, id] { whenNoDialogIsOpen(this, [this, id] { finish(id); }); },
            Qt::QueuedConnection);
    });
    emit changed();
}

void BackgroundTasks::finish(int id)
{
    const auto entry = m_tasks.extract(id);
    if (entry && entry.mapped().owner)
        entry.mapped().done();
    emit changed();
}

void BackgroundTasks::cancelAll()
{
    m_pool.clear();
    for (const auto& [id, task] : std::exchange(m_tasks, {})) {
        if (task.owner && task.cancelled)
            task.cancelled();
    }
    emit changed();
}

} // namespace camber
