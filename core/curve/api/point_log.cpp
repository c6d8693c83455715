#include <camber/bezier_curve.h>

#include "core/curve/bake/stamp.h"

#include <algorithm>
#include <utility>

namespace camber::detail {

void PointLog::noteSet(int index)
{
    std::shift_right(m_indexes.begin(), m_indexes.end(), 1);
    std::shift_right(m_before.begin(), m_before.end(), 1);
    m_indexes.front() = index;
    m_before.front() = std::exchange(m_stamp, newStamps());
}

void PointLog::restart()
{
    m_stamp = newStamps();
    m_before = {};
}

std::optional<std::span<const int>> PointLog::setSince(std::uint64_t stamp, Indexes& room) const
{
    const auto oldest = std::ranges::find(m_before, stamp);
    if (stamp == 0 || (stamp != m_stamp && oldest == m_before.end()))
        return std::nullopt;
    room = m_indexes;
    const std::span<int> set =
        std::span(room).first(stamp == m_stamp ? 0 : oldest - m_before.begin() + 1);
    // By insertion, since there are so few.
    for (auto next = set.begin(); next != set.end(); ++next)
        std::rotate(std::upper_bound(set.begin(), next, *next), next, next + 1);
    return set;
}

} // namespace camber::detail
