#include "core/formats/levels/godot/mapping/node_settings.h"

#include "core/scene/nodes/node_types.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace camber::godot {
namespace {

struct Naming {
    NodeType type;
    std::string_view inGodot4;
    std::string_view inGodot3;
};

constexpr std::size_t importedTypes = 6; ///< The first of these.
constexpr std::array<Naming, 18> namings{{
    {NodeType::Path3D, "Path3D", "Path"},
    {NodeType::Path2D, "Path2D", "Path2D"},
    {NodeType::PathFollow3D, "PathFollow3D", "PathFollow"},
    {NodeType::PathFollow2D, "PathFollow2D", "PathFollow2D"},
    {NodeType::Camera3D, "Camera3D", "Camera"},
    {NodeType::Camera2D, "Camera2D", "Camera2D"},
    {NodeType::Node3D, "Node3D", "Spatial"},
    {NodeType::Node2D, "Node2D", "Node2D"},
    {NodeType::StaticBody3D, "StaticBody3D", "StaticBody"},
    {NodeType::AnimatableBody3D, "AnimatableBody3D", "KinematicBody"},
    {NodeType::RigidBody3D, "RigidBody3D", "RigidBody"},
    {NodeType::CharacterBody3D, "CharacterBody3D", "KinematicBody"},
    {NodeType::Area3D, "Area3D", "Area"},
    {NodeType::StaticBody2D, "StaticBody2D", "StaticBody2D"},
    {NodeType::AnimatableBody2D, "AnimatableBody2D", "KinematicBody2D"},
    {NodeType::RigidBody2D, "RigidBody2D", "RigidBody2D"},
    {NodeType::CharacterBody2D, "CharacterBody2D", "KinematicBody2D"},
    {NodeType::Area2D, "Area2D", "Area2D"},
}};

// Godot's numbers for the two rotation modes whose names mean the opposite of Camber's.
constexpr int godotXyz = 3;
constexpr int godotOriented = 4;

Vec2 turned(const Vec2& vector, double angle)
{
    if (angle == 0)
        return vector;
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    return {tidy(cosine * vector.x() - sine * vector.y()),
            tidy(sine * vector.x() + cosine * vector.y())};
}

void addFollower(const Node& node, const Context& context, Settings& settings)
{
    const Follower& follower = *node.as<Follower>();
    const Dialect dialect = context.dialect;
    const RotationMode mode = follower.rotationMode;
    const bool flat = node.dimension() == 2;
    Vec2 offset(context.facesBack ? -follower.hOffset : follower.hOffset, follower.vOffset);
    if (flat && follower.rotates)
        offset.y() += follower.sideOffset;
    else if (flat) // Godot then moves it along the path's axes, not its own.
        offset = turned(offset, node.rotation.z());

    settings.push_back(
        {dialect.name("progress", "offset"), realText(follower.progress), "0.0", "progress"});
    settings.push_back({"h_offset", realText(offset.x()), "0.0", "hOffset"});
    settings.push_back({"v_offset", realText(offset.y()), "0.0", "vOffset"});
    if (flat) {
        settings.push_back(
            {dialect.name("rotates", "rotate"), boolText(follower.rotates), "true", "rotates"});
    } else {
        // Only Godot 3's Oriented gives a rotation that does not depend on how it got there.
        const bool oriented = mode == RotationMode::Oriented;
        const int number = mode < RotationMode::XYZ      ? static_cast<int>(mode)
                           : oriented && !dialect.godot3 ? godotXyz
                                                         : godotOriented;
        settings.push_back(
            {"rotation_mode", std::to_string(number), std::to_string(godotXyz), "rotationMode",
             !dialect.godot3 || mode < RotationMode::XYZ || (oriented && context.upVectors)});
    }
    settings.push_back({"cubic_interp", boolText(follower.cubicInterp), "true", "cubicInterp"});
    settings.push_back({"loop", boolText(follower.endMode == EndMode::Loop), "true", "endMode",
                        follower.endMode != EndMode::PingPong});
    if (!flat && !dialect.godot3) {
        const bool tilts =
            follower.tiltEnabled && mode != RotationMode::Y && mode != RotationMode::XY;
        settings.push_back({"tilt_enabled", boolText(tilts), "true", "tiltEnabled",
                            tilts == follower.tiltEnabled});
    }
}

void readFollower(Fields& fields, Node& node, Context& context)
{
    Follower& follower = *node.as<Follower>();
    const Dialect dialect = context.dialect;
    // Either may be a script's variable, in the Godot that calls the progress by the other name.
    if (const Field own = fields.find("progress"); own && !own.section->file->dialect().godot3)
        follower.progress = fields.number("progress", 0);
    else if (dialect.godot3 || toNumber(fields.find("offset").value))
        follower.progress = fields.number("offset", 0);
    follower.cubicInterp = fields.flag("cubic_interp", true);
    follower.endMode = fields.flag("loop", true) ? EndMode::Loop : EndMode::Stop;
    Vec2 offset(fields.number("h_offset", 0), fields.number("v_offset", 0));
    if (node.dimension() == 2) {
        follower.rotates = fields.flag("rotates", fields.flag("rotate", true));
        if (!follower.rotates)
            offset = turned(offset, -node.rotation.z());
    } else {
        const double number = fields.number("rotation_mode", godotXyz);
        if (number < 0 || number > godotOriented || number != std::floor(number)) {
            fields.refuse(fields.find("rotation_mode"),
                          CAMBER_TR("Godot", "\"rotation_mode\" must be 0, 1, 2, 3 or 4."));
            return;
        }
        const bool level = number == godotOriented && !(dialect.godot3 && context.upVectors);
        follower.rotationMode = number < godotXyz ? static_cast<RotationMode>(int(number))
                                : level           ? RotationMode::XYZ
                                                  : RotationMode::Oriented;
        follower.tiltEnabled = fields.flag("tilt_enabled", !(dialect.godot3 && level));
        context.facesBack = dialect.godot3 ? number == godotOriented
                                           : number > 0 && fields.flag("use_model_front", false);
    }
    follower.hOffset = context.facesBack ? 0 - offset.x() : offset.x();
    follower.vOffset = offset.y();
}

std::string colorText(Color color, Dialect dialect)
{
    if (color == Path().color)
        return dialect.list("Color", {0, 0, 0, 1}); // Which to Godot means its own.
    const auto part = [](int byte) { return tidy(byte / 255.0, 6); };
    return dialect.list("Color",
                        {part(color.red), part(color.green), part(color.blue), part(color.alpha)});
}

void readColor(Fields& fields, Path& path)
{
    const std::vector<double> parts =
        toNumbers(fields.find("debug_custom_color").value).value_or(std::vector<double>());
    if (parts.size() != 4 || parts[0] + parts[1] + parts[2] == 0)
        return;
    const auto part = [&](int i) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(parts[i], 0.0, 1.0)));
    };
    path.color = {part(0), part(1), part(2), part(3)};
}

/// The full size of a box in 3D or, with z = 0, a rectangle.
std::optional<Vec3> boxSize(Fields& fields, std::string_view type)
{
    const auto vector = [&](std::string_view key, int count, double fallback) {
        const std::vector<double> n = fields.numbers(key, std::vector(count, fallback));
        return Vec3(n[0], n[1], count == 3 ? n[2] : 0);
    };
    const int count = type == "RectangleShape2D" ? 2 : 3;
    if (type == "CubeMesh")
        return vector("size", 3, 2);
    if (type == "BoxShape" || ((type == "BoxShape3D" || count == 2) && fields.find("extents")))
        return Vec3(2 * vector("extents", count, 1));
    if (type == "BoxShape3D" || type == "BoxMesh" || count == 2)
        return vector("size", count, count == 2 ? 20 : 1);
    return std::nullopt;
}

} // namespace

Context contextOf(const Node& node, const Node& parent, Dialect dialect)
{
    const Path* path = parent.as<Path>();
    return {.dialect = dialect,
            .facesBack = dialect.godot3 && node.type == NodeType::PathFollow3D
                         && node.as<Follower>()->rotationMode >= RotationMode::XYZ,
            .upVectors = path && path->curve.upVectorEnabled(),
            .inBody = parent.as<Body>() && parent.dimension() == node.dimension()};
}

std::optional<NodeType> typeFromGodot(std::string_view type)
{
    for (const Naming& naming : std::span(namings).first(importedTypes)) {
        if (type == naming.inGodot4 || type == naming.inGodot3)
            return naming.type;
    }
    return std::nullopt;
}

NodeType plainTypeOf(const Node& node)
{
    if (node.as<Follower>() || node.as<Camera>())
        return node.type;
    if (node.as<Path>())
        return node.dimension() == 3 ? NodeType::Path3D : NodeType::Path2D;
    return node.dimension() == 3 ? NodeType::Node3D : NodeType::Node2D;
}

std::string godotTypeOf(const Node& node, const Context& context)
{
    if (context.isTemplate && (node.as<Shape>() || node.as<Body>()))
        return node.dimension() == 2 ? "Node2D" : context.dialect.name("Node3D", "Spatial");
    if (node.type == NodeType::Shape3D) {
        return (context.inBody ? "CollisionShape" : "MeshInstance")
               + context.dialect.name("3D", "");
    }
    if (node.type == NodeType::Shape2D && context.inBody)
        return "CollisionShape2D";
    const Naming& naming =
        *std::ranges::find(namings, node.as<Body>() ? node.type : plainTypeOf(node), &Naming::type);
    return context.dialect.name(naming.inGodot4, naming.inGodot3);
}

std::string godotName(std::string name)
{
    for (char& c : name) {
        if (static_cast<unsigned char>(c) < ' '
            || std::string_view(".:@/\"%").find(c) != std::string_view::npos)
            c = '_';
    }
    return name;
}

Settings settingsOf(const Node& node, const Context& context)
{
    const Dialect dialect = context.dialect;
    Settings settings{{"visible", boolText(node.visible), "true", "visible"}};
    if (node.as<Follower>()) {
        addFollower(node, context, settings);
    } else if (const Path* path = node.as<Path>();
               path && node.dimension() == 3 && !dialect.godot3) {
        const Color color = path->color;
        settings.push_back({"debug_custom_color", colorText(color, dialect),
                            colorText(Path().color, dialect), "color",
                            color.red + color.green + color.blue > 0});
    } else if (node.as<Camera>()) {
        addCameraSettings(node, context, settings);
    } else if (const Body* body = node.as<Body>(); body && !context.isTemplate) {
        settings.push_back({"collision_layer", std::to_string(body->collisionLayer), "1"});
        // With it on, Godot does not move the body when its parent moves.
        if (body->kind == BodyKind::Animatable && !dialect.godot3)
            settings.push_back({"sync_to_physics", "false", "true"});
    }
    return settings;
}

void readSettings(Fields& fields, Node& node, Context& context)
{
    node.visible = fields.flag("visible", true);
    context.facesBack = false;
    if (node.as<Follower>())
        readFollower(fields, node, context);
    else if (node.type == NodeType::Path3D)
        readColor(fields, *node.as<Path>());
    else if (node.as<Camera>())
        readCameraSettings(fields, node, context);
}

bool keepsRotation(const Node& follower, Dialect dialect)
{
    const Follower& data = *follower.as<Follower>();
    return follower.dimension() == 2 ? !data.rotates
                                     : dialect.godot3 && data.rotationMode == RotationMode::None;
}

std::optional<HeldResource> shapeResource(const Node& node, const Context& context)
{
    const Shape* shape = node.as<Shape>();
    const bool flat = node.dimension() == 2;
    if (!shape || (flat && !context.inBody) || context.isTemplate)
        return std::nullopt;
    const Dialect dialect = context.dialect;
    const bool solid = context.inBody;
    const std::string suffix = flat ? "Shape2D" : solid ? dialect.name("Shape3D", "Shape") : "Mesh";
    HeldResource held{solid ? "shape" : "mesh"};
    const auto add = [&](const char* key, double value) {
        held.settings.push_back({key, realText(value)});
    };
    if (shape->kind == ShapeKind::Sphere) {
        held.type = flat ? "Circle" : "Sphere";
        add("radius", shape->radius);
        if (!solid)
            add("height", 2 * shape->radius);
    } else if (shape->kind == ShapeKind::Capsule && (flat || !dialect.godot3)) {
        held.type = "Capsule";
        add("radius", shape->radius);
        add("height", std::max(0.0, shape->height - (dialect.godot3 ? 2 * shape->radius : 0)));
    } else if (shape->kind != ShapeKind::Cuboid && !flat) {
        held.type = "Cylinder";
        add(solid ? "radius" : "top_radius", shape->radius);
        if (!solid)
            add("bottom_radius", shape->radius);
        add("height", shape->height);
    } else {
        held.type = flat ? "Rectangle" : !solid && dialect.godot3 ? "Cube" : "Box";
        const bool halved = solid && dialect.godot3;
        const Vec3 size = shape->extent() * (halved ? 0.5 : 1);
        const std::vector<double> numbers(size.data(), size.data() + node.dimension());
        held.settings.push_back(
            {halved ? "extents" : "size", dialect.list(flat ? "Vector2" : "Vector3", numbers)});
    }
    held.type += suffix;
    return held;
}

std::optional<Vec3> boxSizeOf(const TreeNode& source, Project& project)
{
    const Fields own(source.layers);
    const Section* resource =
        project.resource(own.find(source.type.starts_with("Collision") ? "shape" : "mesh"));
    Fields fields({resource});
    const std::optional<Vec3> size =
        resource ? boxSize(fields, resourceType(*resource)) : std::nullopt;
    return size && !fields.error() ? std::optional<Vec3>(size->cwiseAbs()) : std::nullopt;
}

} // namespace camber::godot
