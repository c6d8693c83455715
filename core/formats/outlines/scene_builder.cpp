#include "core/formats/outlines/scene_builder.h"

#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

constexpr double fewestSamples = 50;
constexpr double mostSamples = 400'000;

/// The least of 1, 2 and 5 times a power of ten that is not below `value`.
double roundedUp(double value)
{
    const int exponent = static_cast<int>(std::floor(std::log10(value)));
    const double power = std::pow(10.0, std::abs(exponent));
    double result = 0;
    for (const double digit : {1, 2, 5, 10}) {
        if (result < value)
            result = exponent < 0 ? digit / power : digit * power;
    }
    return result;
}

struct ControlPolygon {
    double length = 0; ///< Never less than the curve's.
    bool curved = false;
};

ControlPolygon controlPolygonOf(const Curve3D& curve)
{
    ControlPolygon polygon;
    for (int i = 0; i < curve.segmentCount(); ++i) {
        const CurvePoint3D& from = curve.point(i);
        const CurvePoint3D& to = curve.point((i + 1) % curve.pointCount());
        const double handles = from.out.norm() + to.in.norm();
        polygon.length += handles + (to.position + to.in - from.position - from.out).norm();
        polygon.curved = polygon.curved || handles > 0;
    }
    return polygon;
}

} // namespace

Message coordinatesTooLarge()
{
    return {CAMBER_TR("Formats", "Coordinates must lie within ±%1."), limits::coordinate};
}

Result<Node> makePathNode(int dimension, std::span<const CurvePoint3D> points, bool closed)
{
    if (std::ssize(points) > limits::points)
        return Error{tooManyPoints()};
    Node node = typeInfo(dimension == 2 ? NodeType::Path2D : NodeType::Path3D).defaults;
    Curve3D& curve = node.as<Path>()->curve;
    curve.setClosed(closed);
    const auto inRange = [](const Vec3& v) {
        return (v.array().abs() <= limits::coordinate).all();
    };
    for (const CurvePoint3D& point : points) {
        if (!inRange(point.position) || !inRange(point.in) || !inRange(point.out)
            || !curve.addPoint(point))
            return Error{coordinatesTooLarge()};
    }
    return node;
}

double intervalFor(const Curve3D& curve)
{
    const auto [length, curved] = controlPolygonOf(curve);
    if (curved && length < fewestSamples * curve.bakeInterval())
        return roundedUp(std::max(length / fewestSamples / 2, limits::smallestInterval));
    return length / mostSamples > curve.bakeInterval()
               ? std::min(roundedUp(length / mostSamples), limits::coordinate)
               : curve.bakeInterval();
}

BakedCurve3D coarseBake(Curve3D curve)
{
    curve.setBakeInterval(
        std::max(controlPolygonOf(curve).length / fewestSamples, limits::smallestInterval));
    return BakedCurve3D(curve);
}

Result<NodeId> SceneBuilder::add(ImportGroup* group, Node node, std::string_view fallback)
{
    const Path* path = node.as<Path>();
    m_points += path ? path->curve.pointCount() : 0;
    const NodeId parent = realise(group, node.dimension());
    if (m_points > limits::points || m_loaded.scene.nodeCount() >= limits::nodes)
        return Error{tooManyPoints()};
    node.visible = node.visible && !(group && group->hides);
    const NodeId id = addNamed(parent, std::move(node), fallback);
    if (m_loaded.scene.node(id).as<Path>())
        m_paths.push_back(id);
    return id;
}

void SceneBuilder::warn(Message message, TextPlace place)
{
    m_loaded.warnings.push_back({std::move(message), place});
}

void SceneBuilder::warnOf(const NameList& names, Text text)
{
    if (!names.empty())
        warn({text, names.text()});
}

NodeId SceneBuilder::realise(ImportGroup* group, int dimension)
{
    if (!group)
        return NodeId::Root;
    if (group->id)
        return *group->id;
    const NodeId parent = realise(group->parent, dimension);
    const bool visible = group->visible && !(group->parent && group->parent->hides);
    int depth = 0;
    for (NodeId id = parent; id != NodeId::Root; id = m_loaded.scene.node(id).parent)
        ++depth;
    // Leaves room for a path, its follower and what that carries.
    if (group->name.empty() || depth >= limits::nodeDepth - 4) {
        group->hides = !visible;
        return *(group->id = parent);
    }
    Node node = typeInfo(dimension == 2 ? NodeType::Node2D : NodeType::Node3D).defaults;
    node.name = group->name;
    node.visible = visible;
    return *(group->id = addNamed(parent, std::move(node), {}));
}

NodeId SceneBuilder::addNamed(NodeId parent, Node node, std::string_view fallback)
{
    Siblings& siblings = m_names[parent];
    std::string name = legalName(node.name.empty() ? fallback : node.name);
    if (const auto namesake = siblings.find(name); namesake != siblings.end()) {
        name = uniqueName(
            name, [&](const std::string& other) { return siblings.contains(other); },
            namesake->second);
    }
    siblings.emplace(name, 0);
    if (!node.name.empty() && name != node.name)
        m_renamed.add(node.name);
    node.name = std::move(name);
    return m_loaded.scene.add(parent, std::move(node));
}

void SceneBuilder::fitBakeIntervals()
{
    double total = 0;
    for (const NodeId id : m_paths) {
        Curve3D& curve = m_loaded.scene.node(id).as<Path>()->curve;
        total += controlPolygonOf(curve).length;
        curve.setBakeInterval(intervalFor(curve));
    }
    for (const NodeId id : m_paths) {
        Curve3D& curve = m_loaded.scene.node(id).as<Path>()->curve;
        if (total / mostSamples > curve.bakeInterval())
            curve.setBakeInterval(std::min(roundedUp(total / mostSamples), limits::coordinate));
    }
}

LoadedScene SceneBuilder::finish()
{
    warnOf(m_renamed,
           CAMBER_TR("Formats", "Renamed, since a name must differ from its siblings' and hold "
                                "no \"/\": %1."));
    return std::move(m_loaded);
}

} // namespace camber
