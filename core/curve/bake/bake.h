#pragma once

// The storage behind BakedCurve3D and BakedCurve2D. A 2D curve is baked as a 3D one with z = 0.
//
// No position is stored, only the parameter there, so a query evaluates the true curve.
// Whatever accumulates along the curve is kept by segment, so an edit leaves other samples alone.
//
// bake.cpp keeps it up to date, with segment_baker.h for each changed segment and marks.h for the
// markers and channels. The rest only read it: bake_position.h for places, moving_frame.h and
// overhead.h for orientation, and bends.h for how tightly it bends.
#include "core/curve/bake/segment_baker.h"
#include "core/curve/math/box_tree.h"

#include <camber/bezier_curve.h>

#include "core/curve/bake/bend_cache.h"
#include "core/curve/bake/segment_finder.h"
#include <cstdint>
#include <vector>

namespace camber::detail {

/// A curve that would need more has its interval widened.
constexpr int sampleLimit = 4'000'000;

/// How many pieces of at most `interval` make up `length`. Not an int, since it may be vast.
inline double piecesFor(double length, double interval)
{
    // Rounding error in a length that is a multiple of the interval must not add a piece.
    return length > 0 ? std::max(1.0, std::ceil(length / interval * (1 - 1e-13))) : 0;
}

struct BakeSettings {
    double interval = 0;
    bool closed = false;
    bool upVectors = false;
    bool spreadsTwist = false;
    bool smoothTilt = false;

    bool operator==(const BakeSettings&) const = default;
};

/// The part of a pool that a segment owns.
struct Run {
    int first = 0;
    int gaps = 0; ///< One fewer than the items in use; 0 if the segment has no length.
    int room = 0;

    [[nodiscard]] int size() const { return gaps > 0 ? gaps + 1 : 0; }
};

template <class Item>
struct Pool {
    std::vector<Item> items;
    int used = 0;

    CAMBER_INLINE const Item& operator[](int index) const { return items[index]; }
};

/// What depends only on a segment's two knots. Each knot starts one; on an open curve the last is
/// only a point. The members that most queries read come first.
struct alignas(64) Segment {
    double tilt = 0;
    double tiltChange = 0;
    bool easesTilt = false; ///< The tilt is not linear in the cubic's own parameter.
    Cubic cubic;
    Run stations;
    Run samples;
    double step = 0; ///< Between samples.
    double bow = 0;  ///< A stretch of parameter width w is within bow * w² of its chord.

    [[nodiscard]] int cells() const { return stations.gaps; }
    [[nodiscard]] int pieces() const { return samples.gaps; }
};

/// All that it takes to find a segment's cell, small enough to stay in the nearest cache.
struct CellIndex {
    double cellsPerUnit = 0;
    int firstStation = 0;
    int lastCell = 0;
};

/// What a segment adds to the running totals.
struct Contribution {
    double length = 0;
    double roll = 0; ///< From its own up to the one that arrives from the segment before.
    int pieces = 0;
    bool flips = false; ///< The segment before, with the corner, reverses an odd number of times.
    bool leans = false; ///< It is not vertical throughout.
};

/// The contributions of a run of segments, one after another.
struct Totals {
    double roll = 0; ///< Times `hand`, it turns the last segment's own up into the curve's.
    double hand = 1;
    int pieces = 0;
    int leaning = 0;

    CAMBER_INLINE Totals operator+(const Totals& next) const
    {
        return {roll + hand * next.roll, hand * next.hand, pieces + next.pieces,
                leaning + next.leaning};
    }
};

struct BakedMarker {
    double at = 0;
    double wait = 0;
    std::optional<double> speed;
    int segment = 0;
    double within = 0;       ///< The distance from that segment's start.
    std::uint64_t stamp = 0; ///< The segment's, when that was measured.
    double offset = 0;
};

struct Bake {
    BakeSettings settings;
    int pointCount = 0;
    double interval = 0; ///< The one in use.
    double length = 0;
    double twistRate = 0; ///< The roll for each unit of offset that closes the seam.
    double extent = 0;    ///< No coordinate is larger.
    int firstLive = 0;    ///< With `lastLive`, the outermost segments that have length, or 0.
    int lastLive = 0;

    std::vector<Knot> knots; ///< Never empty: an empty curve has one at the origin.
    std::vector<Segment> segments;
    std::vector<CellIndex> cellIndexes;
    std::vector<Contribution> contributions;
    RunningTotals<double> offsets;
    RunningTotals<Totals> totals;
    SegmentFinder finder;

    Pool<double> samples; ///< The parameter at each.
    Pool<ArcStation> stations;
    std::vector<UpStation> ups; ///< In step with `stations`, or empty.
    BoxTree tree;

    // Only needed in an update, and here to keep their memory.
    std::vector<int> changed; ///< Segments awaiting rebake(), in order.
    std::vector<int> joined;  ///< Those, and the ones whose first corner they are part of.

    std::vector<BakedMarker> markers;
    std::vector<Channel> channels;

    // See newStamps().
    std::uint64_t stamp = 0;                  ///< Of the shape and the markers.
    std::uint64_t pointsStamp = 0;            ///< The curve's own, when it was baked.
    std::vector<std::uint64_t> segmentStamps; ///< Of each one's shape and first corner.
    std::vector<std::uint64_t> blockStamps;   ///< Of each block of those.

    BendCache bends;

    [[nodiscard]] int knotCount() const { return static_cast<int>(knots.size()); }
    [[nodiscard]] int after(int knot) const { return knot + 1 < knotCount() ? knot + 1 : 0; }
    /// The last segment before this one that has length. There must be one.
    [[nodiscard]] int liveBefore(int segment) const
    {
        do
            --segment;
        while (contributions[segment].length == 0);
        return segment;
    }
    /// A knot at the far end of a segment: the same one, for the last of an open curve.
    [[nodiscard]] const Knot& endKnot(int segment) const
    {
        return knots[settings.closed || segment + 1 < knotCount() ? after(segment) : segment];
    }
};

/// The offset that is `within` from the start of a segment of this length, between these offsets.
CAMBER_INLINE double offsetBetween(double start, double end, double length, double within)
{
    return within < length ? std::min(start + within, end) : end;
}

/// Lines the bake up with a curve that has `count` knots, of which the first `unchanged` are the
/// same, and makes every knot that must be redone for that, or for `settings`, equal no other.
void realign(Bake& bake, int count, int unchanged, const BakeSettings& settings);

/// Stores a knot and notes the segments on both sides of it. Call in rising order of `index`.
void replaceKnot(Bake& bake, int index, const Knot& knot);

/// Redoes the noted segments and all that follows from them.
void rebake(Bake& bake);

} // namespace camber::detail
