#include "app/files/background_tasks.h"

namespace camber {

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
        QMetaObject::invokeMethod(this, [this, id] { finish(id); }, Qt::QueuedConnection);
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
