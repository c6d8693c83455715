#include "viewport/tools/commands/node_commands.h"

#include "core/scene/node_names.h"
#include "core/scene/node_types.h"
#include "core/scene/path_edits.h"
#include "core/scene/references.h"
#include "core/scene/scene_text.h"
#include "viewport/tools/commands/create_commands.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/curve_target.h"
#include "viewport/tools/timing/timing_commands.h"
#include "viewport/tools/tool_settings.h"

#include <map>
#include <numeric>
#include <unordered_set>

namespace camber::commands {
namespace {

/// Marks a copied scene whose one path stands for its points.
const OtherKey copiedPoints{"copied", "\"points\""};
/// Marks one whose nodes were all waypoints.
const OtherKey copiedWaypoints{"copied", "\"waypoints\""};

void copyTree(Scene& to, NodeId parent, const Scene& from, const Node& top,
              std::unordered_map<NodeId, NodeId>& copies)
{
    const NodeId added = copies[top.id] = to.add(parent, top);
    for (const NodeId child : top.children)
        copyTree(to, added, from, from.node(child), copies);
}

bool pasteWaypoints(Edit& edit, const Scene& copied)
{
    const std::optional<CurveTarget> target = CurveTarget::editable(edit.document());
    if (std::ranges::count(copied.root().otherKeys, copiedWaypoints) == 0 || !target
        || target->hasHandles())
        return false;
    const std::vector<int> selected = target->selectedPoints();
    const Scene& scene = edit.scene();
    const int index =
        selected.empty()
            ? -1
            : scene.indexInParent(scene.waypointsOf(target->id())[selected.back()]) + 1;
    Scene local = copied;
    for (const NodeId id : copied.root().children)
        local.node(id).setTransform(target->toWorld().inverse() * copied.node(id).transform());
    edit.select({edit.addCopies(target->id(), local, local.root().children, index)});
    return true;
}

bool pastePoints(Edit& edit, const Scene& copied)
{
    const std::optional<CurveTarget> target = CurveTarget::editable(edit.document());
    if (std::ranges::count(copied.root().otherKeys, copiedPoints) == 0 || copied.nodeCount() != 1)
        return false;
    const Node& source = copied.node(copied.root().children.front());
    if (!target || !target->hasHandles() || !source.as<Path>()
        || source.dimension() != target->dimension())
        return false;
    Path points = *source.as<Path>();
    transformPath(points, target->toWorld().inverse());
    const std::vector<int> selected = target->selectedPoints();
    std::vector<int> added(points.curve.pointCount());
    const int index = selected.empty() ? target->curve().pointCount() : selected.back() + 1;
    std::iota(added.begin(), added.end(), index);
    insertPoints(edit.path(target->id()), index, points);
    edit.select(target->selecting(added));
    return true;
}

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
    const bool wasRgb =
        node.as<Terrain>() && node.as<Terrain>()->encoding == HeightEncoding::TerrainRgb;
    const bool wasClosed = node.as<Path>() && node.as<Path>()->curve.closed();
    Result<> result =
        property.set(node, value, edit.document().cache().followedLength(edit.scene(), id));
    if (Path* path = node.as<Path>(); path && path->curve.closed() != wasClosed)
        setClosed(*path, !wasClosed);
    if (Terrain* terrain = node.as<Terrain>();
        terrain && !wasRgb && terrain->encoding == HeightEncoding::TerrainRgb) {
        terrain->heightScale = 1;
        terrain->heightOffset = 0;
    }
    return result;
}

Value getProperty(const Scene& scene, const SceneCache& cache, NodeId id, const Property& property)
{
    return property.get(scene.node(id), cache.followedLength(scene, id));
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
    edit.moveAll(moving, parent, place);
    for (const NodeId id : moving) {
        if (!newcomers.contains(id))
            continue;
        edit.rename(Tools::tr("Change Parent"));
        Node& node = edit.node(id);
        const Transform toParent = document.cache().parentToWorld(scene, id).inverse();
        if (scene.node(parent).as<Follower>() || scene.followsPath(id))
            node.position = node.rotation = Vec3::Zero();
        else if (toParent.matrix().allFinite())
            node.setTransform(toParent * document.cache().toWorld(id));
    }
    edit.commit();
}

void deleteSelection(Document& document)
{
    document.cancelEdit();
    const Scene& scene = document.scene();
    const std::vector<NodeId> nodes = document.selection().topNodes(scene);
    const std::optional<CurveTarget> target = CurveTarget::selected(document);
    if (const std::optional<int> marker = document.selection().marker)
        return deleteMarker(document, target->id(), *marker);
    if (target && target->selectedPoints().size() >= std::max<std::size_t>(nodes.size(), 1))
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
    std::vector<int> points(target->curve().pointCount());
    std::iota(points.begin(), points.end(), 0);
    document.select(target->selecting(points));
}

void duplicate(Document& document)
{
    Edit edit(document, Tools::tr("Duplicate"));
    const Scene original = document.scene();
    const std::vector<NodeId> tops = document.selection().topNodes(original);
    std::map<NodeId, std::vector<NodeId>> byParent;
    for (const NodeId id : tops)
        byParent[original.node(id).parent].push_back(id);
    std::unordered_map<NodeId, NodeId> copyOf;
    for (const auto& [parent, sources] : byParent) {
        const std::vector<NodeId> added =
            edit.addCopies(parent, original, sources, original.indexInParent(sources.back()) + 1);
        for (std::size_t i = 0; i < sources.size(); ++i)
            copyOf[sources[i]] = added[i];
        // Each copy goes after its original.
        std::vector<NodeId> order;
        for (const NodeId child : original.node(parent).children) {
            order.push_back(child);
            if (const auto found = copyOf.find(child); found != copyOf.end())
                order.push_back(found->second);
        }
        edit.setOrder(parent, std::move(order));
    }
    Selection copies;
    for (const NodeId id : tops)
        copies.nodes.push_back(copyOf.at(id));
    edit.select(copies);
    edit.commit();
}

std::string copy(const Document& document)
{
    const Scene& scene = document.scene();
    const Selection& selection = document.selection();
    Scene copied;
    if (!selection.points.empty()) {
        const CurveTarget target(document, *selection.current());
        Node node = typeInfo(target.node()).defaults;
        node.name = target.node().name;
        node.data = pathOfPoints(target.path(), selection.points);
        node.as<Path>()->curve.setClosed(false);
        transformPath(*node.as<Path>(), target.toWorld());
        copied.add(NodeId::Root, node);
        copied.node(NodeId::Root).otherKeys = {copiedPoints};
        return sceneToText(copied);
    }
    SiblingNames names(copied, NodeId::Root);
    const std::vector<NodeId> tops = selection.topNodes(scene);
    std::unordered_map<NodeId, NodeId> copies;
    for (const NodeId id : tops) {
        Node top = scene.node(id);
        top.name = names.take(top.name);
        if (!top.as<Follower>())
            top.setTransform(document.cache().toWorld(id));
        copyTree(copied, NodeId::Root, scene, top, copies);
    }
    referFromCopies(scene, copied, copies);
    if (std::ranges::all_of(tops, [&](NodeId id) { return scene.isWaypoint(id); }))
        copied.node(NodeId::Root).otherKeys = {copiedWaypoints};
    return copied.nodeCount() > 0 ? sceneToText(copied) : std::string();
}

Result<> paste(Document& document, const std::string& text)
{
    const Result<LoadedScene> loaded = sceneFromText(text);
    if (!loaded)
        return loaded.error();
    const Scene& copied = loaded->scene;
    Edit edit(document, Tools::tr("Paste"));
    if (!pastePoints(edit, copied) && !pasteWaypoints(edit, copied)) {
        std::map<NodeId, std::vector<NodeId>> byParent;
        for (const NodeId id : copied.root().children) {
            const Node& source = copied.node(id);
            byParent[source.as<Follower>() ? parentForNew(document, source.type) : NodeId::Root]
                .push_back(id);
        }
        Selection added;
        for (const auto& [parent, sources] : byParent)
            std::ranges::copy(edit.addCopies(parent, copied, sources),
                              std::back_inserter(added.nodes));
        edit.select(added);
    }
    edit.commit();
    return {};
}

} // namespace camber::commands
