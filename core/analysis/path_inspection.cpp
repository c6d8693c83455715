#include "core/analysis/path_inspection.h"

namespace camber {

PathInspection::PathInspection(const Scene& whole, const SceneCache& derived, const Node& inspected,
                               int budget, std::vector<Problem>& found)
    : scene(whole), cache(derived), node(inspected), path(*node.as<Path>()),
      curve(cache.curve(node.id)), baked(cache.baked(node.id)), toWorld(cache.toWorld(node.id)),
      dimension(node.dimension()),
      stations(stationsAlong(curve, baked, toWorld, metres(spacing), budget)), problems(found)
{
}

double PathInspection::lengthOf(const Stretch& stretch) const
{
    return stations[stretch.last].distance - stations[stretch.first].distance
           + (stretch.last < stretch.first ? stations.back().distance : 0);
}

std::vector<Stretch> PathInspection::stretches(const std::vector<double>& excess) const
{
    const double gap = std::min(metres(1), stations.back().distance / 50);
    const auto adjoin = [&](std::size_t last, std::size_t next) {
        return after(last) == next || lengthOf({last, next}) < gap;
    };
    // Of places that are as bad but for rounding, the first is the worst.
    const auto worse = [&](std::size_t a, std::size_t b) {
        return excess[b] > excess[a] * (1 + 1e-6) ? b : a;
    };
    std::vector<Stretch> found;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        if (!(excess[i] > 0))
            continue;
        if (found.empty() || !adjoin(found.back().last, i))
            found.push_back({i, i, i});
        found.back().last = i;
        found.back().worst = worse(found.back().worst, i);
    }
    if (curve.closed() && found.size() > 1 && adjoin(found.back().last, found.front().first)) {
        found.front().first = found.back().first;
        found.front().worst = worse(found.front().worst, found.back().worst);
        found.pop_back();
    }
    return found;
}

ProblemPlace PathInspection::placeOf(const Stretch& stretch) const
{
    const Station& worst = stations[stretch.worst];
    return {node.id, worst.offset, stations[stretch.first].offset, stations[stretch.last].offset,
            worst.position};
}

ProblemPlace PathInspection::placeOfPoint(int point) const
{
    const double offset = baked.pointOffset(point);
    return {node.id, offset, offset, offset, toWorld * curve.point(point).position, point};
}

std::string PathInspection::obstacleName(NodeId id) const
{
    const Node& obstacle = scene.node(id);
    return cache.geometry(id).isBlock && obstacle.parent != NodeId::Root
               ? scene.node(obstacle.parent).name + '/' + obstacle.name
               : obstacle.name;
}

void PathInspection::report(std::string_view rule, Severity severity, const ProblemPlace& place,
                            Message message, Fix fix) const
{
    problems.push_back({node.id, rule, severity, std::move(message), {}, place, fix});
}

bool isCollapsed(const BakedCurve3D& baked, int segment, int dimension)
{
    const double length = baked.pointOffset(segment + 1) - baked.pointOffset(segment);
    return length <= std::min(dimension == 2 ? 0.02 : 0.001, 1e-4 * baked.length());
}

} // namespace camber
