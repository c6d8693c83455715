#pragma once

#include "core/ground/ground.h"
#include "core/scene/nodes/asset.h"
#include "core/scene/values/rounded_rectangle.h"

#include <camber/baked_curve.h>

#include "core/ground/canvas.h"
#include <cmath>
#include <functional>
#include <future>

namespace camber {

struct Node;

/// A path of the scene that another node's geometry depends on.
struct FollowedPath {
    std::string name; ///< As Scene::find() takes it.
    Curve3D curve;
    Transform toWorld = Transform::Identity();

    bool operator==(const FollowedPath& other) const
    {
        return name == other.name && toWorld.isApprox(other.toWorld) && curve == other.curve;
    }
};

/// What a node adds to the world, in its own space. The painter, picking, bounds, the ground, the
/// checks and the exporters all go by this. SceneCache keeps it until what it is made from changes.
struct Geometry {
    struct MeshPart {
        std::shared_ptr<const Mesh> mesh;
        Transform toNode = Transform::Identity();
        Color color = Color::rgb(0xd9dde3); ///< Ground has its mesh's own materials instead.
        double clipHeight = HUGE_VAL; ///< Of ground: the world's Y above which it is left out.
    };
    /// A picture centred on the node, at one unit to a pixel.
    struct Sprite {
        std::shared_ptr<const Picture> picture;
        double opacity = 1;
    };
    /// A cut across a ribbon of water.
    struct Section {
        Vec3 centre;
        Vec3 toRight; ///< From the centre to the right edge, banked by the tilt.
        double depth = 0;
    };

    std::vector<MeshPart> meshes;
    std::vector<Sprite> sprites;
    std::vector<CanvasRun> canvas; ///< Of a 2D level.
    Transform canvasToNode = Transform::Identity();
    /// A 2D level's walls, as triangles. They are made when they are first asked for.
    std::shared_future<std::shared_ptr<const Mesh>> walls;
    std::vector<FollowedPath> followed;
    std::shared_ptr<const HeightField> heights; ///< Of a terrain, which is `terrainShape` large.
    TerrainShape terrainShape;
    std::optional<RoundedRectangle> filled; ///< A 2D shape.
    std::vector<Section> water; ///< From start to end. If closed, the last is the first again.
    bool waterIsClosed = false;
    std::optional<double> bankWidth; ///< Set if the water carves its bed into terrains.
    Color color;                     ///< Of `filled` and of `water`.

    /// What is picked and outlined. Unless the type says, it is the box around the meshes.
    Box body;
    /// It is snapped to, stood on and checked against. Bodies meet its heights, or its first mesh.
    bool isGround = false;
    /// `body` or `filled` is part of a blocked-out level, if the node stays put. See level_boxes.h.
    bool isBlock = false;
    bool isBackground = false; ///< It fills the view, so a drag takes it for empty space.
    bool isStandIn = false; ///< It shows something that the game has already, and is not exported.
    bool isLevel = false;   ///< A part of a level. `body` is then what is worth framing.
    bool isPlace = false;   ///< A spawn point, a door or the like, whose origin points snap to.
};

/// What a type makes its geometry from.
struct GeometrySource {
    const Node& node;
    const Asset& asset;        ///< Empty until it has loaded.
    const BakedCurve3D* baked; ///< Null unless the node is a path.
    /// Whether the scene has a backdrop for this part of the node's level.
    std::function<bool(std::string_view part)> hasBackdrop;
    /// Gives a path the shape that it has now, if the scene still has it.
    std::function<void(FollowedPath&)> refresh;
};

} // namespace camber
