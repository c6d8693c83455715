#pragma once

#include "core/curve/space.h"
#include "core/scene/color.h"

#include <camber/bezier_curve.h>
#include <camber/follower.h>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace camber {

/// Never reused within a scene. Root is the unseen parent of the top-level nodes.
enum class NodeId : std::uint32_t { Root = 0 };

enum class NodeType {
    Node3D,
    Path3D,
    WaypointPath3D,
    River3D,
    PathFollow3D,
    Camera3D,
    Shape3D,
    Terrain3D,
    Backdrop3D,
    Node2D,
    Path2D,
    PathFollow2D,
    Camera2D,
    Shape2D,
    Image2D,
    Foreign, ///< A type from a game or a later Camber.
};

/// A key that Camber does not use, kept so that it is saved again.
struct OtherKey {
    std::string key;
    std::string json;

    bool operator==(const OtherKey&) const = default;
};
using OtherKeys = std::vector<OtherKey>;

/// Every kind of path. A 2D curve has z = 0, which bakes to the same bits as a Curve2D.
/// A waypoint path keeps only its flags in `curve`: its points are its children.
struct Path {
    Curve3D curve;
    std::vector<OtherKeys> pointKeys; ///< Empty, or one for each point. See path_edits.h.
    Color color = Color::rgb(0x61a6fa);
    double lineWidth = 0;
    double heightAbove = 0;
    bool smooth = true; ///< Waypoint paths.
    bool carve = false; ///< Rivers.
    double bankWidth = 4;

    bool operator==(const Path&) const = default;
};

enum class ProcessCallback { Idle, Physics };

struct Follower {
    double progress = 0;
    double speed = TravelSettings{}.speed;
    EndMode endMode = TravelSettings{}.endMode;
    ProcessCallback processCallback = ProcessCallback::Idle;
    double hOffset = 0;
    double vOffset = 0;
    bool cubicInterp = FollowerSettings3D{}.cubicInterp;
    RotationMode rotationMode = FollowerSettings3D{}.rotationMode;
    bool tiltEnabled = FollowerSettings3D{}.tiltEnabled;
    bool rotates = FollowerSettings2D{}.rotates;
    double sideOffset = 0;

    [[nodiscard]] TravelSettings travel() const { return {.speed = speed, .endMode = endMode}; }
    bool operator==(const Follower&) const = default;
};

struct Camera {
    /// What a 2D camera shows from top to bottom at zoom 1, in pixels.
    static constexpr double height2D = 720;

    double fov = radians(60);
    double nearClip = 0.1;
    double farClip = 10000;
    double aspect = 16.0 / 9;
    double zoom = 1;

    bool operator==(const Camera&) const = default;
};

/// In 2D, Sphere is a circle, and Cylinder its outline from the side.
enum class ShapeKind { Cuboid, Sphere, Capsule, Cylinder };

struct Shape {
    ShapeKind kind = ShapeKind::Cuboid;
    Vec3 size = Vec3::Ones();
    double radius = 0.5;
    double height = 2;
    Color color = Color::rgb(0xd9dde3);

    /// The full size of the box around it.
    [[nodiscard]] Vec3 extent() const
    {
        if (kind == ShapeKind::Cuboid)
            return size;
        return {2 * radius, kind == ShapeKind::Sphere ? 2 * radius : height, 2 * radius};
    }
    bool operator==(const Shape&) const = default;
};

enum class HeightEncoding { Gray, TerrainRgb };

// File names are absolute here and relative in a saved scene, so that Save As and undo need not
// know about each other.

struct Terrain {
    std::string heightmap;
    Vec2 size = {512, 512};
    double heightScale = 60;
    double heightOffset = 0;
    int seed = 1;
    int rawColumns = 0;
    HeightEncoding encoding = HeightEncoding::Gray;

    bool operator==(const Terrain&) const = default;
};

enum class UpAxis { Y, Z };

struct Backdrop {
    std::string file;
    double unitScale = 1;
    UpAxis upAxis = UpAxis::Y;
    bool clip = false;
    double clipHeight = 3;

    bool operator==(const Backdrop&) const = default;
};

struct Image {
    std::string file;
    double opacity = 1;

    bool operator==(const Image&) const = default;
};

struct Foreign {
    std::string type;
    int dimension = 3;

    bool operator==(const Foreign&) const = default;
};

/// A plain value. A 2D node has z = 0, and turns about Z only.
struct Node {
    NodeId id = NodeId::Root;
    NodeId parent = NodeId::Root;
    std::vector<NodeId> children;

    NodeType type = NodeType::Node3D;
    std::string name;
    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero();
    Vec3 scale = Vec3::Ones();
    bool visible = true;
    bool locked = false;
    std::variant<std::monostate, Path, Follower, Camera, Shape, Terrain, Backdrop, Image, Foreign>
        data;
    OtherKeys otherKeys;
    OtherKeys otherProperties;

    /// The node's Path, Follower and so on, or null if it is of another kind.
    template <class Data>
    [[nodiscard]] const Data* as() const
    {
        return std::get_if<Data>(&data);
    }
    template <class Data>
    [[nodiscard]] Data* as()
    {
        return std::get_if<Data>(&data);
    }

    [[nodiscard]] int dimension() const;
    [[nodiscard]] Transform transform() const;
    /// Sets position, rotation and scale. Shear, which a node cannot hold, is dropped.
    void setTransform(const Transform& transform);

    bool operator==(const Node&) const = default;
};

} // namespace camber
