#pragma once

#include "core/base/input_limits.h"
#include "core/ground/canvas.h"
#include "core/ground/carve.h"
#include "core/ground/grade.h"
#include "core/meshing/copies.h"
#include "core/meshing/junction_surface.h"
#include "core/scene/nodes/asset.h"
#include "core/scene/values/rounded_rectangle.h"

#include <camber/baked_curve.h>

#include <cmath>
#include <functional>
#include <future>
#include <map>

namespace camber {

struct Node;
enum class NodeId : std::uint32_t;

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

/// The stretch of a path that a junction takes of one of its roads.
struct RoadOpening {
    NodeId road;
    double from = 0;
    double to = 0;
    double half = 0; ///< Of the road's width.
    std::shared_ptr<const JunctionSurface> surface;
    std::uint64_t revision = 0; ///< Of that.
    std::optional<double>
        shownAt; ///< If that is a part of this road's geometry: the offset of the linked point.
};

/// What a node adds to the world, in its own space. The painter, picking, bounds, the ground, the
/// checks and the exporters all go by this. SceneCache keeps it until what it is made from changes.
struct Geometry {
    struct MeshPart {
        std::shared_ptr<const Mesh> mesh;
        Transform toNode = Transform::Identity();
        Color color = Color::rgb(0xd9dde3); ///< Unless it has materials of its own.
        double clipHeight = HUGE_VAL; ///< Of ground: the world's Y above which it is left out.
        bool hasMaterials = false;
        bool isOfScene = false; ///< In a Variant: it stands for one of `scenes`.
    };
    /// A picture centred on the node, at one unit to a pixel.
    struct Sprite {
        std::shared_ptr<const Picture> picture;
        double opacity = 1;
    };
    /// One of the things that a node makes copies of, in the space of a copy.
    struct Variant {
        std::string name;             ///< Of the child. Empty if it is all of them together.
        std::vector<MeshPart> meshes; ///< Pictures and 2D shapes are meshes here too.
        std::vector<std::pair<NodeId, Transform>> nodes;       ///< What it is made from.
        std::vector<std::pair<std::string, Transform>> scenes; ///< Files of Godot scenes.
        Box bounds;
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
    Color color;                            ///< Of `filled` and of `sheet`.

    // Of what is built along a path.
    std::vector<SweptMesh>
        swept; ///< One for each piece of each side. The next build starts from these.
    /// The junctions that it shows, by their revisions. The next build keeps those that it can.
    std::map<std::uint64_t, std::shared_ptr<const Mesh>> junctions;
    std::vector<Variant> variants;
    std::shared_ptr<const std::vector<PlacedCopy>> copies;
    bool copiesAreBent = false;            ///< Each is deformed, and is in `meshes`.
    std::vector<RoadBed> roadBeds;         ///< What terrains are graded to.
    std::optional<RiverBed> riverBed;      ///< What is carved into them.
    std::optional<SweepMaterial> material; ///< What it offers to its parent.
    std::optional<Message> tooLarge;       ///< Why nothing was built.
    /// How `meshes` are drawn if not as solids: as translucent water, or as a plain 2D strip.
    enum class Sheet { None, Water, Strip } sheet = Sheet::None;

    /// What is picked and outlined. Unless the type says, it is the box around the meshes.
    Box body;
    /// It is snapped to, stood on and checked against. Bodies meet its heights, or its first mesh.
    bool isGround = false;
    /// `body` or `filled` is part of a blocked-out level, if the node stays put. See level_boxes.h.
    bool isBlock = false;
    bool isBackground = false; ///< It fills the view, so a drag takes it for empty space.
    bool isStandIn = false; ///< It shows something that the game has already, and is not exported.
    bool isBuilt = false;   ///< A Godot level gets it as a mesh.
    bool isLevel = false;   ///< A part of a level. `body` is then what is worth framing.
    bool isPlace = false;   ///< A spawn point, a door or the like, whose origin points snap to.

    /// The copies that are drawn as their variants' meshes.
    [[nodiscard]] std::span<const PlacedCopy> instancedCopies() const
    {
        return copies && !copiesAreBent ? std::span(*copies) : std::span<const PlacedCopy>();
    }
};

/// What a node that builds along a path has to go by.
struct BuildSite {
    /// A node below it.
    struct Part {
        const Node* node;
        const Geometry* geometry;
        const Curve3D* curve; ///< Null unless it is a path.
        Transform toNode;
        bool isChild;
    };

    const Curve3D& curve;
    const BakedCurve3D& baked;
    Transform toWorld;
    std::span<const Part> below;    ///< In tree order. Those that the game hides are left out.
    std::int64_t mostTriangles = 0; ///< The most copies is in proportion to it.
    /// The ground to stand on, with or without what is built along the same path.
    std::function<Ground(bool withOwn)> ground;
    /// Every road and river, flattened onto the world's plane of Y = 0. In 2D, Y becomes Z.
    std::function<Ground()> roads;
    std::span<const RoadOpening> openings;
};

/// What a type makes its geometry from.
struct GeometrySource {
    const Node& node;
    const Asset& asset;    ///< Empty until it has loaded.
    const BuildSite* site; ///< Null unless the node is a path, or builds along one.
    /// Whether the scene has a backdrop for this part of the node's level.
    std::function<bool(std::string_view part)> hasBackdrop;
    /// Gives a path the shape that it has now, if the scene still has it.
    std::function<void(FollowedPath&)> refresh;
};

} // namespace camber
