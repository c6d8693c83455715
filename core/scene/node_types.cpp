#include "core/scene/node_types.h"

#include "core/load/conventions.h"
#include "core/scene/property_tables.h"

#include <algorithm>
#include <array>

namespace camber {
namespace {

Path defaultWaypointPath()
{
    Path path{.color = Color::rgb(0xf5b041)};
    path.curve.setClosed(true);
    return path;
}

Path defaultPath2D()
{
    Path path;
    path.curve.setBakeInterval(Curve2D().bakeInterval());
    return path;
}

Body defaultBody(BodyKind kind, int dimension)
{
    if (dimension == 3)
        return {.kind = kind};
    return {.kind = kind, .walkSpeed = 250, .jumpSpeed = 500, .gravity = Body::gravity2D};
}

std::vector<NodeTypeInfo> buildTypes()
{
    using enum NodeType;
    std::vector<NodeTypeInfo> types;
    const auto add = [&](NodeType type, std::string_view name, Text label, Text description,
                         decltype(Node::data) data = {}, PropertyTable table = {}) {
        assert(types.size() == static_cast<std::size_t>(type));
        const int dimension = dimensionOfType(name, 3);
        const std::size_t own = table.size();
        std::ranges::copy(nodeProperties(dimension), std::back_inserter(table));
        types.push_back({type, name, dimension, label, description, std::move(table), own,
                         Node{.type = type, .name = std::string(name), .data = std::move(data)}});
    };
    const Text group = CAMBER_TR("NodeType", "Holds other nodes and moves them together.");
    const Text path = CAMBER_TR("NodeType", "A Bézier curve for things to move along.");
    const Text follower = CAMBER_TR("NodeType", "Rides its parent path and carries its children.");
    const Text camera = CAMBER_TR("NodeType", "A view to look through or to ride.");
    const Text shape =
        CAMBER_TR("NodeType", "A simple form that stands in for a thing in the game.");

    const auto addBodies = [&](int dimension, std::array<std::string_view, 5> names) {
        auto name = names.begin();
        const auto body = [&](BodyKind kind, Text label, Text description) {
            add(static_cast<NodeType>(types.size()), *name++, label, description,
                defaultBody(kind, dimension), bodyProperties(kind, dimension));
        };
        body(BodyKind::Static, CAMBER_TR("NodeType", "Static Body"),
             CAMBER_TR("NodeType", "A floor or a wall, made of the shapes under it."));
        body(BodyKind::Animatable, CAMBER_TR("NodeType", "Animatable Body"),
             CAMBER_TR("NodeType", "A moving platform, which carries and pushes."));
        body(BodyKind::Rigid, CAMBER_TR("NodeType", "Rigid Body"),
             CAMBER_TR("NodeType", "Falls, tumbles and is pushed."));
        body(BodyKind::Character, CAMBER_TR("NodeType", "Character"),
             CAMBER_TR("NodeType", "Walks, jumps and rides platforms."));
        body(BodyKind::Area, CAMBER_TR("NodeType", "Area"),
             CAMBER_TR("NodeType", "Tells scripts when a body enters or leaves its shapes."));
    };

    add(Node3D, "Node3D", CAMBER_TR("NodeType", "Group"), group);
    add(Path3D, "Path3D", CAMBER_TR("NodeType", "Path"), path, Path{}, pathProperties(Path3D));
    add(WaypointPath3D, "WaypointPath3D", CAMBER_TR("NodeType", "Waypoint Path"),
        CAMBER_TR("NodeType", "A path through its children, in tree order."), defaultWaypointPath(),
        pathProperties(WaypointPath3D));
    add(River3D, "River3D", CAMBER_TR("NodeType", "River"),
        CAMBER_TR("NodeType", "A ribbon of water that can carve its bed."), Path{},
        pathProperties(River3D));
    add(PathFollow3D, "PathFollow3D", CAMBER_TR("NodeType", "Follower"), follower, Follower{},
        followerProperties(3));
    add(Camera3D, "Camera3D", CAMBER_TR("NodeType", "Camera"), camera, Camera{},
        cameraProperties(3));
    add(Shape3D, "Shape3D", CAMBER_TR("NodeType", "Shape"), shape, Shape{}, shapeProperties(3));
    add(Terrain3D, "Terrain3D", CAMBER_TR("NodeType", "Terrain"),
        CAMBER_TR("NodeType", "Ground from a heightmap, or generated hills."), Terrain{},
        terrainProperties());
    add(Backdrop3D, "Backdrop3D", CAMBER_TR("NodeType", "Backdrop"),
        CAMBER_TR("NodeType", "Your level's geometry, to see and snap to."), Backdrop{},
        backdropProperties());
    addBodies(3, {"StaticBody3D", "AnimatableBody3D", "RigidBody3D", "CharacterBody3D", "Area3D"});
    add(Node2D, "Node2D", CAMBER_TR("NodeType", "Group"), group);
    add(Path2D, "Path2D", CAMBER_TR("NodeType", "Path"), path, defaultPath2D(),
        pathProperties(Path2D));
    add(PathFollow2D, "PathFollow2D", CAMBER_TR("NodeType", "Follower"), follower, Follower{},
        followerProperties(2));
    add(Camera2D, "Camera2D", CAMBER_TR("NodeType", "Camera"), camera, Camera{},
        cameraProperties(2));
    add(Shape2D, "Shape2D", CAMBER_TR("NodeType", "Shape"), shape,
        Shape{.size = {32, 32, 0}, .radius = 16, .height = 64}, shapeProperties(2));
    add(Image2D, "Image2D", CAMBER_TR("NodeType", "Image"),
        CAMBER_TR("NodeType", "A picture to trace over, or a sprite."), Image{}, imageProperties());
    addBodies(2, {"StaticBody2D", "AnimatableBody2D", "RigidBody2D", "CharacterBody2D", "Area2D"});
    add(NodeType::Animation, "Animation", CAMBER_TR("NodeType", "Animation"),
        CAMBER_TR("NodeType",
                  "Changes other nodes' properties over time, by keys on the Timeline."),
        camber::Animation{}, animationProperties());
    return types;
}

} // namespace

std::span<const NodeTypeInfo> nodeTypes()
{
    static const std::vector<NodeTypeInfo> types = buildTypes();
    return types;
}

const NodeTypeInfo& typeInfo(NodeType type)
{
    assert(type != NodeType::Foreign);
    return nodeTypes()[static_cast<std::size_t>(type)];
}

const NodeTypeInfo* findType(std::string_view name)
{
    const auto found = std::ranges::find(nodeTypes(), name, &NodeTypeInfo::name);
    return found == nodeTypes().end() ? nullptr : &*found;
}

const NodeTypeInfo& typeInfo(const Node& node)
{
    if (const Foreign* foreign = node.as<Foreign>())
        return typeInfo(foreign->dimension == 2 ? NodeType::Node2D : NodeType::Node3D);
    return typeInfo(node.type);
}

std::string_view typeName(const Node& node)
{
    const Foreign* foreign = node.as<Foreign>();
    return foreign ? foreign->type : typeInfo(node.type).name;
}

const Property* findProperty(const Node& node, std::string_view key)
{
    const std::vector<Property>& table = typeInfo(node).properties;
    const auto found = std::ranges::find(table, key, &Property::key);
    return found == table.end() ? nullptr : &*found;
}

} // namespace camber
