#pragma once

// The bends of a curve's segments, which all the speed plans on that curve share.
#include "core/curve/bake/stamp.h"

#include <memory>
#include <vector>

namespace camber::detail {

/// A part of a segment, from the end of the piece before.
struct BendPiece {
    double end = 0;    ///< From the segment's start.
    double radius = 0; ///< It is nowhere tighter. Infinite if it is wider than is of interest.
};

struct SegmentBends {
    std::uint64_t stamp = 0;
    double corner = 0;             ///< The radius at its start, where it meets the segment before.
    std::vector<BendPiece> pieces; ///< None if it has no length.
};

/// Those of one block of a bake's segments. It never changes while two plans hold it.
struct BendBlock {
    std::uint64_t stamp = 0;
    std::uint64_t cache = 0;     ///< The `id` of the one that lists it.
    double widest = 0;           ///< The widest radius of interest.
    std::vector<double> offsets; ///< From the block's start.
    std::vector<SegmentBends> segments;
};

/// Where a plan finds the blocks that other plans of the same bake hold. It keeps none alive, so a
/// curve that nothing brakes on pays nothing. A copy is empty.
struct BendCache {
    struct Shelf {
        double widest = 0;
        std::vector<std::weak_ptr<BendBlock>> blocks;
    };

    BendCache() = default;
    BendCache(const BendCache& /*other*/) {}
    BendCache& operator=(const BendCache&) = delete;

    const std::uint64_t id = newStamps();
    /// A thread that finds it set does without the cache, so none ever waits.
    mutable std::atomic_flag inUse;
    mutable std::vector<Shelf> shelves;
};

} // namespace camber::detail
