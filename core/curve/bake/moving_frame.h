#pragma once

// The orientation at a place. The common case is inline.
#include "core/curve/bake/bake_position.h"
#include "core/curve/math/trig.h"

#include <optional>

namespace camber::detail {

struct MovingFrame {
    Triple right;
    Triple up;
    Triple forward;
};

/// Whether a direction is more than a millionth of a radian from vertical.
CAMBER_INLINE bool hasHeading(const Triple& direction)
{
    return direction.x * direction.x + direction.z * direction.z
           > 1e-12 * (direction.y * direction.y);
}

/// Some tangent of `cubic` that has a heading, unless it is vertical throughout.
std::optional<Triple> anyHeading(const Cubic& cubic);

/// From perpendicular vectors of any length, along the tangent and towards the right.
CAMBER_INLINE MovingFrame frameOf(const Triple& direction, const Triple& side)
{
    const double speed = norm(direction);
    const double width = norm({side.z, side.x, side.y}); // The order that AVX2 finds them in.
    return {side / width, cross(side, direction) / (width * speed), direction / speed};
}

/// The frame that faces along `direction`, with its up nearest to `roughUp`.
CAMBER_INLINE MovingFrame frameFacing(const Triple& direction, const Triple& roughUp)
{
    return frameOf(direction, cross(direction, roughUp));
}

/// Right-handed about `forward`.
CAMBER_INLINE MovingFrame rolled(const MovingFrame& frame, const SineCosine& angle)
{
    return {frame.right * angle.cosine - frame.up * angle.sine,
            frame.up * angle.cosine + frame.right * angle.sine, frame.forward};
}

/// The horizontal unit vector to the right of a direction that has a heading.
CAMBER_INLINE Triple levelRight(const Triple& direction)
{
    const double run = std::sqrt(direction.x * direction.x + direction.z * direction.z);
    return {(0 - direction.z) / run, 0, direction.x / run};
}

/// For a direction that has a heading.
CAMBER_INLINE MovingFrame levelFrameFacing(const Triple& direction)
{
    return frameOf(direction, {0 - direction.z, 0, direction.x});
}

/// The level frame where the tangent is vertical.
MovingFrame plumbFrame(const Bake& bake, BakePosition place);

CAMBER_INLINE MovingFrame levelFrame(const Bake& bake, const BakePosition& place)
{
    const Triple direction = directionAt(bake, place);
    return hasHeading(direction) ? levelFrameFacing(direction) : plumbFrame(bake, place);
}

/// Turned about world up only.
MovingFrame yawFrame(const Bake& bake, BakePosition place);

/// A segment's own up somewhere, and the roll that turns it into the curve's.
struct OwnUp {
    Triple up;
    double roll;
};

CAMBER_INLINE double rollAt(const Bake& bake, const BakePosition& place, double hand)
{
    const Totals totals = bake.totals[place.segment + 1];
    return hand * totals.hand * (totals.roll + bake.twistRate * place.offset);
}

/// In a cell that is sharp.
OwnUp sharpUp(const Bake& bake, BakePosition place);

/// For a curve that has length and up vectors.
CAMBER_INLINE OwnUp ownUpAt(const Bake& bake, const BakePosition& place)
{
    const UpStation* const cell = &bake.ups[place.station];
    if (cell->sharp) [[unlikely]]
        return sharpUp(bake, place);
    return {lerp(cell[0].up, cell[1].up, place.fraction), rollAt(bake, place, cell->hand)};
}

CAMBER_INLINE bool carriesUp(const Bake& bake)
{
    return bake.settings.upVectors && bake.length > 0;
}

/// The turn about the tangent, in notches, is `start` plus the tiltShare() of `change`.
struct Bank {
    double start;
    double change;
};

CAMBER_INLINE Bank bankIn(const Segment& segment, double roll, bool tilted)
{
    if (!tilted)
        return {roll * notchesPerRadian, 0};
    return {(roll + segment.tilt) * notchesPerRadian, segment.tiltChange * notchesPerRadian};
}

CAMBER_INLINE double notchesAt(const Bake& bake, const BakePosition& place, double roll,
                               bool tilted)
{
    const Segment& segment = bake.segments[place.segment];
    const Bank bank = bankIn(segment, roll, tilted);
    return tilted ? bank.start + bank.change * tiltShare(bake, place) : bank.start;
}

/// The rotation-minimising frame if `carried`, which needs carriesUp(), else the level one.
CAMBER_INLINE MovingFrame frameAt(const Bake& bake, const BakePosition& place, bool carried,
                                  bool tilted)
{
    if (carried) {
        const OwnUp own = ownUpAt(bake, place);
        return rolled(frameFacing(directionAt(bake, place), own.up),
                      notchedSineCosine(notchesAt(bake, place, own.roll, tilted)));
    }
    const MovingFrame level = levelFrame(bake, place);
    return tilted ? rolled(level, notchedSineCosine(notchesAt(bake, place, 0, true))) : level;
}

} // namespace camber::detail
