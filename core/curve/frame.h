#pragma once

// The orientation at a place. The common case is inline.
#include "core/curve/heading.h"
#include "core/curve/place.h"
#include "core/curve/trig.h"

namespace camber::detail {

struct Frame {
    Triple right;
    Triple up;
    Triple forward;
};

/// The frame that faces along `direction`, with its up nearest to `roughUp`.
CAMBER_INLINE Frame frameFacing(const Triple& direction, const Triple& roughUp)
{
    const Triple side = cross(direction, roughUp);
    // Both are normalised at once, in the two lanes of a vector.
    TripleColumns<2> pair;
    pair.set(0, direction);
    pair.set(1, side);
    for (int i = 0; i < 2; ++i)
        pair.set(i, normalized(pair[i]));
    const Triple forward = pair[0];
    const Triple right = pair[1];
    return {right, cross(right, forward), forward};
}

/// Right-handed about `forward`.
CAMBER_INLINE Frame rolled(const Frame& frame, const SineCosine& angle)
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
CAMBER_INLINE Frame levelFrameFacing(const Triple& direction)
{
    const Triple forward = normalized(direction);
    const Triple right = levelRight(direction);
    return {right, cross(right, forward), forward};
}

/// The level frame where the tangent is vertical.
Frame plumbFrame(const Bake& bake, Place place);

CAMBER_INLINE Frame levelFrame(const Bake& bake, const Place& place)
{
    const Triple direction = directionAt(bake, place);
    return hasHeading(direction) ? levelFrameFacing(direction) : plumbFrame(bake, place);
}

/// Turned about world up only.
Frame yawFrame(const Bake& bake, Place place);

/// A segment's own up somewhere, and the roll that turns it into the curve's.
struct OwnUp {
    Triple up;
    double roll;
};

CAMBER_INLINE double rollAt(const Bake& bake, const Place& place, double hand)
{
    const Totals& totals = bake.totals[place.segment];
    return hand * totals.hand * (totals.roll + bake.twistRate * place.offset);
}

/// In a cell that is sharp.
OwnUp sharpUp(const Bake& bake, Place place);

/// For a curve that has length and up vectors.
CAMBER_INLINE OwnUp ownUpAt(const Bake& bake, const Place& place)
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

/// The rotation-minimising frame if `carried`, which needs carriesUp(), else the level one.
CAMBER_INLINE Frame frameAt(const Bake& bake, const Place& place, bool carried, bool tilted)
{
    if (carried) {
        const OwnUp own = ownUpAt(bake, place);
        const double tilt = tilted ? tiltAt(bake, place) : 0;
        return rolled(frameFacing(directionAt(bake, place), own.up), sineCosine(own.roll + tilt));
    }
    const Frame level = levelFrame(bake, place);
    return tilted ? rolled(level, sineCosine(tiltAt(bake, place))) : level;
}

} // namespace camber::detail
