#pragma once

#include "core/curve/math/lanes.h"

#include <numbers>

namespace camber::detail {

/// arcTangent() in each lane.
template <int Width>
CAMBER_INLINE Lanes<Width> arcTangents(const Lanes<Width>& y, const Lanes<Width>& x)
{
    using Number = Lanes<Width>;
    // Adding 0 takes the sign from a zero.
    const Number run = magnitude(x) + 0.0;
    const Number rise = magnitude(y) + 0.0;
    const Number most = greater(run, rise);
    // In the first octant, halving the angle twice leaves a short Taylor series.
    Number ratio = lesser(run, rise) / most;
    for (int halving = 0; halving < 2; ++halving)
        ratio /= 1.0 + squareRoots<Width>(1.0 + ratio * ratio);
    const Number square = ratio * ratio;
    Number sum = {};
    for (const double term : {1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9,
                              1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0})
        sum = term - square * sum;
    Number angle = 4.0 * ratio * sum;
    angle = rise > run ? std::numbers::pi / 2 - angle : angle;
    angle = x < 0.0 ? std::numbers::pi - angle : angle;
    return most == 0.0 ? Number{} : y < 0.0 ? -angle : angle;
}

} // namespace camber::detail
