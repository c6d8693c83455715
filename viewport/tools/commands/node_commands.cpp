#include "viewport/tools/commands/node_commands.h"

#include "core/scene/edits/path_node_edits.h"
#include "viewport/tools/commands/build_commands.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/node_edits.h"
#include "viewport/tools/common/tool_settings.h"

#include <functional>
#include <numeric>
#include <unordered_set>

namespace camber::commands {
namespace {

/// Gives every selected node the opposite of what the current one has.
void toggleFlag(Document& document, const auto& get, const auto& put, const QString& toSet,
                const QString& toClear)
{
    const std::optional<NodeId> current = document.selection().current();
    if (!current)
        return;
    const bool set = !std::invoke(get, document.scene().node(*current));
    Edit edit(document, set ? toSet : toClear);
    for (const NodeId id : document.selection().nodes)
        std::invoke(put, edit.node(id), set);
    edit.commit();
}

} // namespace

Result<> setProperty(Edit& edit, NodeId id, const Property& property, const Value& value)
{
    Node& node = edit.node(id);
    if (node.as<Path>() && property.key == "closed" && property.check(node, value)) {
        NodeEditor editor = editorOf(edit);
        setPathClosed(editor, id, std::get<bool>(value));
        return {};
    }
    if (node.as<Sweep>()) {
        const Sweep before = *node.as<Sweep>();
        CAMBER_TRY(property.set(node, value));
        suitSweepToChange(edit, id, before);
        return {};
    }
    const bool wasRgb =
        node.as<Terrain>() && node.as<Terrain>()->layout.encoding != HeightEncoding::Gray;
    Result<> result =
        property.set(node, value, edit.document().cache().followedLength(edit.scene(), id));
    if (Terrain* terrain = node.as<Terrain>();
        terrain && !wasRgb && terrain->layout.encoding != HeightEncoding::Gray) {
        terrain->heightScale = 1;
        terrain->heightOffset = 0;
    }
    return result;
}

Value getProperty(const Scene& scene, const SceneCache& cache, NodeId id, const Property& property)
{
    const Node& node = scene.node(id);
    const double length = cache.followedLength(scene, id);
    if (!(length > 0) || !(property.key == "progress" || property.ofPathLength))
        return property.get(node, length);
    // A start that is outside the path is shown as it will run: wrapped, or held at an end.
    const Follower& follower = *node.as<Follower>();
    FollowerState start;
    setProgress(start, cache.baked(node.parent), follower.travel(), follower.progress);
    return property.ofPathLength ? start.progress / length : start.progress;
}

void toggleVisible(Document& document)
{
    toggleFlag(document, &Node::shownInEditor, &Node::showInEditor, Tools::tr("Show"),
               Tools::tr("Hide"));
}

void toggleLocked(Document& document)
{
    toggleFlag(
        document, &Node::locked, [](Node& node, bool locked) { node.locked = locked; },
        Tools::tr("Lock"), Tools::tr("Unlock"));
}

void rename(Document& document, NodeId id, const std::string& name)
{
    Edit edit(document, Tools::tr("Rename"));
    if (!name.empty())
        edit.node(id).name = edit.scene().freeName(edit.scene().node(id).parent, name, id);
    edit.commit();
}

void reparent(Document& document, const std::vector<NodeId>& nodes, NodeId parent, int index)
{
    Edit edit(document, Tools::tr("Reorder"));
    const Scene& scene = document.scene();
    std::vector<NodeId> moving = Selection{nodes}.topNodes(scene);
    std::erase_if(moving, [&](NodeId id) { return scene.isWithin(parent, id); });
    const std::vector<NodeId> before = scene.node(parent).children;
    std::unordered_set<NodeId> newcomers(moving.begin(), moving.end());
    int place = index;
    for (int i = 0; i < std::ssize(before); ++i) {
        if (newcomers.erase(before[i]) > 0 && i < index)
            --place;
    }
    std::unordered_map<NodeId, Transform> oldSpaces;
    for (const NodeId id : moving)
        oldSpaces[id] = document.cache().parentToWorld(scene, id);
    NodeEditor editor = editorOf(edit);
    editor.findTracks();
    edit.moveAll(moving, parent, place);
    for (const NodeId id : moving) {
        if (!newcomers.contains(id))
            continue;
        edit.rename(Tools::tr("Change Parent"));
        Node& node = edit.node(id);
        const Transform toParent = document.cache().parentToWorld(scene, id).inverse();
        if (node.along() || scene.isTemplate(id))
            node.position.setZero();
        else if (scene.node(parent).as<Follower>() || scene.followsPath(id))
            node.position = node.rotation = Vec3::Zero();
        else if (toParent.matrix().allFinite() && node.as<Follower>())
            node.setTransform(toParent * document.cache().toWorld(id));
        else if (toParent.matrix().allFinite())
            keepInWorld(edit, editor, id, toParent * oldSpaces.at(id));
    }
    edit.commit();
}

void deleteSelection(Document& document)
{
    document.cancelEdit();
    const Scene& scene = document.scene();
    const std::vector<NodeId> nodes = document.selection().topNodes(scene);
    const std::optional<CurveTarget> target = CurveTarget::selected(document);
    if (document.selection().marker)
        return deleteMarkers(document, target->id(), target->selectedMarkers());
    if (target
        && (!document.selection().allPoints().empty()
            || target->selectedPoints().size() >= std::max<std::size_t>(nodes.size(), 1)))
        return deletePoints(document);
    Edit edit(document, nodes.size() == 1 ? Tools::tr("Delete Node") : Tools::tr("Delete Nodes"));
    edit.removeAll(nodes);
    edit.commit();
}

void selectAll(Document& document)
{
    document.cancelEdit();
    const std::optional<CurveTarget> target = CurveTarget::selected(document);
    if (!target)
        return document.select({document.scene().root().children});
    const auto allOf = [](const CurveTarget& path) {
        std::vector<int> points(path.curve().pointCount());
        std::iota(points.begin(), points.end(), 0);
        return points;
    };
    Selection selection = target->selecting(allOf(*target));
    for (const CurveTarget& other : target->hasHandles()
                                        ? CurveTarget::others(document, target->dimension())
                                        : std::vector<CurveTarget>()) {
        selection.nodes.insert(selection.nodes.end() - 1, other.id());
        selection.otherPoints[other.id()] = allOf(other);
    }
    document.select(selection);
}

std::vector<NodeId> backdropsToDim(const Document& document)
{
    const Scene& scene = document.scene();
    Selection backdrops = document.selection();
    std::erase_if(backdrops.nodes, [&](NodeId id) { return !scene.node(id).as<Backdrop>(); });
    if (backdrops.nodes.empty()) {
        scene.forEach([&](const Node& node) {
            if (node.as<Backdrop>() && !document.cache().placement(node.id).carried)
                backdrops.nodes.push_back(node.id);
        });
    }
    return backdrops.topNodes(scene);
}

void toggleDimmed(Document& document)
{
    const std::vector<NodeId> backdrops = backdropsToDim(document);
    const bool dim =
        !backdrops.empty() && !document.scene().node(backdrops.front()).as<Backdrop>()->dimmed;
    Edit edit(document, dim ? Tools::tr("Dim Level") : Tools::tr("Brighten Level"));
    for (const NodeId id : backdrops)
        edit.node(id).as<Backdrop>()->dimmed = dim;
    edit.commit();
}

} // namespace camber::commands
