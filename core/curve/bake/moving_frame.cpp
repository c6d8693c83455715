#include "core/curve/bake/moving_frame.h"

#include "core/curve/math/transport.h"

namespace camber::detail {

MovingFrame plumbFrame(const Bake& bake, BakePosition place)
{
    const Triple direction = directionAt(bake, place);
    const Triple right = levelRight(nearestHeading(bake, place.segment, place.t, place.offset));
    return frameFacing(direction, cross(right, direction));
}

MovingFrame yawFrame(const Bake& bake, BakePosition place)
{
    const Triple tangent = tangentAt(bake, place);
    const Triple right = levelRight(
        hasHeading(tangent) ? tangent : nearestHeading(bake, place.segment, place.t, place.offset));
    return {right, {0, 1, 0}, {right.z, 0, 0 - right.x}};
}

OwnUp sharpUp(const Bake& bake, BakePosition place)
{
    const UpStation& start = bake.ups[place.station];
    const ArcStation* const cell = &bake.stations[place.station];
    const CarriedUp carried = carryAlong({start.up, start.hand}, bake.segments[place.segment].cubic,
                                         cell[0].t(), cell[1].t(), place.t);
    return {carried.up, rollAt(bake, place, carried.hand)};
}

} // namespace camber::detail
