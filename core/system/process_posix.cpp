#ifndef _WIN32

#include "core/system/process.h"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#ifndef __has_feature
#define __has_feature(feature) 0 // NOLINT(bugprone-reserved-identifier): Clang's, which GCC lacks.
#endif

namespace camber {

void ProcessCap::set([[maybe_unused]] std::int64_t mebibytes, std::int64_t seconds)
{
    const auto cap = [](auto resource, rlim_t most) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = std::min(most, limit.rlim_max);
        setrlimit(resource, &limit);
    };
    cap(RLIMIT_CORE, 0);
    cap(RLIMIT_CPU, seconds);
#if !defined(__SANITIZE_ADDRESS__) && !__has_feature(address_sanitizer) // It maps terabytes.
    cap(RLIMIT_DATA, mebibytes << 20);
#endif
}

bool ProcessCap::endedProcess(int exitCode)
{
    return exitCode == SIGXCPU || exitCode == SIGKILL;
}

void endChildrenWithThisProcess() {}

void useRawOutput() {}

} // namespace camber

#endif
