#pragma once

#include <QStringList>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace camber::test {

/// The seed and the last steps of a run. While one exists, a fault, a warning from Qt, a crash or a
/// hang prints them.
class Trail {
public:
    explicit Trail(unsigned seed);
    ~Trail();

    /// Before the step is taken. With CAMBER_MONKEY_VERBOSE set, it is printed at once.
    void note(int step, const QString& what);
    /// The run goes on, and each different fault is kept once.
    void fault(const QString& what);
    [[nodiscard]] QStringList faults();

private:
    void watchForHangs();

    std::mutex m_mutex;
    std::condition_variable m_stepped;
    bool m_ended = false;
    QStringList m_faults;
    std::thread m_watchdog;
};

} // namespace camber::test
