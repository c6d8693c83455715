#pragma once

// TiltInterpolation::Smooth: a monotone cubic against distance (Fritsch and Butland 1984).
#include "core/curve/math/triple.h"

namespace camber::detail {

/// A segment's length and the change of tilt along it.
struct TiltRun {
    double length = 0;
    double change = 0;
};

/// The roll rate where `own` meets `other`, over the mean rate of `own`, whose tilt changes.
inline double relativeRollRate(const TiltRun& own, const TiltRun& other)
{
    if (other.length == 0 || own.change * other.change <= 0)
        return 0;
    const double ratio = (own.change * other.length) / (other.change * own.length);
    return 3 * (own.length + other.length)
           / ((own.length + 2 * other.length) + (2 * own.length + other.length) * ratio);
}

/// How much of its change `own` has made at `fraction` of its length. An open end stands in for
/// its missing neighbour.
inline double smoothTiltShare(const TiltRun& before, const TiltRun& own, const TiltRun& after,
                              double fraction)
{
    if (own.length == 0 || fraction >= 1)
        return fraction;
    const double rest = 1 - fraction;
    return fraction * fraction * (3 - 2 * fraction)
           + fraction * rest
                 * (relativeRollRate(own, before) * rest - relativeRollRate(own, after) * fraction);
}

} // namespace camber::detail
