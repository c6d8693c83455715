// Split and Join, of path_commands.h.
#include "core/scene/edits/linking.h"
#include "core/scene/edits/path_node_edits.h"
#include "core/scene/references.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/commands/split_built.h"
#include "viewport/tools/common/node_edits.h"
#include "viewport/tools/common/tool_settings.h"

namespace camber::commands {
namespace {

/// Returns the second part. Each follower goes to the part that it is on. One whose keys take it
/// over both stays on the first, and a copy of it rides the second.
NodeId splitInTwo(Edit& edit, NodeId path, int point)
{
    const Scene original = edit.scene();
    NodeEditor editor = editorOf(edit);
    const SourceCurve whole(original, path);
    Node rest = original.node(path);
    rest.data = cutPathInTwo(editor, path, whole, point);
    const NodeId second = edit.add(rest.parent, rest, original.indexInParent(path) + 1);
    const SourceCurve firstPart(edit.scene(), path);
    const SourceCurve secondPart(edit.scene(), second);
    const double cut = whole.baked.pointOffset(point);

    std::vector<NodeId> moved;
    std::vector<NodeId> shared;
    const double slack = 1e-7 * whole.baked.length();
    for (const NodeId id : followersOf(original, path)) {
        const FollowerReach reach = reachOf(editor, id, whole.baked.length());
        const bool before = reach.lowest < cut - slack;
        const bool beyond = reach.highest > cut + slack;
        // One that stands on the cut takes the part that it is heading for.
        if (before || (!beyond && original.node(id).as<Follower>()->speed < 0)) {
            keepOnPart(editor, id, whole, 0, firstPart);
        } else {
            keepOnPart(editor, id, whole, cut, secondPart);
            moved.push_back(id);
        }
        if (before && beyond)
            shared.push_back(id);
    }
    edit.moveAll(moved, second);
    splitBuilt(edit, original, path, second, cut, whole.baked.length());

    copyTracks(editor, original, {{path, second}});
    NodeCopies copies;
    const std::vector<NodeId> added = addNotedCopies(edit, second, original, shared, copies);
    linkDuplicates(editor, original, copies);
    NodeEditor withCopies = editorOf(edit);
    for (const NodeId id : added)
        keepOnPart(withCopies, id, whole, cut, secondPart);
    return second;
}

/// What referred to the path `gone` now refers to `kept`. The joined path is placed, and set up, as
/// `kept` is, so the tracks of `gone` go with it.
void referToJoined(Edit& edit, NodeId gone, NodeId kept)
{
    NodeFinder finder(edit.scene());
    for (const NodeId id : referringNodes(edit.scene())) {
        Node& node = edit.node(id);
        if (auto* animation = node.as<Animation>()) {
            std::erase_if(animation->tracks,
                          [&](const Track& track) { return finder.find(track.node, id) == gone; });
        }
        rewriteReferences(node, id, finder, [&](std::string& reference, NodeId from) {
            if (finder.find(reference, from) == gone)
                pointReference(reference, finder, from, kept);
        });
    }
}

} // namespace

bool canSplit(const Document& document)
{
    const std::optional<CurveTarget> target = CurveTarget::selected(document);
    const std::vector<int>& points = document.selection().points;
    return target && points.size() == 1 && neighbourOf(target->curve(), points[0], Side::In) >= 0
           && neighbourOf(target->curve(), points[0], Side::Out) >= 0;
}

void split(Document& document)
{
    Edit edit(document, Tools::tr("Split Path"));
    if (!canSplit(document))
        return;
    NodeId path = *document.selection().current();
    const int point = document.selection().points.front();
    // In a network, the two parts stay linked, so that what went across still does.
    const auto isOnPath = [&](const Junction& junction) {
        return std::ranges::count(junction.points, path, &PathPoint::path) > 0;
    };
    if (NodeEditor editor = editorOf(edit);
        edit.path(path).curve.point(point).junction == 0
        && (std::ranges::any_of(*document.cache().junctions(), isOnPath)
            || !routesOf(edit.scene()).empty()))
        setJunction(editor, {path, point}, freeJunctionNumber(edit.scene()));
    if (NodeEditor editor = editorOf(edit); edit.path(path).curve.closed())
        cutPathOpen(editor, path, point);
    else
        path = splitInTwo(edit, path, point);
    edit.select({{path}, {0}});
    edit.commit();
}

bool canJoin(const Document& document)
{
    const Scene& scene = document.scene();
    const std::vector<NodeId> paths = document.selection().topNodes(scene);
    return paths.size() == 2 && std::ranges::all_of(paths, [&](NodeId id) {
               const Node& node = scene.node(id);
               return node.as<Path>() && !node.as<Path>()->curve.closed()
                      && !document.cache().placement(id).locked
                      && node.type != NodeType::WaypointPath3D && !node.as<Path>()->route
                      && node.type == scene.node(paths[0]).type
                      && document.cache().toWorld(id).linear().inverse().allFinite();
           });
}

void join(Document& document)
{
    Edit edit(document, Tools::tr("Join Paths"));
    if (!canJoin(document))
        return;
    const Scene& scene = edit.scene();
    const std::vector<NodeId> paths = document.selection().topNodes(scene);
    const Transform across =
        document.cache().toWorld(paths[0]).inverse() * document.cache().toWorld(paths[1]);
    const Scene original = scene;
    referToJoined(edit, paths[1], paths[0]);
    NodeEditor editor = editorOf(edit);
    editor.findTracks();
    joinPathNodes(editor, paths[0], paths[1], across);
    const std::vector<NodeId> children = scene.node(paths[1]).children;
    edit.moveAll(children, paths[0]);
    for (const NodeId id : children) {
        if (!scene.followsPath(id) && !scene.pathAlong(id)
            && scene.node(id).dimension() == scene.node(paths[0]).dimension())
            keepInWorld(edit, editor, id, across);
    }
    joinBuilt(edit, document, original, paths[0], paths[1]);
    edit.remove(paths[1]);
    edit.select({{paths[0]}});
    edit.commit();
}

} // namespace camber::commands
