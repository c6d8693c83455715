#pragma once

#include "core/curve/triple.h"

#include <array>
#include <cstddef>
#include <limits>
#include <vector>

namespace camber::detail {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Calls `visit(i)` in rising order of `bounds[i]`, for as long as that is within `reach`, which
/// the visits lower.
template <class Visit>
CAMBER_INLINE void visitNearestFirst(std::array<double, 4> bounds, const double& reach,
                                     const Visit& visit)
{
    for (;;) {
        const std::size_t left = bounds[1] < bounds[0] ? 1 : 0;
        const std::size_t right = bounds[3] < bounds[2] ? 3 : 2;
        const std::size_t nearest = left + (right - left) * (bounds[right] < bounds[left] ? 1 : 0);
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
