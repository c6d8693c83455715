#include "core/formats/levels/godot/reading/node_roles.h"

#include "core/formats/levels/godot/mapping/metadata.h"
#include "core/formats/levels/godot/reading/placer.h"
#include "core/formats/levels/side_file.h"
#include "core/scene/nodes/node_types.h"

#include <QStringList>
#include <algorithm>

namespace camber::godot {
namespace {

/// Of nodes with a look, and again of places. The rest are shown by the backdrop above them.
constexpr int mostBackdrops = 1000;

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

bool holdsLevel(const Scene& scene, const Node& node)
{
    return showsLevel(node) || std::ranges::any_of(node.children, [&](NodeId id) {
               return holdsLevel(scene, scene.node(id));
           });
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
        if (found == byName.end() || (isOnlyForEditing(scene, node) && !holdsLevel(scene, node)))
            continue;
        NodeRole& role = roles[found->second];
        (showsLevel(node) ? role.scenery : role.shown) = true;
        showCounterparts(scene, node, tree, found->second, roles);
        if (role.dimension == 0)
            role.dimension = node.dimension();
    }
}

/// The paths that followers look at, as far as they start from the top.
std::vector<std::string> lookTargets(const std::vector<NodeRole>& roles)
{
    constexpr std::string_view key = R"("lookAt": ")";
    std::vector<std::string> paths;
    for (const NodeRole& role : roles) {
        const std::string json = toText(role.metadata.value).value_or("");
        if (const std::size_t at = json.find(key); at != std::string::npos)
            paths.push_back(
                json.substr(at + key.size(), json.find('"', at + key.size()) - at - key.size()));
    }
    return paths;
}

void showAsScenery(const NodeTree& tree, std::vector<NodeRole>& roles,
                   const std::vector<std::string>& paths)
{
    if (paths.empty())
        return;
    std::map<std::pair<int, std::string_view>, int> children;
    for (int i = 1; i < std::ssize(tree); ++i)
        children[{tree[i].parent, tree[i].name}] = i;
    for (const std::string& path : paths) {
        int node = 0;
        for (const QString& step : QString::fromStdString(path).split('/', Qt::SkipEmptyParts)) {
            const auto found = children.find({node, step.toStdString()});
            if (found == children.end())
                break;
            roles[node = found->second].scenery = true;
        }
    }
}

/// Chooses the nodes that Godot's own scene tree lists, as deep as there is room for.
void chooseBackdrops(const NodeTree& tree, std::vector<NodeRole>& roles)
{
    const TextResource& main = *tree.front().layers.back()->file;
    std::vector<bool> holdsLook(tree.size());
    for (std::size_t i = tree.size(); i-- > 1;) {
        holdsLook[i] = holdsLook[i] || roles[i].look.adds;
        holdsLook[tree[i].parent] = holdsLook[tree[i].parent] || holdsLook[i];
    }
    std::vector<bool> listed(tree.size(), true);
    std::map<int, int> countByDepth;
    for (std::size_t i = 1; i < tree.size(); ++i) {
        const int parent = tree[i].parent;
        const Section* own = tree[i].sectionIn(main);
        listed[i] = parent == 0 || (own && own->hasTypeOrInstance())
                    || (listed[parent] && !tree[parent].instance && !tree[parent].imported);
        countByDepth[tree[i].depth] += listed[i] && holdsLook[i] ? 1 : 0;
    }
    int deepest = 0;
    for (int count = 0; countByDepth.contains(deepest + 1)
                        && (count += countByDepth[deepest + 1]) <= mostBackdrops;)
        ++deepest;
    int places = 0;
    for (std::size_t i = 1; i < tree.size(); ++i) {
        NodeRole& role = roles[i];
        // A road that follows a path is apart, so that the path is not snapped to it.
        const bool apart =
            (role.look.isPlace
             || (isCsg(tree[i]) && role.look.adds && Fields(tree[i].layers).find("path_node")));
        role.scenery = role.scenery
                       || (listed[i]
                           && ((holdsLook[i] && tree[i].depth <= deepest)
                               || (apart && ++places <= mostBackdrops)));
    }
}

} // namespace

std::vector<NodeRole> findNodeRoles(const NodeTree& tree, const std::vector<NodeLook>& looks,
                                    const Scene* edited, const std::vector<std::string>& wanted)
{
    std::vector<NodeRole> roles(tree.size());
    std::vector<bool> carried(tree.size());
    for (std::size_t i = 0; i < tree.size(); ++i) {
        const TreeNode& node = tree[i];
        NodeRole& role = roles[i];
        Fields fields(node.layers);
        const std::optional<NodeType> type = inferType(node, fields);
        const Node* model = type ? &typeInfo(*type).defaults : nullptr;
        role.look = looks[i];
        role.metadata = i > 0 || type ? findMetadata(fields) : Field();
        role.dimension = model             ? model->dimension()
                         : isControl(node) ? 2
                                           : inferDimension(node, fields);
        if (role.dimension == 0 || looks[i].kind == NodeLook::Kind::Drawn)
            role.dimension = looks[i].dimension;
        if (role.dimension == 0 && i > 0 && looks[i].kind == NodeLook::Kind::Missing)
            role.dimension = roles[node.parent].dimension;
        role.detached = hasNoTransform(node.type) || fields.flag("top_level", false);
        role.movable = type || !placesItself(node);
        carried[i] = (model && model->as<Follower>()) || (i > 0 && carried[node.parent]);
        role.type = type.value_or(role.type);
        role.shown = model ? !model->as<Camera>() || (i > 0 && (carried[i] || role.metadata))
                           : bool(role.metadata);
    }
    chooseBackdrops(tree, roles);
    showAsScenery(tree, roles, wanted);
    showAsScenery(tree, roles, lookTargets(roles));
    if (edited)
        showCounterparts(*edited, edited->root(), tree, 0, roles);

    for (std::size_t i = tree.size(); i-- > 0;) {
        NodeRole& role = roles[i];
        role.ownsLook = role.look.adds;
        for (const int child : tree[i].children) {
            const NodeRole& below = roles[child];
            role.ownsLook = role.ownsLook || (below.ownsLook && !below.shown);
            if (!below.shown)
                continue;
            role.dimension = role.dimension == 0 ? below.dimension : role.dimension;
            (below.scenery ? role.scenery : role.holdsShown) = true;
            role.holdsDetached = role.holdsDetached || below.detached || below.holdsDetached;
        }
        role.scenery = role.scenery && !role.shown && !role.holdsShown && i > 0;
        role.shown = role.shown || role.scenery || (role.holdsShown && i > 0);
        role.dimension = role.dimension == 0 ? 3 : role.dimension;
        if (role.type == NodeType::Node3D && role.dimension == 2)
            role.type = NodeType::Node2D;
    }
    return roles;
}

} // namespace camber::godot
