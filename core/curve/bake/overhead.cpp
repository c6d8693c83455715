#include "core/curve/bake/overhead.h"

namespace camber::detail {
namespace {

/// 1 on the axis of a cone, falling to 0 at its side, where run / rise is `slope`.
double depthInCone(double run, double rise, double slope)
{
    const double radius = slope * std::abs(rise);
    return run < radius ? 1 - (run / radius) * (run / radius) : 0;
}

Bearing plainBearing(const Bake& bake, double offset, const Sighting& sighting)
{
    const BakePosition place = locate(bake, offset);
    const MovingFrame own =
        sighting.carried ? frameAt(bake, place, true, false) : yawFrame(bake, place);
    const Triple sight = sighting.target - positionAt(bake, place, sighting.cubic);
    const double rise = dot(sight, own.up);
    const Triple flat = sight - own.up * rise;
    const double run = norm(flat);
    // A target on the pole counts as slightly ahead, and as still more slightly to one side, so
    // that rounding decides neither the heading there nor the way round.
    const Triple nudge = own.forward * 5e-3 + cross(tangentAt(bake, place), own.up) * 1e-6;
    const Triple towards = flat + nudge * (std::abs(rise) * depthInCone(run, rise, 0.05));
    const double length = norm(towards);
    return {own.up, sight,
            length > std::max(1e-12 * bake.extent, 1e-30) ? towards / length : own.forward,
            depthInCone(run, rise, 0.5)};
}

/// The mean heading within `reach` of `centre`, by a triangular kernel, as a turn from the heading
/// at `centre`. By parts, that is a weighted sum of the turns along the way, which needs no
/// unwrapping of angles.
struct HeadingMean {
    const Bake& bake;
    const Sighting& sighting;
    double centre;
    double reach;

    /// The share of the stretch from `centre` to `end`, which may lie on either side.
    [[nodiscard]] double turnTowards(double end, Bearing bearing) const
    {
        constexpr int pieces = 8;
        constexpr int mostHalvings = 12;
        const double step = (end - centre) / pieces;
        double sum = 0;
        for (int i = 0; i < pieces; ++i) {
            const double from = centre + i * step;
            const Bearing next = plainBearing(bake, from + step, sighting);
            sum += weightedTurn(from, bearing, from + step, next, mostHalvings);
            bearing = next;
        }
        return sum;
    }

    [[nodiscard]] double weightedTurn(double from, const Bearing& first, double to,
                                      const Bearing& last, int halvings) const
    {
        const double middle = (from + to) / 2;
        const double turn = turnBetween(first.heading, last.heading, last.pole);
        if (halvings > 0 && std::abs(turn) > 0.02) {
            const Bearing between = plainBearing(bake, middle, sighting);
            return weightedTurn(from, first, middle, between, halvings - 1)
                   + weightedTurn(middle, between, to, last, halvings - 1);
        }
        const double nearness = 1 - std::abs(middle - centre) / reach;
        return turn * nearness * nearness / 2;
    }
};

} // namespace

Bearing smoothBearing(const Bake& bake, double offset, const Sighting& sighting)
{
    offset = wrapOffset(bake, offset);
    Bearing bearing = plainBearing(bake, offset, sighting);
    const double scale = std::abs(dot(bearing.sight, bearing.pole)) * bearing.steepness;
    const double reach = std::min(0.8 * scale, bake.length / 2);
    if (!(reach > 0))
        return bearing;

    // A curve that starts or ends over its target does not pass it, so its very ends are left out.
    const double margin = std::min(0.02 * scale, bake.length / 4);
    const double first = bake.settings.closed ? -infinity : margin;
    const double last = bake.settings.closed ? infinity : bake.length - margin;
    const HeadingMean mean = {bake, sighting, std::clamp(offset, first, last), reach};
    const Bearing middle = plainBearing(bake, mean.centre, sighting);
    const double turn = turnBetween(bearing.heading, middle.heading, bearing.pole)
                        + mean.turnTowards(std::max(mean.centre - reach, first), middle)
                        + mean.turnTowards(std::min(mean.centre + reach, last), middle);
    bearing.heading = turnedAbout(bearing.heading, bearing.pole, turn);
    return bearing;
}

double turnBetween(const Triple& from, const Triple& to, const Triple& pole)
{
    return arcTangent(dot(cross(from, to), pole), dot(from, to));
}

Triple turnedAbout(const Triple& heading, const Triple& pole, double angle)
{
    const SineCosine turn = sineCosine(angle);
    return heading * turn.cosine + cross(pole, heading) * turn.sine;
}

} // namespace camber::detail
