#pragma once

#include <atomic>
#include <cstdint>

namespace camber::detail {

/// The first of `count` numbers in a row that no other call gives. None is 0. Two things that carry
/// the same one have the same contents, which saves comparing them.
inline std::uint64_t newStamps(std::uint64_t count = 1)
{
    static std::atomic<std::uint64_t> next = 1;
    return next.fetch_add(count, std::memory_order_relaxed);
}

} // namespace camber::detail
