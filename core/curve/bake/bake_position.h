#pragma once

// From an offset or a nearby point to a place on the curve, and what is there. The common case is
// inline.
#include "core/curve/bake/bake.h"

namespace camber::detail {

/// Modulo `length`, in [0, length). 0 if `offset` is not finite or there is no length.
double wrapped(double offset, double length);
/// Within [0, length]. NaN gives 0.
double clamped(double offset, double length);
double wrapOffset(const Bake& bake, double offset);

struct BakePosition {
    int segment = 0;
    int station = 0; ///< The first of its cell, in the pool.
    double offset = 0;
    double fraction = 0; ///< Of the cell.
    double t = 0;
    bool regular = false; ///< The cubic's polynomials are safe to use at `t`.
};

/// Whether `offset` is in [0, length), and not -0.
CAMBER_INLINE bool isInside(const Bake& bake, double offset)
{
    return bitsOf(offset) < bitsOf(bake.length);
}

/// segmentAt(), by searching outwards from a wrong guess.
int searchSegment(const Bake& bake, int guess, double offset);

CAMBER_INLINE bool holds(const Bake& bake, std::size_t segment, double offset)
{
    return offset >= bake.offsets[segment] && offset < bake.offsets[segment + 1];
}

/// For `offset` in [0, length). The segment has length. The guess is nearly always right, and
/// nothing need wait for the check.
CAMBER_INLINE int segmentAt(const Bake& bake, double offset)
{
    const std::size_t guess = bake.finder.guess(offset);
    if (holds(bake, guess, offset)) [[likely]]
        return static_cast<int>(guess);
    return searchSegment(bake, static_cast<int>(guess), offset);
}

/// All but `t` and `regular`, in the segment that holds `offset`.
CAMBER_INLINE BakePosition cellIn(const Bake& bake, std::size_t segment, double offset)
{
    const auto index = static_cast<int>(segment);
    const CellIndex& within = bake.cellIndexes[segment];
    const double cells = (offset - bake.offsets[segment]) * within.cellsPerUnit;
    const int cell = static_cast<int>(cells);
    if (cell > within.lastCell) [[unlikely]] // By rounding.
        return {index, within.firstStation + within.lastCell, offset, 1};
    return {index, within.firstStation + cell, offset, cells - cell};
}

/// The same for any `offset` in [0, length).
CAMBER_INLINE BakePosition innerCell(const Bake& bake, double offset)
{
    return cellIn(bake, segmentAt(bake, offset), offset);
}

/// For any offset and any curve.
BakePosition locate(const Bake& bake, double offset);

CAMBER_INLINE void prefetchCubic(const Bake& bake, const BakePosition& place)
{
    prefetch(&bake.segments[place.segment].cubic.start);
    prefetch(&bake.segments[place.segment].cubic.cubic);
}

CAMBER_INLINE void prefetchUps(const Bake& bake, const BakePosition& place)
{
    if (!bake.settings.upVectors)
        return;
    prefetch(&bake.totals.withinBlock(place.segment + 1));
    prefetch(&bake.ups[place.station]);
    prefetch(&bake.ups[place.station + 1].sharp);
}

/// Calls `answer` with the place at `offset`. It is compiled twice, so that in the common case the
/// place stays in registers and the checks for the rare ones drop out.
template <bool ReadsUps = false, class Answer>
CAMBER_INLINE auto answerAt(const Bake& bake, double offset, const Answer& answer)
{
    if (isInside(bake, offset)) [[likely]] {
        BakePosition place = innerCell(bake, offset);
        prefetchCubic(bake, place);
        if (ReadsUps)
            prefetchUps(bake, place);
        if (const ArcStation& cell = bake.stations[place.station]; !cell.irregular()) [[likely]] {
            place.t = cell.parameterAt(place.fraction);
            place.regular = true;
            return answer(place);
        }
    }
    return answer(locate(bake, offset));
}

CAMBER_INLINE Triple cubicPosition(const Bake& bake, const BakePosition& place)
{
    const Cubic& cubic = bake.segments[place.segment].cubic;
    if (place.t >= 1) [[unlikely]]
        return cubic.end;
    return cubic.position(place.t);
}

/// A place on the polyline of samples.
struct PiecePlace {
    int segment = 0;
    int piece = 0; ///< Counted from the segment's start.
    double fraction = 0;
};

/// For `offset` in [0, length] on a curve that has length.
PiecePlace pieceAt(const Bake& bake, double offset);
Triple positionOn(const Bake& bake, const PiecePlace& place);
Triple linearPosition(const Bake& bake, double offset);

CAMBER_INLINE Triple positionAt(const Bake& bake, const BakePosition& place, bool cubic)
{
    return cubic ? cubicPosition(bake, place) : linearPosition(bake, place.offset);
}

/// Along the tangent, with any length but zero.
CAMBER_INLINE Triple directionAt(const Bake& bake, const BakePosition& place)
{
    const Cubic& cubic = bake.segments[place.segment].cubic;
    return place.regular ? cubic.velocity(place.t) : cubic.tangent(place.t);
}

CAMBER_INLINE Triple tangentAt(const Bake& bake, const BakePosition& place)
{
    return normalized(directionAt(bake, place));
}

/// As tangentAt(), but a curve of no length faces +X.
inline Triple flatTangentAt(const Bake& bake, const BakePosition& place)
{
    return bake.length > 0 ? tangentAt(bake, place) : Triple{1, 0, 0};
}

/// tiltShare() in a segment that eases its tilt.
double easedTiltShare(const Bake& bake, int segment, double t, double offset);

/// How much of its segment's change of tilt has been made.
CAMBER_INLINE double tiltShare(const Bake& bake, const BakePosition& place)
{
    if (bake.segments[place.segment].easesTilt) [[unlikely]]
        return easedTiltShare(bake, place.segment, place.t, place.offset);
    return place.t;
}

CAMBER_INLINE double tiltAt(const Bake& bake, const BakePosition& place)
{
    const Segment& segment = bake.segments[place.segment];
    return segment.tilt + segment.tiltChange * tiltShare(bake, place);
}

/// Smoothstep from one value to another.
inline double easedBetween(double from, double to, double fraction)
{
    return fraction < 1 ? from + (to - from) * (fraction * fraction * (3 - 2 * fraction)) : to;
}

/// A value of the knots, eased by distance.
double easedValueAt(const Bake& bake, double offset, double Knot::* value);

/// The offset of a segment's sample, counted from its start.
CAMBER_INLINE double sampleOffset(const Bake& bake, int segment, int sample)
{
    const Segment& owner = bake.segments[segment];
    const double end = bake.offsets[segment + 1];
    return sample < owner.pieces() ? std::min(end, bake.offsets[segment] + sample * owner.step)
                                   : end;
}

CAMBER_INLINE Triple samplePosition(const Bake& bake, const Segment& segment, int sample)
{
    return segment.cubic.pinnedPosition(bake.samples[segment.samples.first + sample]);
}

/// On the polyline of samples. These are in closest.cpp.
Triple closestPoint(const Bake& bake, const Triple& point);
double closestOffset(const Bake& bake, const Triple& point);
double closestOffset(const Bake& bake, const Triple& point, double hint, double window);

} // namespace camber::detail
