#include "core/ground/polygon.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/property_access.h"
#include "core/scene/nodes/scenery.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

constexpr std::array<std::string_view, 2> upAxisNames{"Y", "Z"};
constexpr std::array upAxisLabels{CAMBER_TR("Property", "Y is up"),
                                  CAMBER_TR("Property", "Z is up")};

/// From the units and axes of a backdrop's file to those of its node.
Transform meshToNode(const Backdrop& backdrop)
{
    const Mat3 upright = basisFromRotation({backdrop.upAxis == UpAxis::Z ? radians(-90) : 0, 0, 0});
    return makeTransform(Vec3::Zero(), upright, Vec3::Constant(backdrop.unitScale));
}

AssetKey backdropAsset(const Node& node)
{
    return {showsLevel(node) ? AssetKind::Level : AssetKind::Model, node.as<Backdrop>()->file};
}

/// The pieces at and below a part, less those that other backdrops show and those that are hidden.
std::vector<const Scenery::Piece*> piecesOf(const GeometrySource& source, const std::string& part)
{
    const auto& pieces = source.asset.scenery->pieces;
    const bool whole = part == ".";
    const std::size_t length = whole ? 0 : part.size();
    std::vector<const Scenery::Piece*> found;
    for (auto each = whole ? pieces.begin() : pieces.lower_bound(part);
         each != pieces.end() && (whole || each->first.starts_with(part)); ++each) {
        const std::string_view path = each->first;
        bool own =
            each->second.hiddenAt <= length && (whole || path == part || path[length] == '/');
        for (std::size_t end = path.size();
             own && path != part && end > length && end != std::string::npos;
             end = path.rfind('/', end - 1))
            own = !source.hasBackdrop(path.substr(0, end));
        if (own)
            found.push_back(&each->second);
    }
    return found;
}

std::vector<Mesh::Instance> meshesOf(const Scenery::Piece& piece, const GeometrySource& source,
                                     Geometry& geometry)
{
    if (!piece.swept)
        return piece.meshes;
    std::vector<FollowedPath> paths = piece.swept->paths;
    std::ranges::for_each(paths, source.refresh);
    geometry.followed.insert(geometry.followed.end(), paths.begin(), paths.end());
    if (paths == piece.swept->paths)
        return piece.meshes;
    const std::shared_ptr<const Mesh> mesh = piece.swept->make(paths);
    return mesh ? std::vector<Mesh::Instance>{{mesh, piece.swept->toWorld}}
                : std::vector<Mesh::Instance>();
}

/// Makes a wall of the box around each thing that is drawn.
void addBoxesAround(const std::vector<CanvasRun>& runs, WallSet& walls,
                    std::vector<WallSet::Use>& uses)
{
    std::map<std::uint32_t, std::uint32_t> shapes;
    for (const CanvasRun& run : runs) {
        for (const Canvas::Use& use : std::span(run.canvas->uses).subspan(run.first, run.count)) {
            const auto [shape, added] = shapes.try_emplace(use.stamp, walls.shapes.size());
            if (const Eigen::AlignedBox2f& box = run.canvas->stamps[use.stamp].bounds; added)
                walls.shapes.push_back(
                    rectangleOutline(box.min().cast<double>(), box.max().cast<double>()));
            uses.push_back({use.position, shape->second});
        }
    }
}

/// Returns the meshes, in the node's space, or null.
std::shared_ptr<const Mesh> addScenery(const GeometrySource& source, Geometry& geometry)
{
    const std::shared_ptr<const Scenery>& scenery = source.asset.scenery;
    const std::string& named = source.node.as<Backdrop>()->part;
    const std::string part = named.empty() ? "." : named;
    Transform toNode = Transform::Identity();
    if (const auto own = scenery->pieces.find(part); own != scenery->pieces.end()) {
        geometry.isPlace = own->second.isPlace;
        if (const Transform inverse = own->second.toWorld.inverse(); inverse.matrix().allFinite())
            toNode = inverse;
    }
    std::vector<Mesh::Instance> instances;
    std::vector<const Scenery::Piece*> walled;
    for (const Scenery::Piece* piece : piecesOf(source, part)) {
        const std::vector<Mesh::Instance> meshes = meshesOf(*piece, source, geometry);
        if (source.node.dimension() == 3 ? meshes.empty() : !meshes.empty())
            continue;
        for (const Mesh::Instance& instance : meshes)
            instances.push_back({instance.mesh, toNode * instance.toGroup, instance.solid});
        geometry.canvas.insert(geometry.canvas.end(), piece->sprites.begin(), piece->sprites.end());
        geometry.body.extend(transformedBox(piece->focus, toNode));
        if (!piece->walls.empty())
            walled.push_back(piece);
    }
    geometry.canvasToNode = toNode;
    const std::vector<CanvasRun> solid =
        source.node.as<Backdrop>()->solid ? geometry.canvas : std::vector<CanvasRun>();
    if (!walled.empty() || !solid.empty()) {
        geometry.walls = std::async(std::launch::deferred, [scenery, walled, solid, toNode] {
            std::vector<WallSet::Use> uses;
            for (const Scenery::Piece* piece : walled)
                uses.insert(uses.end(), piece->walls.begin(), piece->walls.end());
            WallSet walls = scenery->walls;
            addBoxesAround(solid, walls, uses);
            return walls.meshOf(std::move(uses), toNode);
        });
    }
    return instances.empty() ? nullptr : std::make_shared<const Mesh>(std::move(instances));
}

void backdropGeometry(const GeometrySource& source, Geometry& geometry)
{
    const Backdrop& backdrop = *source.node.as<Backdrop>();
    geometry.isBackground = geometry.isStandIn = true;
    geometry.isLevel = showsLevel(source.node);
    if (const auto mesh = source.asset.scenery ? addScenery(source, geometry) : source.asset.mesh) {
        geometry.meshes.push_back({.mesh = mesh,
                                   .toNode = meshToNode(backdrop),
                                   .clipHeight = backdrop.clip ? backdrop.clipHeight : HUGE_VAL,
                                   .hasMaterials = true});
        geometry.body = transformedBox(geometry.body, meshToNode(backdrop));
    }
    geometry.isGround = !geometry.isLevel || !geometry.meshes.empty();
}

PropertyTable meshBackdropProperties()
{
    return {
        Property(
            "unitScale", CAMBER_TR("Property", "Unit scale"),
            CAMBER_TR("Property",
                      "The metres in one unit of a file that does not say: 0.01 for centimetres."),
            field<&Backdrop::unitScale>())
            .within(positive),
        Property("upAxis", CAMBER_TR("Property", "Up axis"),
                 CAMBER_TR("Property", "Choose Z if the level lies on its side."),
                 field<&Backdrop::upAxis>())
            .oneOf(upAxisNames, upAxisLabels),
        Property("clip", CAMBER_TR("Property", "Height clip"),
                 CAMBER_TR("Property",
                           "Hides the upper floors, so that you can draw on the lower ones."),
                 field<&Backdrop::clip>()),
        Property(
            "clipHeight", CAMBER_TR("Property", "Clip above"),
            CAMBER_TR("Property",
                      "Whatever is higher than this in the world is neither drawn nor snapped to."),
            field<&Backdrop::clipHeight>())
            .in(Unit::Length)
            .when([](const Node& node) { return node.as<Backdrop>()->clip; })};
}

} // namespace

bool showsLevel(const Node& node)
{
    const Backdrop* backdrop = node.as<Backdrop>();
    return backdrop
           && (node.type == NodeType::Backdrop2D || !backdrop->part.empty()
               || backdrop->file.ends_with(".tscn") || backdrop->file.ends_with(".scn"));
}

NodeTypeInfo backdropType(int dimension)
{
    PropertyTable properties{
        Property("file", CAMBER_TR("Property", "File"),
                 dimension == 3
                     ? CAMBER_TR("Property", "A Godot level, or a model: glTF, GLB, OBJ or FBX.")
                     : CAMBER_TR("Property", "A Godot, Tiled or LDtk level."),
                 field<&Backdrop::file>()),
        Property(
            "part", CAMBER_TR("Property", "Part"),
            CAMBER_TR("Property", "The level's node or layer that it shows. Empty is all of it."),
            stringField<&Backdrop::part>(PropertyType::Text))
            .when(showsLevel),
        Property("dimmed", CAMBER_TR("Property", "Dimmed"),
                 CAMBER_TR("Property", "Darkens it and what is below it, so that paths stand out."),
                 field<&Backdrop::dimmed>())};
    if (dimension == 3)
        std::ranges::copy(meshBackdropProperties(), std::back_inserter(properties));
    else
        properties.emplace_back(
            "solid", CAMBER_TR("Property", "Solid"),
            CAMBER_TR("Property", "Makes a wall of each of its tiles and sprites, for a layer with "
                                  "no collision shapes."),
            field<&Backdrop::solid>());
    return {.label = CAMBER_TR("NodeType", "Backdrop"),
            .description = CAMBER_TR("NodeType", "Your level's geometry, to see and snap to."),
            .icon = "backdrop",
            .iconColor = Color::rgb(0xcdb784),
            .properties = properties,
            .asset = backdropAsset,
            .geometry = whereDrawn(backdropGeometry)};
}

} // namespace camber
