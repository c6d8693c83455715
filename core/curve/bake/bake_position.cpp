#include "core/curve/bake/bake_position.h"

#include "core/curve/math/smooth_tilt.h"

namespace camber::detail {
namespace {

double confined(const Bake& bake, double offset)
{
    return offset > 0 && offset <= bake.length ? offset : wrapOffset(bake, offset);
}

/// As innerCell(), but also at the very end.
BakePosition cellAt(const Bake& bake, double offset)
{
    if (offset < bake.length)
        return innerCell(bake, offset);
    const Segment& last = bake.segments[bake.lastLive];
    return {bake.lastLive, last.stations.first + last.cells() - 1, bake.length, 1};
}

} // namespace

double wrapped(double offset, double length)
{
    if (!std::isfinite(offset) || length <= 0)
        return 0;
    const double rest = std::fmod(offset, length);
    const double inside = rest < 0 ? rest + length : rest;
    return inside > 0 && inside < length ? inside : 0;
}

double clamped(double offset, double length)
{
    return offset > 0 ? std::min(offset, length) : 0;
}

double wrapOffset(const Bake& bake, double offset)
{
    return bake.settings.closed ? wrapped(offset, bake.length) : clamped(offset, bake.length);
}

int searchSegment(const Bake& bake, int guess, double offset)
{
    const auto startsLater = [&](int segment) { return bake.offsets[segment] > offset; };
    int low = guess;
    int high = guess;
    for (int step = 1; startsLater(low); step *= 2)
        low = std::max(low - step, 0);
    for (int step = 1; !startsLater(high); step *= 2)
        high = std::min(high + step, bake.knotCount());
    return firstWhere(low + 1, high, startsLater) - 1;
}

BakePosition locate(const Bake& bake, double offset)
{
    if (bake.length == 0)
        return {};
    BakePosition place = cellAt(bake, confined(bake, offset));
    const ArcStation* const cell = &bake.stations[place.station];
    place.regular = !cell->irregular();
    if (place.offset == bake.length)
        place.t = 1;
    else if (place.regular)
        place.t = cell->parameterAt(place.fraction);
    else
        place.t = parameterBetween(bake.segments[place.segment].cubic, cell[0].t(), cell[1].t(),
                                   place.fraction);
    return place;
}

PiecePlace pieceAt(const Bake& bake, double offset)
{
    if (offset >= bake.length)
        return {bake.lastLive, bake.segments[bake.lastLive].pieces() - 1, 1};
    const int index = segmentAt(bake, offset);
    const Segment& segment = bake.segments[index];
    const double pieces = (offset - bake.offsets[index]) / segment.step;
    const int piece = std::min(static_cast<int>(pieces), segment.pieces() - 1);
    return {index, piece, std::min(pieces - piece, 1.0)};
}

Triple positionOn(const Bake& bake, const PiecePlace& place)
{
    const Segment& segment = bake.segments[place.segment];
    const Triple end = samplePosition(bake, segment, place.piece + 1);
    return place.fraction < 1
               ? lerp(samplePosition(bake, segment, place.piece), end, place.fraction)
               : end;
}

Triple linearPosition(const Bake& bake, double offset)
{
    return bake.length > 0 ? positionOn(bake, pieceAt(bake, offset)) : bake.knots.front().position;
}

double easedTiltShare(const Bake& bake, int segment, double t, double offset)
{
    if (!bake.settings.smoothTilt)
        return bake.segments[segment].cubic.bezierParameter(t);
    const int count = bake.knotCount();
    const auto runOf = [&](int index) {
        index = bake.settings.closed ? (index + count) % count : std::clamp(index, 0, count - 2);
        return TiltRun{bake.contributions[index].length, bake.segments[index].tiltChange};
    };
    const TiltRun own = runOf(segment);
    const double fraction =
        t > 0 && t < 1 ? clamped((offset - bake.offsets[segment]) / own.length, 1) : t;
    return smoothTiltShare(runOf(segment - 1), own, runOf(segment + 1), fraction);
}

double easedValueAt(const Bake& bake, double offset, double Knot::* value)
{
    if (bake.length == 0)
        return bake.knots.front().*value;
    const BakePosition place = cellAt(bake, confined(bake, offset));
    const Segment& segment = bake.segments[place.segment];
    const double fraction =
        (place.station - segment.stations.first + place.fraction) / segment.cells();
    return easedBetween(bake.knots[place.segment].*value, bake.endKnot(place.segment).*value,
                        fraction);
}

} // namespace camber::detail
