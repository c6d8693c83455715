// Duplicate, copy and paste, of node_commands.h.
#include "core/scene/edits/change_space.h"
#include "core/scene/edits/path_node_edits.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/text/scene_text.h"
#include "viewport/tools/commands/create_commands.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/node_edits.h"
#include "viewport/tools/common/tool_settings.h"

#include "core/scene/edits/linking.h"
#include "core/scene/references.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/commands/timing_commands.h"
#include <map>
#include <numeric>

namespace camber::commands {
namespace {

QString groupName()
{
    return Tools::tr("Group");
}

std::string clipboardToText(Clipboard clipboard)
{
    const auto add = [&](NodeId id, const char* key, const std::string& text) {
        clipboard.scene.node(id).otherKeys.push_back({key, quoteJson(text)});
    };
    if (clipboard.holds != Clipboard::Holds::Nodes)
        add(NodeId::Root, "copied",
            clipboard.holds == Clipboard::Holds::Points ? "points" : "waypoints");
    for (const auto& [id, path] : clipboard.oldPaths)
        add(id, "copiedFrom", path);
    for (const auto& [id, path] : clipboard.trackOwners)
        add(id, "tracksFrom", path);
    return sceneToText(clipboard.scene);
}

Clipboard clipboardOf(Scene scene)
{
    Clipboard clipboard;
    if (const auto holds = takeStringKey(scene.node(NodeId::Root), "copied"); holds == "points")
        clipboard.holds = Clipboard::Holds::Points;
    else if (holds == "waypoints")
        clipboard.holds = Clipboard::Holds::Waypoints;
    scene.forEach([&](const Node& node) {
        if (const auto path = takeStringKey(scene.node(node.id), "copiedFrom"))
            clipboard.oldPaths[node.id] = *path;
        if (const auto path = takeStringKey(scene.node(node.id), "tracksFrom"))
            clipboard.trackOwners[node.id] = *path;
    });
    clipboard.scene = std::move(scene);
    return clipboard;
}

void unlinkFromOriginals(NodeEditor& editor, const NodeCopies& copies)
{
    std::vector<NodeId> added;
    for (const auto& [original, copy] : copies) {
        if (editor.scene().contains(copy))
            added.push_back(copy);
    }
    renumberCopies(editor, added);
}

/// An open path of only these points, none of them at a junction.
Path unlinkedPoints(const Path& path, std::span<const int> points)
{
    Path part = pathOfPoints(path, points);
    part.curve.setClosed(false);
    for (int i = 0; i < part.curve.pointCount(); ++i) {
        CurvePoint3D point = part.curve.point(i);
        point.junction = 0;
        part.curve.setPoint(i, point);
    }
    return part;
}

/// Returns their indices.
std::vector<int> insertCopiedPoints(Edit& edit, NodeId path, int index, const Path& points)
{
    std::vector<int> added(points.curve.pointCount());
    std::iota(added.begin(), added.end(), index);
    const SourceCurve before(edit.scene(), path);
    std::vector<int> origins(before.curve.pointCount());
    std::iota(origins.begin(), origins.end(), 0);
    origins.insert(origins.begin() + index, added.size(), -1);
    insertPoints(edit.path(path), index, points);
    NodeEditor editor = editorOf(edit);
    keepThroughNewPoints(editor, path, before, origins);
    return added;
}

bool pastePoints(Edit& edit, const Scene& copied)
{
    const std::optional<CurveTarget> target = CurveTarget::editable(edit.document());
    if (copied.nodeCount() != 1)
        return false;
    const Node& source = copied.node(copied.root().children.front());
    if (!target || !target->hasHandles() || !source.as<Path>()
        || source.dimension() != target->dimension())
        return false;
    Path points = *source.as<Path>();
    transformPoints(points, target->node().type, target->toWorld().inverse());
    const std::vector<int> selected = target->selectedPoints();
    const int index = selected.empty() ? target->curve().pointCount() : selected.back() + 1;
    edit.select(target->selecting(insertCopiedPoints(edit, target->id(), index, points)));
    return true;
}

/// Takes the waypoints out of `tops`, if there is a selected waypoint path to paste them into.
std::vector<NodeId> pasteWaypoints(Edit& edit, Scene& copied, std::vector<NodeId>& tops,
                                   NodeCopies& copies)
{
    const std::optional<CurveTarget> target = CurveTarget::editable(edit.document());
    if (!target || target->hasHandles())
        return {};
    const std::vector<int> selected = target->selectedPoints();
    const Scene& scene = edit.scene();
    const int index =
        selected.empty()
            ? -1
            : scene.indexInParent(scene.waypointsOf(target->id())[selected.back()]) + 1;
    const auto rest = std::ranges::stable_partition(
        tops, [&](NodeId id) { return !copied.node(id).as<Animation>(); });
    const std::vector<NodeId> waypoints(tops.begin(), rest.begin());
    tops.erase(tops.begin(), rest.begin());

    NodeEditor editor(copied, [&](NodeId id) -> Node& { return copied.node(id); });
    for (const NodeId id : waypoints)
        std::ignore = changeSpace(editor, id, target->toWorld().inverse(), false);
    std::vector<NodeId> added;
    addWaypoints(edit, target->id(), [&] {
        added = addNotedCopies(edit, target->id(), copied, waypoints, copies, index);
    });
    return added;
}

/// A follower, a sweep or a repeat goes on the selected path, or else back on the one that it came
/// from.
NodeId parentForPasted(const Document& document, const Node& node, const PastedScene& pasted)
{
    const Scene& scene = document.scene();
    const NodeId current = document.selection().current().value_or(NodeId::Root);
    const bool intoRepeat = scene.node(current).as<Repeat>() && !node.as<Path>() && !node.along();
    if (!node.as<Follower>() && !node.along() && !node.as<ExtraMaterial>() && !intoRepeat)
        return NodeId::Root;
    const NodeId selected = parentForNew(document, node.type);
    const std::optional<NodeId> old = pasted.oldParentOf(node.id);
    const bool takesIt = old && document.scene().node(*old).as<Path>()
                         && document.scene().node(*old).dimension() == node.dimension();
    return selected == NodeId::Root && takesIt ? *old : selected;
}

void pasteNodes(Edit& edit, Clipboard& clipboard)
{
    Scene& copied = clipboard.scene;
    NodeEditor editor = editorOf(edit);
    PastedScene pasted(clipboard, editor);
    std::vector<NodeId> tops = pasted.tops();
    NodeCopies copies;
    Selection added;
    if (clipboard.holds == Clipboard::Holds::Waypoints)
        added.nodes = pasteWaypoints(edit, copied, tops, copies);
    std::map<NodeId, std::vector<NodeId>> byParent;
    for (const NodeId id : tops)
        byParent[parentForPasted(edit.document(), copied.node(id), pasted)].push_back(id);
    for (const auto& [parent, sources] : byParent)
        std::ranges::copy(addNotedCopies(edit, parent, copied, sources, copies),
                          std::back_inserter(added.nodes));
    pasted.link(copies);
    unlinkFromOriginals(editor, copies);
    // An Animation may have come along only for its tracks, and is not to be the current node.
    std::ranges::stable_partition(
        added.nodes, [&](NodeId id) { return edit.scene().node(id).as<Animation>() != nullptr; });
    edit.select(added);
}

/// Selects the copies, and returns them.
NodeCopies duplicateNodes(Edit& edit, const std::vector<NodeId>& tops)
{
    const Scene original = edit.scene();
    std::map<NodeId, std::vector<NodeId>> byParent;
    for (const NodeId id : tops)
        byParent[original.node(id).parent].push_back(id);
    NodeCopies copies;
    for (const auto& [parent, sources] : byParent) {
        addNotedCopies(edit, parent, original, sources, copies,
                       original.indexInParent(sources.back()) + 1);
        // Each copy goes after its original.
        std::vector<NodeId> order;
        for (const NodeId child : original.node(parent).children) {
            order.push_back(child);
            if (const auto found = copies.find(child); found != copies.end())
                order.push_back(found->second);
        }
        edit.setOrder(parent, std::move(order));
    }
    NodeEditor editor = editorOf(edit);
    linkDuplicates(editor, original, copies);
    unlinkFromOriginals(editor, copies);
    Selection selection;
    for (const NodeId id : tops)
        selection.nodes.push_back(copies.at(id));
    edit.select(selection);
    return copies;
}

} // namespace

void duplicate(Document& document)
{
    if (document.selection().marker)
        return duplicateMarkers(document);
    Edit edit(document, Tools::tr("Duplicate"));
    std::map<NodeId, std::vector<int>> selected = document.selection().allPoints();
    for (auto& [id, points] : selected) {
        const Path copies = unlinkedPoints(edit.path(id), points);
        // The copy of a path's start carries that on, as the copy of its end does.
        const bool atStart = CurveTarget(document, id).addsAtStart();
        points = insertCopiedPoints(edit, id, atStart ? 0 : points.back() + 1, copies);
    }
    if (selected.empty())
        duplicateNodes(edit, document.selection().topNodes(document.scene()));
    else
        edit.select(Selection::ofPoints(document.selection().nodes, selected));
    edit.commit();
}

void duplicateLinked(Document& document, NodeId path, const std::optional<Vec3>& mirror)
{
    Edit edit(document, mirror ? Tools::tr("Mirrored Copy") : Tools::tr("Linked Copy"));
    Node& copy = edit.node(duplicateNodes(edit, {path}).at(path));
    copy.as<Path>()->source = referenceTo(document.scene(), copy.id, path);
    if (const auto centre =
            mirror ? placeWithin(document.cache().parentToWorld(document.scene(), path), *mirror)
                   : std::nullopt) {
        copy.position.x() = 2 * centre->x() - copy.position.x();
        copy.rotation = {copy.rotation.x(), 0 - copy.rotation.y(), 0 - copy.rotation.z()};
        copy.scale.x() *= -1;
    }
    edit.commit();
}

std::string copy(const Document& document)
{
    const Scene& scene = document.scene();
    const Selection& selection = document.selection();
    if (!selection.points.empty()) {
        const CurveTarget target(document, *selection.current());
        Node node = typeInfo(target.node()).defaults;
        node.name = target.node().name;
        node.data = unlinkedPoints(target.path(), selection.points);
        transformPoints(*node.as<Path>(), node.type, target.toWorld());
        Clipboard clipboard{.holds = Clipboard::Holds::Points};
        clipboard.scene.add(NodeId::Root, node);
        return clipboardToText(std::move(clipboard));
    }
    const std::vector<NodeId> tops = selection.topNodes(scene);
    if (tops.empty())
        return {};
    std::vector<CopiedNode> nodes;
    nodes.reserve(tops.size());
    for (const NodeId id : tops)
        nodes.push_back({id, document.cache().parentToWorld(scene, id)});
    Clipboard clipboard = copyNodes(scene, nodes, groupName().toStdString());
    if (std::ranges::all_of(tops, [&](NodeId id) { return scene.isWaypoint(id); }))
        clipboard.holds = Clipboard::Holds::Waypoints;
    return clipboardToText(std::move(clipboard));
}

Result<> paste(Document& document, const std::string& text)
{
    CAMBER_TRY_SET(LoadedScene loaded,
                   sceneFromText(text, folderOfFile(document.fileName().toStdString())));
    Edit edit(document, Tools::tr("Paste"));
    Clipboard clipboard = clipboardOf(std::move(loaded.scene));
    if (clipboard.holds != Clipboard::Holds::Points || !pastePoints(edit, clipboard.scene))
        pasteNodes(edit, clipboard);
    edit.commit();
    return {};
}

} // namespace camber::commands
