#include "core/curve/trig.h"

namespace camber::detail {
namespace {

/// For `ratio` in [0, 1]. Halving the angle twice leaves a short Taylor series.
double firstOctantAngle(double ratio)
{
    for (int halving = 0; halving < 2; ++halving)
        ratio /= 1 + std::sqrt(1 + ratio * ratio);
    const double square = ratio * ratio;
    double sum = 0;
    for (const double term : {1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9,
                              1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0})
        sum = term - square * sum;
    return 4 * ratio * sum;
}

} // namespace

double arcTangent(double y, double x)
{
    const double run = std::abs(x);
    const double rise = std::abs(y);
    if (run == 0 && rise == 0)
        return 0;
    double angle = firstOctantAngle(std::min(run, rise) / std::max(run, rise));
    if (rise > run)
        angle = std::numbers::pi / 2 - angle;
    if (x < 0)
        angle = std::numbers::pi - angle;
    return y < 0 ? -angle : angle;
}

} // namespace camber::detail
