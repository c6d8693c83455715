#pragma once

// AVX2, on the processors that have it. It changes how many numbers an instruction takes, never the
// sums or their order, so the bits are the same.
//
// It is enabled by function, not by file, so that it cannot reach an inline function that the
// linker shares with code for older processors.
#include "core/curve/math/triple.h"

// GCC for Windows does not align the stack for AVX, and Clang there may lack the processor check.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define CAMBER_CAN_USE_AVX2
#endif

namespace camber::detail {

#ifdef CAMBER_CAN_USE_AVX2
CAMBER_INLINE bool hasAvx2()
{
    return __builtin_cpu_supports("avx2");
}

template <class Work>
[[gnu::target("avx2"), gnu::flatten]] auto runWithAvx2(const Work& work)
{
    return work();
}
#endif

/// Calls `work`, which is compiled a second time so that its loops may take four numbers at once.
template <class Work>
CAMBER_INLINE auto runWide(const Work& work)
{
#ifdef CAMBER_CAN_USE_AVX2
    if (hasAvx2()) [[likely]]
        return runWithAvx2(work);
#endif
    return work();
}

} // namespace camber::detail
