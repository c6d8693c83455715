#include "core/formats/levels/godot/reading/node_roles.h"

#include "core/formats/levels/godot/mapping/metadata.h"
#include "core/formats/levels/godot/reading/level.h"
#include "core/formats/levels/godot/reading/placer.h"
#include "core/formats/levels/godot/reading/side_file.h"
#include "core/scene/nodes/node_types.h"

#include <algorithm>

namespace camber::godot {
namespace {

constexpr int mostScenery = 20'000;

/// 2, 3, or 0 if nothing tells. For an add-on's type or a missing scene, only properties do.
int inferDimension(const TreeNode& node, const Fields& fields)
{
    if (node.type.ends_with("2D") || node.type == "CanvasLayer"
        || node.type.starts_with("Parallax"))
        return 2;
    if (node.type.ends_with("3D") || node.type == "Spatial" || !node.model.empty())
        return 3;
    if (hasNoTransform(node.type))
        return 0;
    if (const Field transform = fields.find("transform"); transform.value.starts_with("Transform"))
        return transform.value.starts_with("Transform2D") ? 2 : 3;
    for (const std::string_view key : {"position", "scale", "rotation", "translation"}) {
        if (const std::string_view value = fields.find(key).value; !value.empty())
            return value.starts_with("Vector3") ? 3 : 2;
    }
    return 0;
}

std::optional<NodeType> inferType(const TreeNode& node, const Fields& fields)
{
    if (!node.type.empty())
        return typeFromGodot(node.type);
    // An override of a path in a scene that is missing.
    const Section* resource = fields.find("curve").referenced();
    const std::string type = resource ? resource->text("type") : "";
    return type.starts_with("Curve") && type.size() > 5 ? typeFromGodot("Path" + type.substr(5))
                                                        : std::nullopt;
}

/// Shows each node of the tree that has the same path as one of the edited scene.
void showCounterparts(const Scene& scene, const Node& parent, const NodeTree& tree, int source,
                      std::vector<NodeRole>& roles)
{
    if (parent.children.empty())
        return;
    std::unordered_map<std::string_view, int> byName;
    for (const int child : tree[source].children)
        byName.emplace(tree[child].name, child);
    for (const NodeId id : parent.children) {
        const Node& node = scene.node(id);
        if (parent.id == NodeId::Root && node.name == tree.front().name && roles.front().shown)
            showCounterparts(scene, node, tree, 0, roles);
        const auto found = byName.find(node.name);
        if (found == byName.end() || isOnlyForEditing(scene, node))
            continue;
        NodeRole& role = roles[found->second];
        role.shown = true;
        showCounterparts(scene, node, tree, found->second, roles);
        if (role.dimension == 0)
            role.dimension = node.dimension();
    }
}

void warnOfLeftOut(const NodeTree& tree, const std::vector<NodeRole>& roles, Project& project)
{
    std::map<std::string, int> counts;
    int total = 0;
    for (std::size_t i = 1; i < tree.size(); ++i) {
        if (roles[i].shown || isAnimationPlayer(tree[i]))
            continue;
        ++total;
        if (!tree[i].type.empty())
            ++counts[tree[i].type];
    }
    if (total == 0)
        return;
    std::vector<std::pair<std::string, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::string, int>::second);
    std::string list;
    for (std::size_t i = 0; i < ranked.size() && i < 6; ++i)
        list += (i > 0 ? ", " : " (") + std::to_string(ranked[i].second) + ' ' + ranked[i].first;
    list += ranked.empty() ? "" : ranked.size() > 6 ? ", …)" : ")";
    project.warn({CAMBER_TR("Godot", "Nodes that Camber skipped, and leaves as they are: %1."),
                  std::to_string(total) + list});
}

} // namespace

std::vector<NodeRole> findNodeRoles(const NodeTree& tree, Project& project, const Scene* edited)
{
    std::vector<NodeRole> roles(tree.size());
    std::vector<bool> carried(tree.size());
    int scenery = 0;
    for (std::size_t i = 0; i < tree.size(); ++i) {
        const TreeNode& node = tree[i];
        NodeRole& role = roles[i];
        Fields fields(node.layers);
        const std::optional<NodeType> type = inferType(node, fields);
        const Node* model = type ? &typeInfo(*type).defaults : nullptr;
        const bool unplaced = hasNoTransform(node.type);
        const bool control = !type && isControl(node);
        role.metadata = i > 0 || type ? findMetadata(fields) : Field();
        role.dimension = model ? model->dimension() : control ? 2 : inferDimension(node, fields);
        role.detached = unplaced || fields.flag("top_level", false);
        role.movable = type || !placesItself(node);
        carried[i] = (model && model->as<Follower>()) || (i > 0 && carried[node.parent]);
        if (model) {
            role.type = *type;
            role.shown = !model->as<Camera>() || (i > 0 && (carried[i] || role.metadata));
        } else if (role.metadata && i > 0) {
            role.shown = true;
            // The metadata is that of a group around the model.
            role.scenery = role.holdsShown = !node.model.empty();
        } else if (!(i > 0 && node.type.starts_with("Collision")
                     && (tree[node.parent].type.starts_with("Area")
                         || fields.flag("disabled", false)))) {
            // An area's boxes are triggers, which would hide the level. A disabled one is no wall.
            if (const std::optional<Node> shape = sceneryOf(node, project);
                shape && ++scenery <= mostScenery) {
                role.scenery = true;
                role.shown = i > 0;
                role.dimension = shape->dimension();
            }
        }
    }
    if (scenery > mostScenery) {
        project.warn({CAMBER_TR("Godot", "Only the first %1 of the level's %2 boxes and models are "
                                         "shown."),
                      mostScenery, scenery});
    }
    if (edited)
        showCounterparts(*edited, edited->root(), tree, 0, roles);

    for (std::size_t i = tree.size(); i-- > 0;) {
        NodeRole& role = roles[i];
        for (const int child : tree[i].children) {
            const NodeRole& below = roles[child];
            if (!below.shown)
                continue;
            role.dimension = role.dimension == 0 ? below.dimension : role.dimension;
            role.holdsShown = true;
            role.holdsDetached = role.holdsDetached || below.detached || below.holdsDetached;
        }
        role.shown = role.shown || (role.holdsShown && i > 0);
        role.dimension = role.dimension == 0 ? 3 : role.dimension;
        if (role.type == NodeType::Node3D && role.dimension == 2)
            role.type = NodeType::Node2D;
    }
    warnOfLeftOut(tree, roles, project);
    return roles;
}

} // namespace camber::godot
