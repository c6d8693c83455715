#include "core/curve/place.h"

namespace camber::detail {
namespace {

double confined(const Bake& bake, double offset)
{
    return offset > 0 && offset <= bake.length ? offset : wrapOffset(bake, offset);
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

Place cellAt(const Bake& bake, double offset)
{
    if (offset < bake.length)
        return innerCell(bake, offset);
    const Segment& last = bake.segments[bake.lastLive];
    return {bake.lastLive, last.firstStation + last.cells - 1, bake.length, 1};
}

Place locateAnywhere(const Bake& bake, double offset)
{
    if (bake.length == 0)
        return {};
    Place place = cellAt(bake, confined(bake, offset));
    const Station* const cell = &bake.stations[place.station];
    place.regular = !isIrregular(cell[0]);
    if (place.offset == bake.length)
        place.t = 1;
    else if (place.regular)
        place.t = regularParameter(cell[0], cell[1], place.fraction);
    else
        place.t = parameterBetween(bake.segments[place.segment].cubic, cell[0].t, cell[1].t,
                                   place.fraction);
    return place;
}

Triple linearPosition(const Bake& bake, const Place& place)
{
    const Segment& segment = bake.segments[place.segment];
    if (segment.cells == 0)
        return segment.cubic.start;
    const int cell = place.station - segment.firstStation;
    const Triple end = samplePosition(bake, segment, cell + 1);
    return place.fraction < 1 ? lerp(samplePosition(bake, segment, cell), end, place.fraction)
                              : end;
}

double easedValueAt(const Bake& bake, double offset, double Knot::* value)
{
    if (bake.length == 0)
        return bake.knots.front().*value;
    const Place place = cellAt(bake, confined(bake, offset));
    const Segment& segment = bake.segments[place.segment];
    const double fraction = (place.station - segment.firstStation + place.fraction) / segment.cells;
    return easedBetween(bake.knots[place.segment].*value, bake.endKnot(place.segment).*value,
                        fraction);
}

} // namespace camber::detail
