// The rules for water.
#include "core/analysis/path_inspection.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

void checkUphill(const PathInspection& in)
{
    constexpr double leastRise = 0.1;
    const std::size_t count = in.stations.size();
    const auto height = [&](std::size_t index) { return in.stations[index].position.y(); };
    // A moat is followed from its highest place, so that no climb is cut in two by the seam.
    std::size_t start = 0;
    for (std::size_t i = 0; in.curve.closed() && i < count; ++i)
        start = height(i) > height(start) ? i : start;

    std::vector<Stretch> climbs;
    Stretch climb{start, start, start};
    const auto rise = [&](const Stretch& stretch) {
        return height(stretch.last) - height(stretch.first);
    };
    double gained = 0;
    const auto finish = [&](std::size_t next) {
        if (rise(climb) > leastRise) {
            climbs.push_back({climb.first, climb.last, climb.last});
            gained += rise(climb);
        }
        climb = {next, next, next};
    };
    for (std::size_t k = 1; k < count + (in.curve.closed() ? 1 : 0); ++k) {
        const std::size_t i = (start + k) % count;
        if (height(i) > height(climb.last) + 1e-9)
            climb.last = i;
        else if (height(i) <= height(climb.first) + 1e-9
                 || height(i) < height(climb.last) - leastRise)
            finish(i);
    }
    finish(0);

    const bool backwards = !in.curve.closed() && height(count - 1) - height(0) > 0.75 * gained;
    for (const Stretch& stretch : climbs) {
        in.report("river-uphill", Severity::Warning, in.placeOf(stretch),
                  {CAMBER_TR("Problem", "Its water climbs %1 in %2."), in.figure(rise(stretch)),
                   in.figure(in.lengthOf(stretch))},
                  backwards ? Fix::Reverse : Fix::FlowDownhill);
    }
}

/// Seen from above.
double flatCurvature(const Station& station)
{
    const Vec3& along = station.tangent;
    const double run = std::hypot(along.x(), along.z());
    // A waterfall has no heading to turn.
    return run < 0.2 ? 0 : std::abs(along.cross(station.bend).y()) / (run * run * run);
}

/// By how much the water at each station lies over an earlier part of the river.
std::vector<double> selfOverlaps(const PathInspection& in, const std::vector<double>& halves)
{
    const double length = in.stations.back().distance;
    std::vector<std::size_t> cuts;
    Box box;
    for (std::size_t i = 0; i < halves.size(); ++i) {
        box.extend(in.stations[i].position);
        if (cuts.empty()
            || in.stations[i].distance - in.stations[cuts.back()].distance
                   >= std::max(halves[i] / 8, length / 4000))
            cuts.push_back(i);
    }
    // Sorted along the river's longer side, each cut need only meet those just after it.
    std::vector<std::size_t> sorted = cuts;
    const int axis = box.sizes().x() > box.sizes().z() ? 0 : 2;
    const auto key = [&](std::size_t index) { return in.stations[index].position[axis]; };
    std::ranges::sort(sorted, {}, key);
    std::vector<double> runs{0};
    for (std::size_t i = 1; i < halves.size(); ++i) {
        const Vec3 step = in.stations[i].position - in.stations[i - 1].position;
        runs.push_back(runs.back() + std::hypot(step.x(), step.z()));
    }

    const double widest = std::ranges::max(halves);
    const double upScale = in.toWorld.linear().col(1).norm();
    std::vector<double> overlaps(halves.size());
    for (auto a = sorted.begin(); a != sorted.end(); ++a) {
        for (auto b = a + 1; b != sorted.end() && key(*b) - key(*a) < halves[*a] + widest; ++b) {
            const Vec3 apart = in.stations[*a].position - in.stations[*b].position;
            const double reach = halves[*a] + halves[*b];
            const double along = std::abs(runs[*a] - runs[*b]);
            const double overlap = reach - std::hypot(apart.x(), apart.z());
            // Nearer along the river than half a turn, two cuts are simply neighbours.
            if (overlap < 0.02 * reach
                || (in.curve.closed() ? std::min(along, runs.back() - along) : along) < 2 * reach)
                continue;
            const std::size_t upper = apart.y() > 0 ? *a : *b;
            if (std::abs(apart.y()) <= upScale * in.baked.sampleDepth(in.stations[upper].offset))
                overlaps[std::max(*a, *b)] = std::max(overlaps[std::max(*a, *b)], overlap);
        }
    }
    for (std::size_t k = 1; k < cuts.size(); ++k) {
        std::fill(overlaps.begin() + static_cast<std::ptrdiff_t>(cuts[k - 1]) + 1,
                  overlaps.begin() + static_cast<std::ptrdiff_t>(cuts[k]),
                  std::min(overlaps[cuts[k - 1]], overlaps[cuts[k]]));
    }
    return overlaps;
}

void checkOverlap(const PathInspection& in)
{
    const double scale =
        std::sqrt(in.toWorld.linear().col(0).norm() * in.toWorld.linear().col(2).norm());
    std::vector<double> halves;
    halves.reserve(in.stations.size());
    for (const Station& station : in.stations)
        halves.push_back(scale * in.baked.sampleWidth(station.offset) / 2);

    // A fold counts for more than any overlap, so that it names the stretch that it causes.
    constexpr double folded = 1e12;
    std::vector<double> excess = selfOverlaps(in, halves);
    for (std::size_t i = 0; i < excess.size(); ++i) {
        if (const double tightness = flatCurvature(in.stations[i]) * halves[i]; tightness > 1.01)
            excess[i] = folded * tightness;
    }
    for (const Stretch& stretch : in.stretches(excess)) {
        const std::size_t worst = stretch.worst;
        in.report(
            "river-overlap", Severity::Warning, in.placeOf(stretch),
            excess[worst] > folded
                ? Message(CAMBER_TR("Problem", "Its inner bank folds over: it is %1 wide in a "
                                               "bend of radius %2."),
                          in.figure(2 * halves[worst]),
                          in.figure(1 / flatCurvature(in.stations[worst])))
                : Message(
                      CAMBER_TR("Problem", "Its water overlaps an earlier part of itself by %1."),
                      in.figure(excess[worst])));
    }
}

} // namespace

void checkRiver(const PathInspection& inspection)
{
    if (!inspection.hasWater())
        return;
    checkUphill(inspection);
    checkOverlap(inspection);
}

} // namespace camber
