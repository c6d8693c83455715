#ifdef _WIN32

#include "core/system/process.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace camber {

namespace {

/// The job's handle is left open, and so lasts as long as this process.
HANDLE joinNewJob()
{
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    AssignProcessToJobObject(job, GetCurrentProcess());
    return job;
}

void limitJob(HANDLE job, JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits)
{
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

} // namespace

void ProcessCap::set(std::int64_t mebibytes, std::int64_t seconds)
{
    constexpr std::int64_t ticksPerSecond = 10'000'000;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    m_job = m_job ? m_job : joinNewJob();
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY
                                              | JOB_OBJECT_LIMIT_PROCESS_TIME
                                              | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart = seconds * ticksPerSecond;
    limits.ProcessMemoryLimit = static_cast<SIZE_T>(mebibytes << 20);
    limitJob(m_job, limits);
}

bool ProcessCap::endedProcess(int exitCode)
{
    constexpr DWORD statusQuotaExceeded = 0xC0000044;
    return exitCode == ERROR_NOT_ENOUGH_QUOTA
           || static_cast<DWORD>(exitCode) == statusQuotaExceeded;
}

void endChildrenWithThisProcess()
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    limitJob(joinNewJob(), limits);
}

void useRawOutput()
{
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

} // namespace camber

#endif
