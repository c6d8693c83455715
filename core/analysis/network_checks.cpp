#include "core/analysis/network_checks.h"

#include "core/analysis/path_inspection.h"
#include "core/analysis/reachability.h"
#include "core/curve/editing/handles.h"
#include "core/scene/edits/link_keeper.h"
#include "core/scene/network/route_keeper.h"

#include <set>

namespace camber {
namespace {

class NetworkChecker {
public:
    NetworkChecker(const Scene& scene, const SceneCache& cache, std::vector<Problem>& problems)
        : m_scene(scene), m_cache(cache), m_problems(problems)
    {
    }

    void checkEnds()
    {
        for (const Meeting& miss : nearMisses(m_scene, m_cache)) {
            const std::string& other = m_scene.node(miss.on.path).name;
            const int dimension = m_scene.node(miss.on.path).dimension();
            warnAt(
                {miss.other.path, static_cast<int>(miss.other.at)}, "near-miss",
                miss.distance < 0.01 * eyeUnits(dimension)
                    ? Message(CAMBER_TR("Problem", "It ends on \"%1\", but is not linked to it."),
                              other)
                    : Message(
                          CAMBER_TR("Problem", "It misses \"%1\" by %2, and is not linked to it."),
                          other, lengthFigure(miss.distance, dimension)),
                Fix::LinkEnd);
        }
        // A wider angle is a side road.
        constexpr double plainlyMeant = radians(25);
        for (const Junction& junction : *m_cache.junctions()) {
            for (const PathPoint& point : junction.points) {
                const std::optional<BranchParent> parent = parentOf(m_scene, junction, point);
                if (parent && parent->angle >= PathInspection::leastCorner
                    && parent->angle < plainlyMeant
                    && !isCorner(m_cache.curve(point.path).point(point.index))) {
                    warnAt(point, "branch-kink",
                           {CAMBER_TR("Problem", "It leaves \"%1\" with a kink of %2."),
                            m_scene.node(parent->point.path).name, angleFigure(parent->angle)},
                           Fix::AlignBranch);
                }
            }
        }
        for (const PathPoint& point : m_cache.roadJunctions().failures())
            warnAt(point, "unbuilt-junction",
                   CAMBER_TR("Problem", "The roads that meet here overlap, because they do not "
                                        "part soon enough or are too steep."));
    }

    void checkParts(const Network& network)
    {
        const auto hasRoad = [&](NodeId path) { return roadWidth(m_scene, path, 1) > 0; };
        std::set<NodeId> told;
        for (const CutOffStep& cut : findCutOff(network, hasRoad)) {
            const Leg leg = network.legOf(cut.step);
            if (!told.insert(leg.path).second)
                continue;
            const double middle = (leg.from + leg.to) / 2;
            m_problems.push_back(
                {leg.path,
                 cut.isReached ? "no-exit" : "unreachable",
                 Severity::Warning,
                 cut.isReached
                     ? CAMBER_TR("Problem",
                                 "There is no way out of this part. Look at its one-way paths.")
                     : CAMBER_TR("Problem", "There is no way into this part. Look at its links and "
                                            "its one-way paths."),
                 {},
                 ProblemPlace{leg.path, middle, leg.from, leg.to,
                              m_cache.toWorld(leg.path) * m_cache.baked(leg.path).sample(middle)}});
        }
    }

    void checkRoute(const Network& network, const Node& route)
    {
        const FoundRoute found = findRoute(m_scene, m_cache, network, route);
        const Curve3D& stored = route.as<Path>()->curve;
        const BakedCurve3D wanted(found.curve);
        const BakedCurve3D& baked = m_cache.baked(route.id);
        // A level keeps its points in single precision.
        bool same = (stored.pointCount() == 0) == (found.curve.pointCount() == 0);
        for (int i = 0; same && i <= 200; ++i)
            same =
                (wanted.sample(wanted.length() * i / 200) - baked.sample(baked.length() * i / 200))
                    .norm()
                < 0.05 * eyeUnits(route.dimension());
        if (found.cutOff) {
            m_problems.push_back(
                {route.id,
                 "broken-route",
                 Severity::Error,
                 {CAMBER_TR("Problem", "There is no way along the paths to its stop \"%1\"."),
                  m_scene.node(*found.cutOff).name}});
        } else if (!same) {
            m_problems.push_back(
                {.node = route.id,
                 .rule = "broken-route",
                 .message = CAMBER_TR(
                     "Problem",
                     "Its paths were changed outside Camber, and it no longer follows them."),
                 .fix = Fix::FindRoute});
        }
    }

private:
    void warnAt(const PathPoint& point, std::string_view rule, Message message, Fix fix = Fix::None)
    {
        const double offset = m_cache.baked(point.path).pointOffset(point.index);
        m_problems.push_back({point.path,
                              rule,
                              Severity::Warning,
                              std::move(message),
                              {},
                              ProblemPlace{point.path, offset, offset, offset,
                                           restingPlace(m_scene, point), point.index},
                              fix});
    }

    const Scene& m_scene;
    const SceneCache& m_cache;
    std::vector<Problem>& m_problems;
};

} // namespace

std::vector<Meeting> nearMisses(const Scene& scene, const SceneCache& cache)
{
    constexpr double reach = 3;
    constexpr double height = 2;
    std::set<NodeId> networked;
    std::set<NodeId> roads;
    std::set<std::pair<NodeId, double>> linked;
    for (const Junction& junction : *cache.junctions()) {
        for (const PathPoint& point : junction.points) {
            networked.insert(point.path);
            linked.emplace(point.path, point.index);
        }
    }
    std::vector<NodeId> paths;
    scene.forEach([&](const Node& node) {
        const Path* path = node.as<Path>();
        if (isLinkable(scene, node))
            paths.push_back(node.id);
        if (path && roadWidth(scene, node.id, 1) > 0)
            roads.insert(node.id);
        // A number with no partner is of a link that was pulled apart in another editor.
        if (path
            && (path->oneWay || path->curve.point(0).junction > 0
                || path->curve.point(path->curve.pointCount() - 1).junction > 0))
            networked.insert(node.id);
        if (scene.followsPath(node.id) && node.as<Follower>()->atJunctions != AtJunctions::Stay)
            networked.insert(node.parent);
    });
    if (networked.empty() && roads.size() < 2)
        return {};
    std::vector<Meeting> misses;
    for (const Meeting& each : endsNearPaths(scene, paths, reach, height)) {
        const NodeId end = each.other.path;
        const bool belong =
            roads.contains(end) == roads.contains(each.on.path)
            && (roads.contains(end) || networked.contains(end) || networked.contains(each.on.path));
        if (!belong || linked.contains({end, each.other.at}) || end == each.on.path
            || scene.node(end).type != scene.node(each.on.path).type)
            continue;
        if (misses.empty() || misses.back().other.path != end
            || misses.back().other.at != each.other.at)
            misses.push_back(each);
        else if (each.distance < misses.back().distance)
            misses.back() = each;
    }
    return misses;
}

void checkNetwork(const Scene& scene, const SceneCache& cache, std::vector<Problem>& problems)
{
    NetworkChecker checker(scene, cache, problems);
    checker.checkEnds();
    const std::vector<NodeId> routes = routesOf(scene);
    if (cache.junctions()->empty() && routes.empty())
        return;
    const Network network(scene, cache);
    checker.checkParts(network);
    for (const NodeId route : routes)
        checker.checkRoute(network, scene.node(route));
}

} // namespace camber
