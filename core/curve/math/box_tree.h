#pragma once

#include "core/curve/math/lanes.h"

#include <array>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

namespace camber::detail {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// A lower bound on a distance, and what it is the distance to, in one number that sorts by the
/// bound. The index takes the place of the bound's last bits, which only lowers it.
struct Candidate {
    std::uint64_t key;

    /// `bound` has no minus sign.
    CAMBER_INLINE static Candidate of(double bound, std::uint32_t index)
    {
        return {(bitsOf(bound) & boundBits) | index};
    }
    [[nodiscard]] CAMBER_INLINE int index() const { return static_cast<int>(key & ~boundBits); }
    /// An infinite bound never is.
    [[nodiscard]] CAMBER_INLINE bool isWithin(double reach) const
    {
        return (key & boundBits) <= std::min(bitsOf(reach), bitsOf(infinity) - 1);
    }

    static constexpr std::uint64_t boundBits = ~std::uint64_t{0} << 32;
};

/// Swaps two if need be, so that the nearer is second, without a branch to mispredict.
CAMBER_INLINE void putNearerLast(Candidate& first, Candidate& second)
{
    const std::uint64_t apart = first.key ^ second.key;
    second.key = std::min(first.key, second.key);
    first.key = second.key ^ apart;
}

/// Boxes around runs of 1, 4, 16, ... consecutive leaves. Neighbours on a curve are neighbours in
/// space, so nothing is sorted, and a changed leaf touches only the boxes above it.
class BoxTree {
public:
    static constexpr int allLeaves = std::numeric_limits<int>::max();

    /// Empties every box.
    void reset(int leafCount);
    /// Call refit() afterwards. A box with `low` above `high` is empty.
    void setLeaf(int leaf, const Triple& low, const Triple& high);
    void refit(int firstLeaf, int lastLeaf);
    [[nodiscard]] double largestCoordinate() const;

    /// Calls `visit(leaf)` for the leaves in [first, last] whose squared distance from `point` is
    /// within `squaredReach`, nearest boxes first. The visits may lower the reach.
    template <int Width, class Visit>
    CAMBER_INLINE void search(const Triple& point, int first, int last, const double& squaredReach,
                              const Visit& visit) const
    {
        const int firstLeaf = 4 * m_firstTwig + 1;
        Candidate waiting[3 * 16];
        int count = 0;
        for (Candidate next = Candidate::of(0, 0);;) {
            if (next.isWithin(squaredReach) && overlaps(next.index(), first, last)) {
                if (next.index() < firstLeaf) {
                    auto [a, b, c, d] = childrenOf<Width>(next.index(), point);
                    putNearerLast(a, b);
                    putNearerLast(c, d);
                    putNearerLast(b, d);
                    putNearerLast(a, c);
                    putNearerLast(b, c);
                    for (const Candidate further : {a, b, c})
                        waiting[count++] = further;
                    next = d;
                    continue;
                }
                visit(next.index() - firstLeaf);
            }
            do {
                if (count == 0)
                    return;
                next = waiting[--count];
            } while (!next.isWithin(squaredReach));
        }
    }

private:
    /// The boxes of four children. Those of node n are the nodes from 4n + 1.
    struct alignas(64) Node {
        TripleColumns<4> low;
        TripleColumns<4> high;
    };

    template <int Width>
    [[nodiscard]] CAMBER_INLINE std::array<Candidate, 4> childrenOf(int index,
                                                                    const Triple& point) const
    {
        const auto at = Triples<Width>::of(point);
        double bounds[4];
        for (int i = 0; i < 4; i += Width) {
            const auto low = Triples<Width>::at(m_nodes[index].low, i);
            const auto high = Triples<Width>::at(m_nodes[index].high, i);
            const Triples<Width> nearest = {greater(low.x, lesser(at.x, high.x)),
                                            greater(low.y, lesser(at.y, high.y)),
                                            greater(low.z, lesser(at.z, high.z))};
            storeAt(bounds + i, squaredNorm(at - nearest));
        }
        return {Candidate::of(bounds[0], 4 * index + 1), Candidate::of(bounds[1], 4 * index + 2),
                Candidate::of(bounds[2], 4 * index + 3), Candidate::of(bounds[3], 4 * index + 4)};
    }

    /// Whether any of a node's leaves is in [first, last]. Leaves are numbered on from the nodes.
    [[nodiscard]] CAMBER_INLINE bool overlaps(int index, int first, int last) const
    {
        if (first == 0 && last == allLeaves) [[likely]]
            return true;
        const int firstLeaf = 4 * m_firstTwig + 1;
        int span = 1;
        for (; index < firstLeaf; span *= 4)
            index = 4 * index + 1;
        return index - firstLeaf <= last && index - firstLeaf + span > first;
    }

    std::vector<Node> m_nodes;
    int m_firstTwig = 0; ///< The first node whose children are leaves.
};

} // namespace camber::detail
