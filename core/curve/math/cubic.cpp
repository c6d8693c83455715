#include "core/curve/math/cubic.h"

#include "core/curve/math/trig.h"

#include <limits>

namespace camber::detail {
namespace {

/// Below this, the products that the baker forms would underflow.
constexpr double smallestSegment = 1e-30;

} // namespace

Cubic::Cubic(const Knot& from, const Knot& to) : start(from.position), end(to.position)
{
    const Triple chord = end - start;
    legs = {from.out, chord + to.in - from.out, -to.in};
    std::array<double, 3> lengths = {norm(legs[0]), norm(legs[1]), norm(legs[2])};
    size = lengths[0] + lengths[1] + lengths[2];

    // What is only rounding error has no direction worth following.
    const double noise = 2 * std::numeric_limits<double>::epsilon() * largestCoordinate(start);
    if (size <= std::max(noise, smallestSegment)) {
        legs = {};
        size = 0;
        return;
    }
    for (std::size_t i = 0; i < legs.size(); ++i) {
        if (lengths[i] < 1e-14 * size) {
            legs[i] = {};
            lengths[i] = 0;
        }
    }

    straight = lengths[0] == 0 && lengths[2] == 0;
    if (straight) {
        legs.fill(chord / 3);
        linear = chord;
    } else {
        linear = legs[0] * 3;
        quadratic = (legs[1] - legs[0]) * 3;
        cubic = (legs[2] - legs[1]) - (legs[1] - legs[0]);
    }
}

Triple Cubic::leg(double a, double b) const
{
    return legs[0] * ((1 - a) * (1 - b)) + legs[1] * (a * (1 - b) + b * (1 - a))
           + legs[2] * (a * b);
}

Triple Cubic::tangent(double t) const
{
    if (size == 0)
        return {0, 0, -1};
    if (straight)
        return normalized(linear);

    // Where the legs cancel, which is at a cusp, look a little further on.
    for (double nudge = 1e-9; t > 1e-20 && t < 1; nudge *= 4) {
        const Triple direction = leg(t, t);
        const double uncancelled = largestCoordinate(legs[0]) * ((1 - t) * (1 - t))
                                   + largestCoordinate(legs[1]) * (2 * t * (1 - t))
                                   + largestCoordinate(legs[2]) * (t * t);
        if (largestCoordinate(direction) > 1e-9 * uncancelled)
            return normalized(direction);
        t += nudge;
    }
    const std::size_t nearest = t < 1 ? 0 : 2;
    if (squaredNorm(legs[nearest]) > 0)
        return normalized(legs[nearest]);
    return normalized(squaredNorm(legs[1]) > 0 ? legs[1] : legs[2 - nearest]);
}

double Cubic::bezierParameter(double t) const
{
    if (!straight || t <= 0 || t >= 1)
        return t;
    // The root of 3u² - 2u³ = t, by trisecting an angle.
    return 0.5 - sineCosine(arcTangent(1 - 2 * t, 2 * std::sqrt(t * (1 - t))) / 3).sine;
}

} // namespace camber::detail
