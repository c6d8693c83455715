#pragma once

#include "core/curve/math/running_totals.h"

namespace camber::detail {

/// Guesses which segment holds an offset, from a table with a bucket for each equal share of the
/// length. A guess is always checked, so a wrong one costs only time.
class SegmentFinder {
public:
    /// `offsets` are those of `count` segments, of which `changed` have changed. While the changes
    /// to a long curve keep to one place, the table stays, and later offsets are shifted to fit it.
    void update(const RunningTotals<double>& offsets, int count, std::span<const int> changed);

    /// For `offset` in [0, length).
    [[nodiscard]] CAMBER_INLINE std::size_t guess(double offset) const
    {
        const std::uint64_t now = ticksAt(offset);
        const std::uint64_t ticks = std::min(now < m_shiftFrom ? now : now - m_shift, m_lastTick);
        return (m_buckets[ticks / ticksPerBucket] + ticks % ticksPerBucket) / ticksPerBucket;
    }

private:
    /// Offsets are looked up in fixed point.
    static constexpr std::uint64_t ticksPerBucket = 1 << 16;

    [[nodiscard]] CAMBER_INLINE std::uint64_t ticksAt(double offset) const
    {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(offset * m_ticksPerUnit));
    }
    void fill(const RunningTotals<double>& offsets, int count);

    /// Adding the ticks into a bucket, then dividing by ticksPerBucket, gives the segment there,
    /// unless several start in it.
    std::vector<std::uint64_t> m_buckets;
    double m_ticksPerUnit = 0;
    std::uint64_t m_shiftFrom = 0;
    std::uint64_t m_shift = 0; ///< It wraps round if the curve has become shorter.
    std::uint64_t m_lastTick = 0;

    // As of the last fill().
    int m_count = 0;
    double m_length = 0;
    std::uint64_t m_tickNearEnd = 0;
    // Since then.
    int m_firstChanged = 0;
    int m_lastChanged = -1;
};

} // namespace camber::detail
