#include "core/curve/math/trig.h"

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

/// By Taylor's series, for an angle up to an eighth of a turn.
constexpr SineCosine firstOctant(double angle)
{
    double sine = 1;
    double cosine = 1;
    for (int n = 20; n > 0; n -= 2) {
        sine = 1 - sine * (angle * angle) / (n * (n + 1));
        cosine = 1 - cosine * (angle * angle) / (n * (n - 1));
    }
    return {angle * sine, cosine};
}

constexpr std::array<SineCosine, 256> makeCircleTable()
{
    std::array<SineCosine, 256> table{};
    for (std::size_t i = 0; i <= 32; ++i) {
        table[i] = firstOctant(static_cast<double>(i) * (std::numbers::pi / 128));
        table[64 - i] = SineCosine{table[i].cosine, table[i].sine};
    }
    for (std::size_t i = 65; i < table.size(); ++i)
        table[i] = {table[i - 64].cosine, 0 - table[i - 64].sine};
    return table;
}

} // namespace

constinit const std::array<SineCosine, 256> circleTable = makeCircleTable();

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
