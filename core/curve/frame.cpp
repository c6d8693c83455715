#include "core/curve/frame.h"

#include "core/curve/transport.h"

namespace camber::detail {

Frame plumbFrame(const Bake& bake, Place place)
{
    const Triple direction = directionAt(bake, place);
    const Triple right = levelRight(nearestHeading(bake, place.segment, place.t, place.offset));
    return frameFacing(direction, cross(right, direction));
}

Frame yawFrame(const Bake& bake, Place place)
{
    const Triple tangent = tangentAt(bake, place);
    const Triple right = levelRight(
        hasHeading(tangent) ? tangent : nearestHeading(bake, place.segment, place.t, place.offset));
    return {right, {0, 1, 0}, {right.z, 0, 0 - right.x}};
}

OwnUp sharpUp(const Bake& bake, Place place)
{
    const UpStation& start = bake.ups[place.station];
    const Station* const cell = &bake.stations[place.station];
    const CarriedUp carried = carryAlong({start.up, start.hand}, bake.segments[place.segment].cubic,
                                         cell[0].t(), cell[1].t(), place.t);
    return {carried.up, rollAt(bake, place, carried.hand)};
}

} // namespace camber::detail
