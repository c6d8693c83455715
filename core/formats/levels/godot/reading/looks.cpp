#include "core/formats/levels/godot/reading/looks.h"
#include "core/formats/levels/godot/mapping/metadata.h"
#include "core/formats/levels/godot/reading/placer.h"

namespace camber::godot {
namespace {

/// 2 or 3 for a type that Camber draws, and otherwise 0.
int drawnDimension(const TreeNode& node)
{
    if (isOneOf(node.type, {"TileMapLayer", "TileMap", "Sprite2D", "Sprite", "AnimatedSprite2D",
                            "AnimatedSprite", "Polygon2D", "Line2D", "ColorRect", "TextureRect"}))
        return 2;
    return !node.model.empty() || isCsg(node)
                   || isOneOf(node.type, {"MeshInstance3D", "MeshInstance", "GridMap",
                                          "MultiMeshInstance3D", "MultiMeshInstance"})
               ? 3
               : 0;
}

/// Any other type may have a look, since add-ons bring their own.
bool hasNoLook(std::string_view type)
{
    const auto has = [&](std::string_view word) {
        return type.find(word) != std::string_view::npos;
    };
    return type.empty() || hasNoTransform(type)
           || isOneOf(type,
                      {"Node2D", "Node3D", "Spatial", "Control", "YSort", "CanvasGroup",
                       "CanvasModulate", "BackBufferCopy", "VoxelGI", "GIProbe", "ReferenceRect"})
           || (type.ends_with("Container") && type != "PanelContainer")
           || (has("Body") && !has("Soft"))
           || std::ranges::any_of(
               std::initializer_list<std::string_view>{
                   "Animation",       "Area",     "Arm",       "Audio",    "Bone",
                   "Camera",          "Cast",     "Collision", "IK",       "Joint",
                   "Light",           "Listener", "Marker",    "Modifier", "Navigation",
                   "Occluder",        "Parallax", "Path",      "Position", "Probe",
                   "RemoteTransform", "Skeleton", "Visib",     "Wheel",    "XR",
                   "Attractor"},
               has);
}

/// It comes back as a shape that can be edited.
bool isCambersShape(const Fields& fields)
{
    return toText(findMetadata(fields).value).value_or("").starts_with(R"({"type": "Shape)");
}

NodeLook ownLook(const NodeTree& tree, const TreeNode& node, const NodeLook& above)
{
    Fields fields(node.layers);
    const std::string_view type = node.type;
    NodeLook look{.dimension = drawnDimension(node),
                  .solid = above.solid && !type.starts_with("Area") && !type.starts_with("Rigid")
                           && !type.starts_with("Character") && !type.starts_with("Kinematic")
                           && !type.starts_with("VehicleBody"),
                  .visible = above.visible && fields.flag("visible", true)};
    const std::string_view parent = node.parent < 0 ? "" : std::string_view(tree[node.parent].type);
    if (node.name == builtNodeName)
        return {};
    if (isCambersShape(fields) || (isCsg(node) && parent.starts_with("CSG"))) {
        look.dimension = 0;
    } else if (look.dimension != 0) {
        look.kind = NodeLook::Kind::Drawn;
    } else if (node.instance && type.empty()) {
        look.kind = NodeLook::Kind::Missing;
    } else if (type.starts_with("CollisionShape") || type == "CollisionPolygon2D") {
        // An area's shapes are triggers, which would hide the level.
        if (!parent.starts_with("Area") && !fields.flag("disabled", false)) {
            look.kind = NodeLook::Kind::Collision;
            look.dimension = type.ends_with("2D") ? 2 : 3;
            look.isWall = look.dimension == 2 && look.solid && !parent.starts_with("Animatable");
        }
    } else if (!hasNoLook(type)) {
        look.kind = NodeLook::Kind::NotShown;
    }
    look.isPlace =
        type.starts_with("Marker") || type.starts_with("Position") || type.starts_with("Area")
        || (node.instance && node.parent >= 0 && node.model.empty()
            && !isOneOf(type, {"GridMap", "TileMap", "TileMapLayer"}) && !hasNoTransform(type))
        || (node.children.empty() && node.parent >= 0
            && isOneOf(type, {"Node2D", "Node3D", "Spatial"}));
    return look;
}

/// A terrain add-on's heights may be all that Camber can show of it.
bool isHeightMap(const TreeNode& node)
{
    const Section* shape = Fields(node.layers).find("shape").referenced();
    return shape && shape->text("type").starts_with("HeightMapShape");
}

} // namespace

std::vector<NodeLook> findLooks(const NodeTree& tree)
{
    using enum NodeLook::Kind;
    std::vector<NodeLook> looks;
    looks.reserve(tree.size());
    for (const TreeNode& node : tree)
        looks.push_back(ownLook(tree, node, node.parent < 0 ? NodeLook() : looks[node.parent]));

    // The controls of a 3D level are on the screen, and not in the level.
    const bool spatial = !tree.front().type.ends_with("2D")
                         && std::ranges::count(looks, 3, &NodeLook::dimension) > 0;
    std::vector<bool> dressed(tree.size());
    for (std::size_t i = tree.size(); i-- > 0;) {
        if (NodeLook& look = looks[i]; spatial && look.kind == Drawn && look.dimension == 2)
            look = {.kind = NotShown, .visible = look.visible};
        dressed[i] = dressed[i] || looks[i].kind == Drawn;
        if (i > 0 && dressed[i])
            dressed[tree[i].parent] = true;
    }
    for (std::size_t i = tree.size(); i-- > 0;) {
        NodeLook& look = looks[i];
        const int body = std::max(tree[i].parent, 0);
        const int holder = std::max(tree[body].parent, 0);
        if (look.kind == Collision && !isHeightMap(tree[i])
            && (dressed[body] || looks[holder].kind == Drawn || tree[holder].modelNode >= 0
                || (holder > 0 && tree[holder].instance && dressed[holder])))
            look.kind = None;
        look.adds = look.isWall || (look.kind != None && look.kind != NotShown);
        if (look.kind == None && !look.isWall && tree[i].children.empty())
            look.dimension = 0;
        if (i > 0 && looks[body].kind != Drawn)
            looks[body].dimension = std::max(looks[body].dimension, look.dimension);
    }
    return looks;
}

std::map<std::string, int> countNotShown(const NodeTree& tree, const std::vector<NodeLook>& looks)
{
    std::map<std::string, int> counts;
    for (std::size_t i = 0; i < tree.size(); ++i) {
        if (looks[i].kind == NodeLook::Kind::NotShown && looks[i].visible)
            ++counts[tree[i].type];
    }
    return counts;
}

} // namespace camber::godot
