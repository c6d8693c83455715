#include "core/curve/math/trig.h"

#include "core/curve/math/lane_trig.h"

namespace camber::detail {
namespace {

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
    return arcTangents<1>(y, x);
}

} // namespace camber::detail
