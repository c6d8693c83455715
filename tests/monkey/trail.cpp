#include "tests/monkey/trail.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>

namespace camber::test {
namespace {

constexpr std::chrono::seconds longestStep(120);

// Plain storage, which a signal handler can read.
std::array<std::array<char, 160>, 40> lastSteps;
std::size_t stepsNoted = 0;
unsigned seedOfRun = 0;
Trail* activeTrail = nullptr;
QtMessageHandler outerHandler = nullptr;

void printTrail(const char* why)
{
    std::fprintf(stderr, "\n%s\nCAMBER_MONKEY_SEED=%u, after these steps:\n", why, seedOfRun);
    for (std::size_t i = stepsNoted - std::min(stepsNoted, lastSteps.size()); i < stepsNoted; ++i)
        std::fprintf(stderr, "%s\n", lastSteps[i % lastSteps.size()].data());
}

void takeMessage(QtMsgType type, const QMessageLogContext& context, const QString& text)
{
    // These speak of the test's own events, or of the display.
    for (const char* harmless : {"occurs outside", "not accepted by receiving", "XCB error"}) {
        if (text.contains(harmless))
            return;
    }
    if (type == QtWarningMsg || type == QtCriticalMsg)
        activeTrail->fault("Qt warns: " + text);
    else
        outerHandler(type, context, text);
}

#ifdef Q_OS_UNIX
constexpr std::array fatalSignals{SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};
std::array<struct sigaction, fatalSignals.size()> outerActions;

void restoreSignals()
{
    for (std::size_t i = 0; i < fatalSignals.size(); ++i)
        sigaction(fatalSignals[i], &outerActions[i], nullptr);
}

void catchSignals()
{
    struct sigaction action = {};
    action.sa_flags = SA_ONSTACK;
    // On return the fault happens again, for Qt Test or a sanitizer to describe.
    action.sa_handler = [](int) {
        restoreSignals();
        printTrail("The editor crashed.");
    };
    for (std::size_t i = 0; i < fatalSignals.size(); ++i)
        sigaction(fatalSignals[i], &action, &outerActions[i]);
}
#else
void restoreSignals() {}
void catchSignals() {}
#endif

} // namespace

Trail::Trail(unsigned seed) : m_watchdog([this] { watchForHangs(); })
{
    seedOfRun = seed;
    stepsNoted = 0;
    activeTrail = this;
    outerHandler = qInstallMessageHandler(takeMessage);
    catchSignals();
}

Trail::~Trail()
{
    restoreSignals();
    qInstallMessageHandler(outerHandler);
    {
        const std::scoped_lock lock(m_mutex);
        m_ended = true;
    }
    m_stepped.notify_one();
    m_watchdog.join();
}

void Trail::note(int step, const QString& what)
{
    const std::scoped_lock lock(m_mutex);
    auto& line = lastSteps[stepsNoted++ % lastSteps.size()];
    std::snprintf(line.data(), line.size(), "%6d %s", step, qUtf8Printable(what));
    if (qEnvironmentVariableIsSet("CAMBER_MONKEY_VERBOSE"))
        std::fprintf(stderr, "%s\n", line.data());
    m_stepped.notify_one();
}

void Trail::fault(const QString& what)
{
    const std::scoped_lock lock(m_mutex);
    if (m_faults.contains(what))
        return;
    m_faults << what;
    printTrail(qUtf8Printable("Fault: " + what));
}

QStringList Trail::faults()
{
    const std::scoped_lock lock(m_mutex);
    return m_faults;
}

void Trail::watchForHangs()
{
    std::unique_lock lock(m_mutex);
    while (!m_ended) {
        if (m_stepped.wait_for(lock, longestStep) == std::cv_status::timeout)
            qFatal("The editor hangs.");
    }
}

} // namespace camber::test

/// The sanitizers call this as they end the program, which they do without a signal.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void __sanitizer_report_error_summary(const char* summary)
{
    camber::test::printTrail(summary);
}
