#include "core/curve/math/transport.h"

namespace camber::detail {
namespace {

Triple perpendicularPart(const Triple& vector, const Triple& tangent)
{
    return normalized(vector - tangent * dot(vector, tangent));
}

/// Whether the tangent stays within about a quarter of a radian between two parameters. The
/// velocity lies in the hull of its control points, so this cannot miss a wiggle.
bool bendsGently(const Cubic& cubic, double from, const Triple& before, double to,
                 const Triple& after)
{
    constexpr double leastCosine = 0.97;
    const Triple leg = cubic.leg(from, to);
    const double least = leastCosine * norm(leg);
    return dot(before, after) >= leastCosine && dot(before, leg) >= least
           && dot(after, leg) >= least;
}

struct Carrier {
    const Cubic& cubic;
    double stop;
    CarriedUp carried;

    void walk(double from, const Triple& before, double to, const Triple& after)
    {
        if (from >= stop)
            return;
        const bool gentle = bendsGently(cubic, from, before, to, after);
        if (gentle || to - from <= 0x1p-24) {
            if (to <= stop)
                step(from, before, to, after);
            else
                step(from, before, stop, cubic.tangent(stop));
            return;
        }
        const double middle = 0.5 * (from + to);
        const Triple between = cubic.tangent(middle);
        walk(from, before, middle, between);
        walk(middle, between, to, after);
    }

    void step(double from, const Triple& before, double to, const Triple& after)
    {
        const Triple chord = cubic.leg(from, from) + cubic.leg(from, to) + cubic.leg(to, to);
        const double least = 0.9 * norm(chord) + 1e-100;
        if (dot(chord, before) > least && dot(chord, after) > least)
            carried.up = DoubleReflection<>::between(before, chord, after).apply(carried.up);
        else
            carried = carryAcross(carried, before, after);
    }
};

} // namespace

Triple startingUp(const Triple& tangent)
{
    return perpendicularPart(std::abs(tangent.y) > 0.999 ? Triple{1, 0, 0} : Triple{0, 1, 0},
                             tangent);
}

CarriedUp carryAcross(const CarriedUp& carried, const Triple& before, const Triple& after)
{
    const Triple bisector = before + after;
    const double squaredLength = squaredNorm(bisector);
    if (squaredLength < 1e-10)
        return {perpendicularPart(carried.up, after), -carried.hand};
    const Triple turned = carried.up - bisector * (2 * dot(carried.up, bisector) / squaredLength);
    return {perpendicularPart(turned, after), carried.hand};
}

CarriedUp carryAlong(CarriedUp carried, const Cubic& cubic, double from, double to, double stop)
{
    Carrier carrier{cubic, stop, carried};
    carrier.walk(from, cubic.tangent(from), to, cubic.tangent(to));
    return carrier.carried;
}

} // namespace camber::detail
