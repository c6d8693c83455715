#include "core/scene/edits/linking.h"

#include "core/curve/api/curve_tools.h"
#include "core/curve/editing/handles.h"
#include "core/scene/edits/link_keeper.h"
#include "core/scene/edits/path_node_edits.h"
#include "core/scene/values/conventions.h"

#include <numeric>
#include <set>

namespace camber {
namespace {

CurvePoint3D pointOf(const Scene& scene, const PathPoint& point)
{
    return scene.node(point.path).as<Path>()->curve.point(point.index);
}

/// The index of the point at each of these parameters. One is inserted unless there is one within
/// `slack`.
std::vector<int> pointsAt(NodeEditor& editor, NodeId path, std::span<const double> places,
                          double slack)
{
    const Curve3D& curve = editor.scene().node(path).as<Path>()->curve;
    const auto lengths = [&] {
        Curve3D coarse = curve;
        coarse.setBakeInterval(1e9);
        return BakedCurve3D(coarse);
    };
    // Inserting a point changes parameters, but not offsets or positions.
    BakedCurve3D baked = lengths();
    std::vector<std::pair<double, Vec3>> wanted;
    for (const double at : places)
        wanted.emplace_back(baked.offsetAtParameter(at), positionAtParameter(curve, at));
    std::vector<int> indices(places.size());
    for (std::size_t round = 0; round <= places.size(); ++round) {
        std::map<int, double> cuts;
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const double at =
                refinedParameter(curve, baked.parameterAtOffset(wanted[i].first), wanted[i].second);
            const int segment = std::min(static_cast<int>(at), curve.segmentCount() - 1);
            const double before = wanted[i].first - baked.pointOffset(segment);
            const double after = baked.pointOffset(segment + 1) - wanted[i].first;
            indices[i] = (segment + (after < before ? 1 : 0)) % curve.pointCount();
            if (std::min(before, after) > slack + 2e-6 * baked.length() && at > segment
                && at < segment + 1)
                cuts.emplace(segment, at - segment);
        }
        if (cuts.empty())
            break;
        std::vector<SegmentCut> list;
        list.reserve(cuts.size());
        for (const auto& [segment, t] : cuts)
            list.push_back({segment, t});
        insertOnPath(editor, path, list);
        baked = lengths();
    }
    return indices;
}

/// Links points, and those that they are linked with among `junctions`, at the first one's place.
/// With `keepsShapes`, every end that is not in line becomes a corner.
void gather(NodeEditor& editor, std::span<const Junction> junctions, std::vector<PathPoint> points,
            int& freeNumber, bool keepsShapes)
{
    const Scene& scene = editor.scene();
    const std::size_t given = points.size();
    int number = 0;
    for (std::size_t i = 0; i < given; ++i) {
        for (const Junction& junction : std::ranges::equal_range(
                 junctions, pointOf(scene, points[i]).junction, {}, &Junction::number)) {
            if (std::ranges::count(junction.points, points[i]) == 0)
                continue;
            number = number > 0 ? number : junction.number;
            std::ranges::copy_if(
                junction.points, std::back_inserter(points),
                [&](const PathPoint& other) { return std::ranges::count(points, other) == 0; });
        }
    }
    const Junction junction{number > 0 ? number : freeNumber++, restingPlace(scene, points.front()),
                            points};
    for (const PathPoint& point : points) {
        setJunction(editor, point, junction.number);
        const std::optional<Vec3> local =
            placeWithin(restingToWorld(scene, point.path), junction.place);
        if (!local
            || (restingPlace(scene, point) - junction.place).norm()
                   <= 1e-9 * (1 + junction.place.norm()))
            continue;
        Curve3D& curve = editor.node(point.path).as<Path>()->curve;
        curve.setPointPosition(point.index, *local);
        refreshAutoAround(curve, point.index);
    }
    const bool allEnd = std::ranges::all_of(
        points, [&](const PathPoint& point) { return isOpenEnd(scene, point); });
    for (const PathPoint& point : std::span(points).first(given)) {
        // Where all end, any other may come first in the tree, and so be the parent.
        const PathPoint& other = points[point == points.front() ? 1 : 0];
        const auto parent =
            parentOf(scene, allEnd ? Junction{0, junction.place, {other, point}} : junction, point);
        CurvePoint3D own = pointOf(scene, point);
        if (parent
            && (keepsShapes ? parent->angle > radians(0.01)
                            : parent->angle > widestBranch && own.mode != HandleMode::Auto)) {
            own.mode = HandleMode::Free;
            editor.node(point.path).as<Path>()->curve.setPoint(point.index, own);
        }
    }
}

/// The meetings that are in one place, as lists of their indices in rising order.
std::vector<std::vector<std::size_t>> groupsOf(const Scene& scene,
                                               std::span<const Meeting> meetings)
{
    std::vector<std::size_t> order(meetings.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::size_t> leader = order;
    const auto leaderOf = [&](std::size_t i) {
        while (leader[i] != i)
            i = leader[i];
        return i;
    };
    const auto unite = [&](std::size_t a, std::size_t b) {
        leader[std::max(leaderOf(a), leaderOf(b))] = std::min(leaderOf(a), leaderOf(b));
    };
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return meetings[i].place.x(); });
    std::map<std::pair<NodeId, double>, std::size_t> users;
    for (auto a = order.begin(); a != order.end(); ++a) {
        const Meeting& own = meetings[*a];
        const int dimension = scene.node(own.on.path).dimension();
        const double reach = 2 * touchingDistance * eyeUnits(dimension);
        for (auto b = a + 1; b != order.end() && meetings[*b].place.x() - own.place.x() <= reach;
             ++b) {
            if ((meetings[*b].place - own.place).norm() <= reach
                && scene.node(meetings[*b].on.path).dimension() == dimension)
                unite(*a, *b);
        }
        for (const PathPlace& place : {own.on, own.other})
            unite(*a, users.try_emplace({place.path, place.at}, *a).first->second);
    }
    std::vector<std::vector<std::size_t>> groups(meetings.size());
    for (std::size_t i = 0; i < meetings.size(); ++i)
        groups[leaderOf(i)].push_back(i);
    std::erase_if(groups, [](const auto& group) { return group.empty(); });
    return groups;
}

} // namespace

void setJunction(NodeEditor& editor, const PathPoint& point, int number)
{
    CurvePoint3D own = pointOf(editor.scene(), point);
    own.junction = number;
    editor.node(point.path).as<Path>()->curve.setPoint(point.index, own);
}

int linkPoint(NodeEditor& editor, PathPoint point, const PathPlace& target)
{
    const Scene& scene = editor.scene();
    const bool own = point.path == target.path;
    const std::vector<int> indices =
        pointsAt(editor, target.path,
                 own ? std::vector{target.at, double(point.index)} : std::vector{target.at}, 0);
    point.index = own ? indices.back() : point.index;
    int number = freeJunctionNumber(scene);
    if (const PathPoint other{target.path, indices.front()}; other != point)
        gather(editor, findJunctions(scene), {other, point}, number, false);
    return point.index;
}

void linkMeetings(NodeEditor& editor, std::span<const NodeId> paths)
{
    const Scene& scene = editor.scene();
    const std::vector<Meeting> meetings = findMeetings(scene, paths);
    const auto isEnd = [&](const PathPlace& place) {
        return place.at == std::floor(place.at)
               && isOpenEnd(scene, {place.path, static_cast<int>(place.at)});
    };
    // For each group, the paths that go through it and then the ends, with the index of each among
    // its path's places.
    std::vector<std::vector<PathPoint>> groups;
    std::map<NodeId, std::vector<double>> places;
    for (const std::vector<std::size_t>& group : groupsOf(scene, meetings)) {
        std::vector<PathPlace> members;
        for (const std::size_t index : group) {
            for (const PathPlace& place : {meetings[index].on, meetings[index].other}) {
                const auto same = std::ranges::find_if(members, [&](const PathPlace& other) {
                    return other.path == place.path && std::abs(other.at - place.at) < 0.5;
                });
                if (same == members.end())
                    members.push_back(place);
                else if (isEnd(place))
                    *same = place;
            }
        }
        std::ranges::stable_partition(members,
                                      [&](const PathPlace& place) { return !isEnd(place); });
        groups.emplace_back();
        for (const PathPlace& place : members) {
            groups.back().push_back({place.path, static_cast<int>(places[place.path].size())});
            places[place.path].push_back(place.at);
        }
    }
    std::map<NodeId, std::vector<int>> indices;
    for (const auto& [path, list] : places)
        indices[path] = pointsAt(editor, path, list, 0.04 * eyeUnits(scene.node(path).dimension()));
    const std::vector<Junction> junctions = findJunctions(scene);
    int number = freeJunctionNumber(scene);
    for (const std::vector<PathPoint>& group : groups) {
        std::vector<PathPoint> points;
        for (const auto& [path, place] : group) {
            if (const PathPoint point{path, indices[path][place]};
                std::ranges::count(points, point) == 0)
                points.push_back(point);
        }
        const auto hasAll = [&](const Junction& junction) {
            return std::ranges::all_of(points, [&](const PathPoint& point) {
                return std::ranges::count(junction.points, point) > 0;
            });
        };
        if (points.size() > 1
            && std::ranges::none_of(
                std::ranges::equal_range(junctions, pointOf(scene, points.front()).junction, {},
                                         &Junction::number),
                hasAll))
            gather(editor, junctions, points, number, true);
    }
}

void renumberCopies(NodeEditor& editor, std::span<const NodeId> added)
{
    const Scene& scene = editor.scene();
    const std::set<NodeId> isNew(added.begin(), added.end());
    const auto hasTwins = [&](const Junction& junction) {
        for (const PathPoint& copy : junction.points) {
            const auto isOriginal = [&](const PathPoint& old) {
                return !isNew.contains(old.path) && old.index == copy.index
                       && pointOf(scene, old) == pointOf(scene, copy)
                       && scene.node(old.path).as<Path>()->curve
                              == scene.node(copy.path).as<Path>()->curve;
            };
            if (isNew.contains(copy.path) && std::ranges::any_of(junction.points, isOriginal))
                return true;
        }
        return false;
    };
    if (std::ranges::none_of(findJunctions(scene), hasTwins))
        return;
    std::map<int, int> numbers;
    const int first = freeJunctionNumber(scene);
    for (const NodeId id : isNew) {
        for (PathPoint point{id}; scene.node(id).as<Path>()
                                  && point.index < scene.node(id).as<Path>()->curve.pointCount();
             ++point.index) {
            if (const int old = pointOf(scene, point).junction; old > 0)
                setJunction(editor, point,
                            numbers.try_emplace(old, first + static_cast<int>(numbers.size()))
                                .first->second);
        }
    }
}

} // namespace camber
