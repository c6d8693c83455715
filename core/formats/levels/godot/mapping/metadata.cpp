#include "core/formats/levels/godot/mapping/metadata.h"

#include "core/formats/levels/godot/mapping/curves.h"
#include "core/formats/levels/godot/mapping/placement.h"
#include "core/formats/levels/godot/mapping/splits.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/text/scene_text.h"

#include <algorithm>

namespace camber::godot {
namespace {

constexpr std::string_view metadataKey = "metadata/camber";
constexpr std::string_view allMetadataKey = "__meta__"; ///< Godot 3's.

void copyProperty(std::string_view key, const Node& from, Node& to)
{
    std::ignore = findProperty(to, key)->set(to, findProperty(from, key)->get(from));
}

/// Whether Godot's curve holds all that a path's points have, so that they need no metadata.
bool pointsArePlain(const Path& path, bool minimal)
{
    const Curve3D& curve = path.curve;
    bool plain = curve.markers().empty() && curve.channels().empty()
                 && std::ranges::all_of(path.pointKeys, &OtherKeys::empty);
    for (int i = 0; plain && i < curve.pointCount(); ++i) {
        const CurvePoint3D& point = curve.point(i);
        plain = point.width == CurvePoint3D().width && point.depth == CurvePoint3D().depth
                && point.junction == 0
                && (minimal ? point.mode != HandleMode::Auto : point.mode == suggestedMode(point));
    }
    return plain;
}

bool placementRoundTrips(const Node& node, const Context& context)
{
    if (node.as<Follower>()
        && (!node.position.isZero(0)
            || (!node.rotation.isZero(0) && !keepsRotation(node, context.dialect))))
        return false;
    if (node.dimension() == 2)
        return true;
    Node back;
    placeNode(back, Transform::Identity(), {node.transform()}, false);
    return (back.rotation - node.rotation).norm() < 1e-11
           && (back.scale - node.scale).norm() < 1e-11 * node.scale.norm();
}

/// Whether Godot's properties hold all of a node, apart from its points.
bool restIsPlain(const Node& node, const Context& context, const MetadataOptions& options)
{
    if (node.type != plainTypeOf(node) || context.bakeInterval > 0)
        return false;
    Node plain = typeInfo(node.type).defaults;
    plain.name = options.godotName;
    if (!options.curveOnly) {
        for (const Setting& setting : settingsOf(node, context)) {
            if (setting.property.empty())
                continue;
            const Property* property = findProperty(node, setting.property);
            if (!setting.exact
                && !(options.minimal && property->applies && !property->applies(node)))
                return false;
            copyProperty(setting.property, node, plain);
        }
        if (options.minimal || placementRoundTrips(node, context)) {
            plain.position = node.position;
            plain.rotation = node.rotation;
            plain.scale = node.scale;
        }
    }
    if (Path* path = plain.as<Path>()) {
        const Curve3D& curve = node.as<Path>()->curve;
        path->curve.setBakeInterval(curve.bakeInterval());
        path->curve.setUpVectorEnabled(curve.upVectorEnabled() || context.addsUpVectors);
        path->curve.setClosed(curve.closed()
                              && !repeatsFirstPoint(node.dimension(), context.dialect));
    }
    return plain == node;
}

} // namespace

Node detachedCopy(const Node& node)
{
    Node copy = node;
    copy.id = copy.parent = NodeId::Root;
    copy.children.clear();
    return copy;
}

std::string metadataFor(const Scene& scene, NodeId id, const Context& context,
                        const MetadataOptions& options)
{
    Node node = detachedCopy(scene.node(id));
    const auto isWhole = [](int pieces) { return pieces == 1; };
    if (Path* path = node.as<Path>();
        path && pointsArePlain(*path, options.minimal)
        && (context.dialect.godot3
            || std::ranges::all_of(pieceCounts(path->curve, node.dimension()), isWhole))) {
        path->curve.clearPoints();
        path->pointKeys.clear();
    }
    if (options.curveOnly)
        node.name = options.godotName;
    if (!options.always && restIsPlain(node, context, options))
        return "";

    if (node.name != options.godotName)
        node.otherKeys.push_back({"godotName", quoteJson(options.godotName)});
    if (context.bakeInterval > 0)
        node.otherKeys.push_back({"godotBakeInterval", numberText(context.bakeInterval)});
    // Stand-ins for the waypoints keep their order, and give markers the segments to lie on.
    const bool hasWaypoints = node.type == NodeType::WaypointPath3D;
    Scene alone;
    const NodeId top = alone.add(NodeId::Root, std::move(node));
    for (const NodeId waypoint : hasWaypoints ? scene.waypointsOf(id) : std::vector<NodeId>())
        alone.add(top, Node{.name = scene.node(waypoint).name});
    return firstNodeToText(alone, options.folder);
}

Setting metadataSetting(const std::string& json, const Fields& fields, Dialect dialect)
{
    if (!dialect.godot3)
        return {std::string(metadataKey), quote(json), quote("")};
    const std::string_view all = fields.find(allMetadataKey).value;
    const bool untouched = json.empty() && memberOf(all, "camber").empty();
    return {std::string(allMetadataKey),
            untouched ? std::string(all) : withMember(all, "camber", quote(json))};
}

bool isOnlyMetadata(const Entry& entry)
{
    return entry.key == metadataKey
           || (entry.key == allMetadataKey
               && memberCount(entry.value) == (memberOf(entry.value, "camber").empty() ? 0 : 1));
}

Field findMetadata(const Fields& fields)
{
    Field field = fields.find(metadataKey);
    if (!field) {
        field = fields.find(allMetadataKey);
        field.value = memberOf(field.value, "camber");
    }
    return field.value.size() > 2 && field.value.ends_with('"') ? field : Field();
}

std::optional<Metadata> readMetadata(Field field, NodeType plainType,
                                     const std::string& nameInGodot, Project& project)
{
    // A type that Camber does not know takes its dimension from its parent.
    const TextResource& file = *field.section->file;
    const Result<LoadedScene> loaded = sceneFromText(
        R"({"format": "camber", "version": 1, "nodes": [{"name": "Top", "type": "Node)"
            + std::to_string(typeInfo(plainType).dimension) + R"(D", "children": [)"
            + toText(field.value).value_or("") + "]}]}",
        file.folder());
    const Node* top = loaded ? &loaded->scene.node(loaded->scene.root().children.front()) : nullptr;
    if (!top || top->children.empty()
        || plainTypeOf(loaded->scene.node(top->children.front())) != plainType) {
        project.warn(
            file, field.value,
            {CAMBER_TR("Godot", "Camber's metadata on \"%1\" is damaged, or is for another "
                                "type of node, and was ignored."),
             nameInGodot});
        return std::nullopt;
    }
    Metadata metadata{detachedCopy(loaded->scene.node(top->children.front()))};
    if (takeKey(metadata.node, "godotName") != quoteJson(nameInGodot))
        metadata.node.name = nameInGodot;
    for (const NodeId waypoint : loaded->scene.node(top->children.front()).children)
        metadata.waypoints.push_back(loaded->scene.node(waypoint).name);
    metadata.bakeInterval =
        toNumber(takeKey(metadata.node, "godotBakeInterval").value_or("0")).value_or(0);
    return metadata;
}

void adoptSettings(Node& restored, const Node& plain, const Fields& fields, const Context& context)
{
    for (const Setting& setting : settingsOf(restored, context)) {
        const Field field = fields.find(setting.key);
        if (setting.property.empty()
            || sameWhenSaved(field ? field.value : setting.fallback, setting.value))
            continue;
        copyProperty(setting.property, plain, restored);
        if (setting.property == "vOffset" && restored.as<Follower>()->rotates)
            restored.as<Follower>()->sideOffset = 0;
    }
}

} // namespace camber::godot
