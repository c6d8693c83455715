#pragma once

#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <functional>
#include <map>
#include <optional>
#include <stop_token>

namespace camber {

/// Runs slow work off the window's thread. A cancelled task's result is thrown away.
class BackgroundTasks : public QObject {
    Q_OBJECT

public:
    ~BackgroundTasks() override;

    /// `work` runs on another thread, so it must own what it reads. `done` then gets its result on
    /// this one. Neither `done` nor `cancelled` is called once `owner` has gone.
    template <class Work, class Done>
    void start(const QString& title, QObject* owner, Work work, Done done,
               std::function<void()> cancelled = {})
    {
        const auto result = std::make_shared<std::optional<decltype(work())>>();
        run({title, owner, [result, done = std::move(done)] { done(std::move(**result)); },
             std::move(cancelled)},
            [result, work = std::move(work)] { result->emplace(work()); });
    }

    [[nodiscard]] bool busy() const { return !m_tasks.empty(); }
    /// Whether a task can end as things stand. While a dialog is open, only its own tasks can.
    [[nodiscard]] bool canFinishAny() const;
    /// What the oldest unfinished task is doing.
    [[nodiscard]] QString title() const
    {
        return busy() ? m_tasks.begin()->second.title : QString();
    }
    void cancelAll();
    /// For work that starts now and can end early. It is set by the next cancelAll().
    [[nodiscard]] std::stop_token stopToken() const { return m_stop.get_token(); }

signals:
    void changed();

private:
    struct Task {
        QString title;
        QPointer<QObject> owner;
        std::function<void()> done;
        std::function<void()> cancelled;
    };

    void run(Task task, std::function<void()> work);
    void finish(int id, bool looked = false);

    std::map<int, Task> m_tasks;
    int m_nextId = 0;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace camber
