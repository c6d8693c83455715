#pragma once

#include "core/curve/bake/bake.h"

namespace camber::detail {

/// How tightly a curve bends along each segment and at each corner. It keeps no reference to the
/// bake, and shares nearly all its memory with the others that are of the same one.
class Bends {
public:
    /// Radii beyond `widest` may count as infinite. If that is 0, the whole curve is one straight
    /// segment. Replaces `changed` by the segments that differ from before, in order. The curve has
    /// length.
    void update(const Bake& bake, double widest, std::vector<int>& changed);

    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] const SegmentBends& operator[](int segment) const
    {
        return m_blocks[segment / blockSize]->segments[segment % blockSize];
    }
    /// As the bake has it. `segment` may be count().
    [[nodiscard]] double offset(int segment) const
    {
        const int block = segment / blockSize;
        return segment < m_count ? m_starts[block] + m_blocks[block]->offsets[segment % blockSize]
                                 : m_length;
    }
    /// The last segment whose offset is not `isLater`, which the first is not.
    template <class IsLater>
    [[nodiscard]] int lastBefore(const IsLater& isLater) const
    {
        const int block = firstWhere(1, static_cast<int>(m_starts.size()),
                                     [&](int i) { return isLater(m_starts[i]); })
                          - 1;
        const std::vector<double>& offsets = m_blocks[block]->offsets;
        return block * blockSize
               + firstWhere(1, static_cast<int>(offsets.size()),
                            [&](int i) { return isLater(m_starts[block] + offsets[i]); })
               - 1;
    }
    /// The radius of the corner where a closed curve meets itself.
    [[nodiscard]] double seam() const { return m_seam; }

private:
    void straighten(std::vector<int>& changed);

    std::vector<std::shared_ptr<BendBlock>> m_blocks;
    std::vector<double> m_starts;
    int m_count = 0;
    double m_length = 0;
    double m_seam = infinity;
};

} // namespace camber::detail
