#include "core/formats/godot/survey.h"

#include "core/formats/godot/level.h"
#include "core/formats/godot/notes.h"
#include "core/formats/godot/placer.h"
#include "core/formats/godot/side_file.h"
#include "core/scene/node_types.h"

#include <algorithm>

namespace camber::godot {
namespace {

constexpr int mostScenery = 20'000;

/// An add-on's type, or a node of a scene that is missing, shows it only by its properties.
int evidentDimension(const TreeNode& node, const Fields& fields)
{
    if (node.type.ends_with("2D") || node.type == "CanvasLayer"
        || node.type.starts_with("Parallax"))
        return 2;
    if (node.type.ends_with("3D") || node.type == "Spatial" || !node.model.empty())
        return 3;
    if (isUnplaced(node.type))
        return 0;
    if (const Field transform = fields.find("transform"); transform.value.starts_with("Transform"))
        return transform.value.starts_with("Transform2D") ? 2 : 3;
    for (const std::string_view key : {"position", "scale", "rotation", "translation"}) {
        if (const std::string_view value = fields.find(key).value; !value.empty())
            return value.starts_with("Vector3") ? 3 : 2;
    }
    return 0;
}

std::optional<NodeType> evidentType(const TreeNode& node, const Fields& fields)
{
    if (!node.type.empty())
        return typeFromGodot(node.type);
    // An override of a path in a scene that is missing.
    const Field curve = fields.find("curve");
    const Section* resource = curve ? curve.section->file->referenced(curve.value) : nullptr;
    const std::string type = resource ? resource->text("type") : "";
    return type.starts_with("Curve") && type.size() > 5 ? typeFromGodot("Path" + type.substr(5))
                                                        : std::nullopt;
}

void showNamesakes(const Scene& scene, const Node& parent, const NodeTree& tree, int source,
                   std::vector<Finding>& findings)
{
    if (parent.children.empty())
        return;
    std::unordered_map<std::string_view, int> byName;
    for (const int child : tree[source].children)
        byName.emplace(tree[child].name, child);
    for (const NodeId id : parent.children) {
        const Node& node = scene.node(id);
        if (parent.id == NodeId::Root && node.name == tree.front().name && findings.front().shown)
            showNamesakes(scene, node, tree, 0, findings);
        const auto found = byName.find(node.name);
        if (found == byName.end() || isOnlyForEditing(scene, node))
            continue;
        Finding& finding = findings[found->second];
        finding.shown = true;
        showNamesakes(scene, node, tree, found->second, findings);
        if (finding.dimension == 0)
            finding.dimension = node.dimension();
    }
}

void warnOfLeftOut(const NodeTree& tree, const std::vector<Finding>& findings, Project& project)
{
    std::map<std::string, int> counts;
    int total = 0;
    for (std::size_t i = 1; i < tree.size(); ++i) {
        if (findings[i].shown || isPlayer(tree[i]))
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

std::vector<Finding> survey(const NodeTree& tree, Project& project, const Scene* edited)
{
    std::vector<Finding> findings(tree.size());
    std::vector<bool> carried(tree.size());
    int scenery = 0;
    for (std::size_t i = 0; i < tree.size(); ++i) {
        const TreeNode& node = tree[i];
        Finding& finding = findings[i];
        Fields fields(node.layers);
        const std::optional<NodeType> type = evidentType(node, fields);
        const Node* model = type ? &typeInfo(*type).defaults : nullptr;
        const bool unplaced = isUnplaced(node.type);
        const bool control = !type && isControl(node);
        finding.notes = i > 0 || type ? findNotes(fields) : Field();
        finding.dimension = model     ? model->dimension()
                            : control ? 2
                                      : evidentDimension(node, fields);
        finding.detached = unplaced || fields.flag("top_level", false);
        finding.movable = type || !placesItself(node);
        carried[i] = (model && model->as<Follower>()) || (i > 0 && carried[node.parent]);
        if (model) {
            finding.type = *type;
            finding.shown = !model->as<Camera>() || (i > 0 && (carried[i] || finding.notes));
        } else if (finding.notes && i > 0) {
            finding.shown = true;
            // The metadata is that of a group around the model.
            finding.scenery = finding.holdsShown = !node.model.empty();
        } else if (!(i > 0 && node.type.starts_with("Collision")
                     && (tree[node.parent].type.starts_with("Area")
                         || fields.flag("disabled", false)))) {
            // An area's boxes are triggers, which would hide the level. A disabled one is no wall.
            if (const std::optional<Node> shape = sceneryOf(node, project);
                shape && ++scenery <= mostScenery) {
                finding.scenery = true;
                finding.shown = i > 0;
                finding.dimension = shape->dimension();
            }
        }
    }
    if (scenery > mostScenery) {
        project.warn({CAMBER_TR("Godot", "Only the first %1 of the level's %2 boxes and models are "
                                         "shown."),
                      mostScenery, scenery});
    }
    if (edited)
        showNamesakes(*edited, edited->root(), tree, 0, findings);

    for (std::size_t i = tree.size(); i-- > 0;) {
        Finding& finding = findings[i];
        for (const int child : tree[i].children) {
            const Finding& below = findings[child];
            if (!below.shown)
                continue;
            finding.dimension = finding.dimension == 0 ? below.dimension : finding.dimension;
            finding.holdsShown = true;
            finding.holdsDetached = finding.holdsDetached || below.detached || below.holdsDetached;
        }
        finding.shown = finding.shown || (finding.holdsShown && i > 0);
        finding.dimension = finding.dimension == 0 ? 3 : finding.dimension;
        if (finding.type == NodeType::Node3D && finding.dimension == 2)
            finding.type = NodeType::Node2D;
    }
    warnOfLeftOut(tree, findings, project);
    return findings;
}

} // namespace camber::godot
