#pragma once

#include "core/curve/space.h"
#include "core/scene/color.h"
#include "core/scene/easing.h"

#include <camber/bezier_curve.h>
#include <camber/follower.h>

#include <cstdint>
#include <map>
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
    StaticBody3D,
    AnimatableBody3D,
    RigidBody3D,
    CharacterBody3D,
    Area3D,
    Node2D,
    Path2D,
    PathFollow2D,
    Camera2D,
    Shape2D,
    Image2D,
    StaticBody2D,
    AnimatableBody2D,
    RigidBody2D,
    CharacterBody2D,
    Area2D,
    Animation,
    Foreign, ///< A type from a game or a later Camber.
};

/// Of a property. An Integer is a whole double, a Choice its name in the file, and a File an
/// absolute name.
using Value = std::variant<bool, double, std::string, Vec2, Vec3, Color>;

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
    bool smooth = true;       ///< Waypoint paths.
    bool centripetal = false; ///< Smooth waypoint paths: tangents allow for uneven spacing.
    bool carve = false;       ///< Rivers.
    double bankWidth = 4;
    // The designer's limits. 0 is not checked.
    double minTurnRadius = 0;
    double maxSlope = 0;
    double minClearance = 0;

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
    double maxAcceleration = 0;
    double maxBraking = 0;
    double maxLateralAcceleration = 0;
    double duration = 0;
    std::string lookAt; ///< A node, as Scene::find() takes it.
    double lookAhead = 0;

    [[nodiscard]] TravelSettings travel() const;
    /// `rest` is the node's own rotation.
    [[nodiscard]] FollowerSettings3D settings3D(const Vec3& rest) const;
    [[nodiscard]] FollowerSettings2D settings2D(const Vec3& rest) const;
    bool operator==(const Follower&) const = default;
};

enum class CameraProjection { Perspective, Orthogonal };

struct Camera {
    /// What a 2D camera shows from top to bottom at zoom 1, in pixels.
    static constexpr double height2D = 720;

    double fov = radians(60);
    double nearClip = 0.1;
    double farClip = 10000;
    double aspect = 16.0 / 9;
    double zoom = 1;
    CameraProjection projection = CameraProjection::Perspective;
    double size = 1; ///< What an orthogonal camera shows from top to bottom, in metres.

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

enum class HeightEncoding { Gray, TerrainRgb, Terrarium };
enum class ByteOrder { LittleEndian, BigEndian };
/// Whose axes a heightmap's columns and rows run along.
enum class HeightmapAxes { Camber, Unity };

/// The corner of a terrain, seen from above, at which its heightmap starts. The first word is the
/// side that the first row runs along. In the order of TIFF's Orientation tag.
enum class HeightOrientation {
    TopLeft,
    TopRight,
    BottomRight,
    BottomLeft,
    LeftTop,
    RightTop,
    RightBottom,
    LeftBottom,
};

// File names are absolute here and relative in a saved scene, so that Save As and undo need not
// know about each other.

struct Terrain {
    std::string heightmap;
    Vec2 size = {512, 512};
    double heightScale = 60;
    double heightOffset = 0;
    HeightOrientation orientation = HeightOrientation::TopLeft;
    bool inverted = false; ///< Whether the largest sample is the lowest.
    int seed = 1;
    int rawColumns = 0;
    HeightEncoding encoding = HeightEncoding::Gray;
    ByteOrder byteOrder = ByteOrder::LittleEndian; ///< Of a RAW file.
    HeightmapAxes axes = HeightmapAxes::Camber;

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

enum class BodyKind { Static, Animatable, Rigid, Character, Area };

/// How much of its floor's velocity a character keeps on leaving it.
enum class PlatformOnLeave { AddVelocity, AddUpwardVelocity, DoNothing };

/// A body or an area. Its Shape children give its form. Lengths are metres, or in 2D pixels.
struct Body {
    static constexpr std::uint32_t allLayers = 0xffffffff;
    static constexpr double gravity3D = 9.81;
    static constexpr double gravity2D = 981;

    BodyKind kind = BodyKind::Static;
    std::uint32_t collisionLayer = 1;
    std::uint32_t collisionMask = allLayers; ///< The layers that an area notices.
    double friction = 0.8;
    double bounce = 0;
    /// In world space. A dynamic body or a character starts with it; a simulation keeps it current
    /// for every body that moves.
    Vec3 velocity = Vec3::Zero();

    bool kinematic = false;
    double mass = 1;

    bool playerControlled = false;
    double walkSpeed = 5;
    double jumpSpeed = 5;
    double gravity = gravity3D;
    double maxFloorAngle = radians(45);
    std::uint32_t platformFloorLayers = allLayers;
    PlatformOnLeave platformOnLeave = PlatformOnLeave::AddVelocity;

    bool operator==(const Body&) const = default;
};

struct TrackKey {
    double time = 0;
    Value value;                    ///< A colour is kept as its name.
    Easing easing = Easing::Linear; ///< From this key to the next.
    OtherKeys otherKeys;

    bool operator==(const TrackKey&) const = default;
};

struct Track {
    std::string node; ///< As Scene::find() takes it, from the Animation.
    std::string property;
    std::vector<TrackKey> keys; ///< In order of time.
    OtherKeys otherKeys;

    bool operator==(const Track&) const = default;
};

struct Animation {
    std::vector<Track> tracks;
    bool playing = true;
    bool loop = false;
    double length = 0; ///< 0 is up to the last key.

    bool operator==(const Animation&) const = default;
};

/// A file that is written whenever the scene is saved.
struct ExportTarget {
    std::string file;
    std::string format;
    /// By the names of `camber convert`'s options, with values as they are typed there.
    std::map<std::string, std::string> options;
    OtherKeys otherKeys;

    bool operator==(const ExportTarget&) const = default;
};

/// What the root node holds, so that changing it is an Edit like any other.
struct SceneSettings {
    std::vector<ExportTarget> exports;

    bool operator==(const SceneSettings&) const = default;
};

struct Foreign {
    std::string type;
    int dimension = 3;

    bool operator==(const Foreign&) const = default;
};

/// Whether the editor draws a node. The game goes by Node::visible alone.
enum class EditorVisibility { AsInGame, Hidden, Shown };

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
    EditorVisibility editorVisibility = EditorVisibility::AsInGame;
    bool locked = false;
    std::string script;
    std::vector<std::string> silenced; ///< The rules that are not checked for this node.
    std::variant<std::monostate, Path, Follower, Camera, Shape, Terrain, Backdrop, Image, Body,
                 Animation, SceneSettings, Foreign>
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
    [[nodiscard]] bool shownInEditor() const
    {
        return editorVisibility == EditorVisibility::AsInGame
                   ? visible
                   : editorVisibility == EditorVisibility::Shown;
    }
    /// Leaves what the game shows as it is.
    void showInEditor(bool shown)
    {
        editorVisibility = shown == visible ? EditorVisibility::AsInGame
                           : shown          ? EditorVisibility::Shown
                                            : EditorVisibility::Hidden;
    }
    [[nodiscard]] Transform transform() const;
    /// Sets position, rotation and scale. Shear, which a node cannot hold, is dropped.
    void setTransform(const Transform& transform);

    bool operator==(const Node&) const = default;
};

} // namespace camber
