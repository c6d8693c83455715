#include "core/curve/bake/segment_finder.h"

namespace camber::detail {

namespace {

/// Guesses may be wrong among so many segments where the curve has changed, and among as many at
/// its end, which change with the first of a closed curve.
constexpr int neighbourhood = 8;

} // namespace

void SegmentFinder::update(const RunningTotals<double>& offsets, int count,
                           std::span<const int> changed)
{
    for (const int index : changed) {
        if (index < count - neighbourhood) {
            m_firstChanged = std::min(m_firstChanged, index);
            m_lastChanged = std::max(m_lastChanged, index);
        }
    }
    const double length = offsets.whole();
    if (count != m_count || count <= blockSize || m_lastChanged - m_firstChanged >= neighbourhood
        || std::abs(length - m_length) >= m_length / 4) {
        fill(offsets, count);
    } else if (m_lastChanged >= 0) {

        m_shiftFrom = ticksAt(offsets[m_lastChanged + 1]);
        m_shift = ticksAt(offsets[count - neighbourhood]) - m_tickNearEnd;
    }
}

void SegmentFinder::fill(const RunningTotals<double>& offsets, int count)
{
    m_count = m_firstChanged = count;
    m_lastChanged = -1;
    m_length = offsets.whole();
    m_shift = 0;

    // Two for each segment leave few with more than one start, and a spare covers the very end.
    const std::size_t shares = 2 * static_cast<std::size_t>(count);
    m_lastTick = shares * ticksPerBucket;
    m_ticksPerUnit = m_length > 0 ? static_cast<double>(m_lastTick) / m_length : 0;
    m_tickNearEnd = ticksAt(offsets[std::max(0, count - neighbourhood)]);
    m_buckets.assign(shares + 1, 0);
    for (int i = 1; i < count && offsets[i] < m_length; ++i) {
        const std::uint64_t ticks = ticksAt(offsets[i]);
        m_buckets[ticks / ticksPerBucket] = i * ticksPerBucket - ticks % ticksPerBucket;
    }
    // A share in which none starts is all in the last one that did.
    std::uint64_t latest = 0;
    for (std::uint64_t& bucket : m_buckets) {
        const std::uint64_t own = bucket;
        bucket = std::max(own, latest);
        latest = std::max(latest, (own + ticksPerBucket - 1) / ticksPerBucket * ticksPerBucket);
    }
}

} // namespace camber::detail
