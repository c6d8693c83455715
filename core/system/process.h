#pragma once

#include <cstdint>

// What differs between systems about a process.

namespace camber {

/// Limits this process's memory and processor time, and keeps a crash from leaving a dump or a
/// dialog.
class ProcessCap {
public:
    /// A later call may raise them.
    void set(std::int64_t mebibytes, std::int64_t seconds);
    /// Whether a process that ended with this code was stopped at such a limit.
    [[nodiscard]] static bool endedProcess(int exitCode);

private:
    [[maybe_unused]] void* m_job = nullptr;
};

/// On Windows, makes the processes that this one starts from now on end when it does.
void endChildrenWithThisProcess();

/// Makes standard output and error pass bytes as they are, and a console show them as UTF-8.
void useRawOutput();

} // namespace camber
