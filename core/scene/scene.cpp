#include "core/scene/scene.h"

#include "core/curve/api/curve_tools.h"
#include "core/scene/node_names.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"

#include <algorithm>
#include <unordered_set>

namespace camber {
namespace {

struct SceneTotals {
    std::ptrdiff_t channels = 0; ///< The most on one path.
    int depth = 0;
    int points = 0;
    std::int64_t samples = 0;
    std::size_t listItems = 0;
    // What the waves add when they run.
    double copiedNodes = 0;
    double copiedSamples = 0;
    bool inRange = true;

    void check(const Vec3& vector)
    {
        inRange = inRange && (vector.array().abs() <= limits::coordinate).all();
    }
};

std::size_t listItemsOf(const Node& node)
{
    std::size_t count = node.silenced.size();
    if (const Path* path = node.as<Path>())
        count += path->curve.markers().size();
    if (const auto* settings = node.as<SceneSettings>())
        count += settings->exports.size();
    if (const auto* animation = node.as<Animation>()) {
        for (const Track& track : animation->tracks)
            count += 1 + track.keys.size();
    }
    return count;
}

void addUp(const Scene& scene, const Node& node, int depth, double copies, SceneTotals& totals)
{
    if (const Follower* follower = node.as<Follower>())
        copies *= follower->count;
    totals.copiedNodes += copies - 1;
    if (node.as<Path>() && copies > 1)
        totals.copiedSamples += (copies - 1) * double(estimateSampleCount(scene.curveOf(node.id)));

    totals.depth = std::max(totals.depth, depth);
    totals.listItems += listItemsOf(node);
    for (const Vec3* vector : {&node.position, &node.rotation, &node.scale})
        totals.check(*vector);
    if (node.type == NodeType::WaypointPath3D) {
        totals.samples += estimateSampleCount(scene.curveOf(node.id));
    } else if (const Path* path = node.as<Path>()) {
        totals.points += path->curve.pointCount();
        totals.channels = std::max(totals.channels, std::ssize(path->curve.channels()));
        totals.samples += estimateSampleCount(path->curve);
        for (int i = 0; i < path->curve.pointCount(); ++i) {
            const CurvePoint3D& point = path->curve.point(i);
            for (const Vec3* vector : {&point.position, &point.in, &point.out})
                totals.check(*vector);
            totals.check({point.tilt, point.width, point.depth});
        }
    }
    for (const NodeId child : node.children)
        addUp(scene, scene.node(child), depth + 1, copies, totals);
}

} // namespace

Scene::Scene()
{
    m_nodes[NodeId::Root].data = SceneSettings{};
}

NodeId Scene::add(NodeId parent, Node node, int index)
{
    const NodeId id{m_nextId++};
    node.id = id;
    node.parent = parent;
    node.children.clear();
    m_nodes.emplace(id, std::move(node));
    std::vector<NodeId>& siblings = m_nodes.at(parent).children;
    siblings.insert(index < 0 ? siblings.end() : siblings.begin() + index, id);
    return id;
}

void Scene::put(NodeId id, std::optional<Node> node)
{
    if (id < NodeId{firstCopyId})
        m_nextId = std::max(m_nextId, static_cast<std::uint32_t>(id) + 1);
    if (node)
        m_nodes.insert_or_assign(id, std::move(*node));
    else
        m_nodes.erase(id);
}

std::string Scene::pathOf(NodeId id) const
{
    const Node& self = node(id);
    return self.parent == NodeId::Root ? self.name : pathOf(self.parent) + '/' + self.name;
}

std::optional<NodeId> Scene::find(std::string_view path, NodeId from) const
{
    return NodeFinder(*this).find(path, from);
}

std::string Scene::freeName(NodeId parent, std::string_view wanted, NodeId self) const
{
    std::unordered_set<std::string_view> names;
    for (const NodeId child : node(parent).children) {
        if (child != self)
            names.insert(node(child).name);
    }
    int lowest = 0;
    return uniqueName(
        legalName(wanted), [&](const std::string& name) { return names.contains(name); }, lowest);
}

int Scene::indexInParent(NodeId id) const
{
    const std::vector<NodeId>& siblings = node(node(id).parent).children;
    return static_cast<int>(std::ranges::find(siblings, id) - siblings.begin());
}

bool Scene::isWithin(NodeId id, NodeId ancestor) const
{
    while (id != ancestor && id != NodeId::Root)
        id = node(id).parent;
    return id == ancestor;
}

int Scene::mainDimension() const
{
    int balance = 0;
    forEach([&](const Node& each) {
        if (!each.as<Animation>() && node(each.parent).type != NodeType::Sweep3D
            && node(each.parent).type != NodeType::Repeat3D)
            balance += each.dimension() == 2 ? 1 : -1;
    });
    return balance > 0 ? 2 : 3;
}

bool Scene::isWaypoint(NodeId id) const
{
    const Node& self = node(id);
    return node(self.parent).type == NodeType::WaypointPath3D && !self.as<Follower>()
           && !self.as<Animation>() && !self.along() && !showsLevel(self);
}

std::vector<NodeId> Scene::waypointsOf(NodeId path) const
{
    std::vector<NodeId> waypoints = node(path).children;
    std::erase_if(waypoints, [&](NodeId child) { return !isWaypoint(child); });
    return waypoints;
}

bool Scene::followsPath(NodeId id) const
{
    const Node& self = node(id);
    const Node& parent = node(self.parent);
    return self.as<Follower>() && parent.as<Path>() && parent.dimension() == self.dimension();
}

std::optional<NodeId> Scene::pathAlong(NodeId id) const
{
    const Node& self = node(id);
    const Node& parent = node(self.parent);
    if (self.as<Bridge>())
        return parent.type == NodeType::Sweep3D ? pathAlong(parent.id) : std::nullopt;
    const bool fits = parent.as<Path>() && parent.dimension() == self.dimension() && self.along();
    return fits ? std::optional(parent.id) : std::nullopt;
}

bool Scene::isTemplate(NodeId id) const
{
    const Node& self = node(id);
    if (self.as<Bridge>() || self.as<ExtraMaterial>()
        || (self.type == NodeType::Path2D && node(self.parent).type == NodeType::Sweep3D))
        return true;
    for (id = self.parent; id != NodeId::Root; id = node(id).parent) {
        if (node(id).as<Repeat>())
            return true;
    }
    return false;
}

bool Scene::usesWidths(NodeId path) const
{
    return typeInfo(node(path)).hasWidth
           || std::ranges::any_of(node(path).children, [&](NodeId id) {
                  const Node& child = node(id);
                  return child.along()
                         && (child.along()->fromEdge
                             || (child.as<Sweep>() && child.as<Sweep>()->pointWidths));
              });
}

bool Scene::isCarried(NodeId id) const
{
    const NodeId parent = node(id).parent;
    return parent != NodeId::Root && (followsPath(parent) || isCarried(parent));
}

Curve3D Scene::curveOf(NodeId path) const
{
    const Path& data = *node(path).as<Path>();
    Curve3D curve = data.curve;
    if (node(path).type == NodeType::WaypointPath3D) {
        std::vector<Vec3> positions;
        const std::vector<NodeId> waypoints = waypointsOf(path);
        positions.reserve(waypoints.size());
        for (const NodeId waypoint : waypoints)
            positions.push_back(node(waypoint).position);
        if (data.smooth) {
            curve.setSmoothPoints(positions, curve.closed());
            if (data.centripetal)
                smoothWaypoints(curve, true);
        } else {
            curve.clearMarkers(); // Or each new point would move them.
            for (const Vec3& position : positions)
                curve.addPoint({.position = position});
            setMarkers(curve, data.curve.markers());
        }
        for (int i = 0; i < std::ssize(waypoints); ++i) {
            for (const auto& [name, value] : node(waypoints[i]).channels) {
                curve.setPointChannel(i, name, value);
                if (std::ssize(curve.channels()) > channelLimit)
                    curve.setPointChannel(i, name, std::nullopt);
            }
        }
    }
    return curve;
}

Result<> Scene::checkLimits() const
{
    SceneTotals totals;
    addUp(*this, root(), 0, 1, totals);
    if (nodeCount() > limits::nodes || totals.points > limits::points)
        return Error{tooManyPoints()};
    if (nodeCount() + totals.copiedNodes > limits::nodes) {
        return Error{{CAMBER_TR("Scene", "With the copies of its waves, the scene would have more "
                                         "than the limit of %1 nodes."),
                      limits::nodes}};
    }
    if (totals.channels > channelLimit) {
        return Error{
            {CAMBER_TR("Load", "The path has more than the limit of %1 channels."), channelLimit}};
    }
    if (totals.depth > limits::nodeDepth)
        return Error{{CAMBER_TR("Scene", "Nodes nest at most %1 deep."), limits::nodeDepth}};
    if (totals.listItems > limits::listItems)
        return Error{tooManyListItems()};
    if (!totals.inRange)
        return Error{{CAMBER_TR("Scene", "Coordinates must lie within ±%1."), limits::coordinate}};
    return checkSampleCount(totals.samples + static_cast<std::int64_t>(totals.copiedSamples));
}

} // namespace camber
