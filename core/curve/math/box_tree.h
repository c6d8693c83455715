#pragma once

#include "core/curve/math/triple.h"

#include <array>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

namespace camber::detail {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// The least value and the first place that has it, without a branch to mispredict.
template <std::size_t Count>
CAMBER_INLINE std::pair<double, std::size_t> indexOfLeast(const double* values)
{
    if constexpr (Count == 1) {
        return {values[0], 0};
    } else {
        const auto [left, leftIndex] = indexOfLeast<Count / 2>(values);
        const auto [right, rightIndex] = indexOfLeast<Count / 2>(values + Count / 2);
        const std::size_t mask = 0 - static_cast<std::size_t>(right < left);
        return {std::min(left, right), (leftIndex & ~mask) | ((rightIndex + Count / 2) & mask)};
    }
}

/// Calls `visit(i)` in rising order of `bounds[i]`, for as long as that is within `reach`, which
/// the visits lower.
template <std::size_t Count, class Visit>
CAMBER_INLINE void visitNearestFirst(std::array<double, Count>& bounds, const double& reach,
                                     const Visit& visit)
{
    for (;;) {
        const std::size_t nearest = indexOfLeast<Count>(bounds.data()).second;
        if (bounds[nearest] > reach || bounds[nearest] == infinity)
            return;
        bounds[nearest] = infinity;
        visit(static_cast<int>(nearest));
    }
}

/// Boxes around runs of 1, 4, 16, ... consecutive leaves. Neighbours on a curve are neighbours in
/// space, so nothing is sorted, and a changed leaf touches only the boxes above it.
class BoxTree {
public:
    /// Empties every box.
    void reset(int leafCount);
    /// Call refit() afterwards. A box with `low` above `high` is empty.
    void setLeaf(int leaf, const Triple& low, const Triple& high);
    void refit(int firstLeaf, int lastLeaf);
    [[nodiscard]] double largestCoordinate() const;

    /// Calls `visit(leaf)` for the leaves in [first, last] whose squared distance from `point` is
    /// within `squaredReach`, nearest boxes first. The visits may lower the reach.
    template <class Visit>
    void search(const Triple& point, int first, int last, const double& squaredReach,
                const Visit& visit) const
    {
        Search<Visit>{m_nodes.data(), point, first, last, squaredReach, visit}.descend(0, 0,
                                                                                       m_rootSpan);
    }

private:
    /// The boxes of four children. Those of node n are the nodes from 4n + 1.
    struct Node {
        TripleColumns<4> low;
        TripleColumns<4> high;
    };

    template <class Visit>
    struct Search {
        const Node* nodes;
        Triple point;
        int first;
        int last;
        const double& squaredReach;
        const Visit& visit;

        /// Each child holds `span` leaves.
        void descend(int index, int firstLeaf, int span) const
        {
            const Node& node = nodes[index];
            std::array<double, 4> bounds;
            for (int i = 0; i < 4; ++i) {
                const Triple nearest = {std::max(node.low.x[i], std::min(point.x, node.high.x[i])),
                                        std::max(node.low.y[i], std::min(point.y, node.high.y[i])),
                                        std::max(node.low.z[i], std::min(point.z, node.high.z[i]))};
                bounds[i] = squaredNorm(point - nearest);
            }
            visitNearestFirst(bounds, squaredReach, [&](int child) {
                const int leaf = firstLeaf + child * span;
                if (leaf > last || leaf + span <= first)
                    return;
                if (span == 1)
                    visit(leaf);
                else
                    descend(4 * index + 1 + child, leaf, span / 4);
            });
        }
    };

    std::vector<Node> m_nodes;
    int m_firstTwig = 0; ///< The first node whose children are leaves.
    int m_rootSpan = 1;
};

} // namespace camber::detail
