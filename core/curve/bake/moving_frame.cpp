#include "core/curve/bake/moving_frame.h"

#include "core/curve/math/transport.h"

namespace camber::detail {
namespace {

constexpr Triple defaultHeading = {0, 0, -1};

Triple headingNear(const Cubic& cubic, double t)
{
    for (int doubling = 0; doubling <= 20; ++doubling) {
        const double reach = 0x1p-20 * (1 << doubling);
        for (const double probe : {std::min(1.0, t + reach), std::max(0.0, t - reach)}) {
            if (const Triple tangent = cubic.tangent(probe); hasHeading(tangent))
                return tangent;
        }
    }
    return anyHeading(cubic).value_or(defaultHeading);
}

/// The segment that is number `rank` among those that lean.
int leaningSegment(const Bake& bake, int rank)
{
    return firstWhere(0, bake.knotCount(),
                      [&](int i) { return bake.totals[i + 1].leaning > rank; });
}

/// The tangent at the nearest place that has a heading, or -Z if the whole curve is vertical.
Triple nearestHeading(const Bake& bake, int segment, double t, double offset)
{
    if (bake.contributions[segment].leans)
        return headingNear(bake.segments[segment].cubic, t);
    const int count = bake.totals.whole().leaning;
    if (count == 0)
        return defaultHeading;

    const int rank = bake.totals[segment].leaning;
    const int behind = leaningSegment(bake, (rank + count - 1) % count);
    const int ahead = leaningSegment(bake, rank % count);
    const double seam = bake.settings.closed ? bake.length : infinity;
    const double back = offset - bake.offsets[behind + 1] + (rank == 0 ? seam : 0);
    const double on = bake.offsets[ahead] - offset + (rank == count ? seam : 0);
    return back < on ? headingNear(bake.segments[behind].cubic, 1)
                     : headingNear(bake.segments[ahead].cubic, 0);
}

} // namespace

std::optional<Triple> anyHeading(const Cubic& cubic)
{
    // A quadratic that is zero at three places is zero throughout.
    for (const double t : {0.0, 1.0, 0.5}) {
        if (const Triple tangent = cubic.tangent(t); hasHeading(tangent))
            return tangent;
    }
    return std::nullopt;
}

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
