#pragma once

// Which way a level frame faces where the tangent is vertical and so cannot say.
#include "core/curve/math/cubic.h"

#include <optional>

namespace camber::detail {

struct Bake;

/// Whether a direction is more than a millionth of a radian from vertical.
CAMBER_INLINE bool hasHeading(const Triple& direction)
{
    return direction.x * direction.x + direction.z * direction.z
           > 1e-12 * (direction.y * direction.y);
}

/// Some tangent of `cubic` that has a heading, unless it is vertical throughout.
std::optional<Triple> anyHeading(const Cubic& cubic);

/// The tangent at the nearest place that has a heading, or -Z if the whole curve is vertical.
Triple nearestHeading(const Bake& bake, int segment, double t, double offset);

} // namespace camber::detail
