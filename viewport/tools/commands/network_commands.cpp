#include "viewport/tools/commands/network_commands.h"

#include "core/scene/edits/linking.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/common/node_edits.h"
#include "viewport/tools/common/tool_settings.h"

#include <set>

namespace camber::commands {
namespace {

NodeId addRoute(Edit& edit, NodeId along)
{
    const Node path = edit.scene().node(along);
    const bool flat = path.dimension() == 2;
    Node route = typeInfo(flat ? NodeType::Path2D : NodeType::Path3D).defaults;
    route.name = Tools::tr("Route").toStdString();
    Path& own = *route.as<Path>();
    own.route = true;
    own.color = Color::rgb(0xff9f5a);
    own.junctionRadius = path.as<Path>()->junctionRadius;
    own.curve.setUpVectorEnabled(path.as<Path>()->curve.upVectorEnabled());
    own.curve.setTiltInterpolation(path.as<Path>()->curve.tiltInterpolation());

    Node rider = typeInfo(flat ? NodeType::PathFollow2D : NodeType::PathFollow3D).defaults;
    rider.name = Tools::tr("Follower").toStdString();
    Follower& follower = *rider.as<Follower>();
    follower.speed = flat ? 100 : roadWidth(edit.scene(), along, 1) > 0 ? 10 : 5;
    follower.faceTravel = true;
    if (own.curve.upVectorEnabled())
        follower.rotationMode = RotationMode::Oriented;
    const NodeId id = edit.add(NodeId::Root, std::move(route));
    edit.add(id, std::move(rider));
    return id;
}

} // namespace

std::vector<NodeId> pathsToLink(const Document& document)
{
    const Scene& scene = document.scene();
    std::vector<NodeId> paths;
    std::set<NodeId> seen;
    const auto offer = [&](const Node& node) {
        if (isLinkable(scene, node) && !document.cache().placement(node.id).locked
            && seen.insert(node.id).second)
            paths.push_back(node.id);
    };
    for (const NodeId id : document.selection().topNodes(scene)) {
        // A road stands for its path.
        offer(scene.node(scene.pathAlong(id).value_or(id)));
        scene.forEach(offer, id);
    }

    return paths;
}

bool linkCrossings(Document& document)
{
    Edit edit(document, Tools::tr("Link Where They Meet"));
    NodeEditor editor = editorOf(edit);
    linkMeetings(editor, pathsToLink(document));
    edit.select({document.selection().nodes});
    return edit.commit();
}

std::vector<PathPoint> pointsToUnlink(const Document& document)
{
    const Selection& selection = document.selection();
    const std::map<NodeId, std::vector<int>> selected = selection.allPoints();
    const std::set<NodeId> nodes(selection.nodes.begin(), selection.nodes.end());
    std::vector<PathPoint> points;
    for (const Junction& junction : *document.cache().junctions()) {
        std::ranges::copy_if(
            junction.points, std::back_inserter(points), [&](const PathPoint& point) {
                return nodes.contains(point.path) && !document.cache().placement(point.path).locked
                       && (selected.empty()
                           || (selected.contains(point.path)
                               && std::ranges::binary_search(selected.at(point.path),
                                                             point.index)));
            });
    }
    return points;
}

void unlink(Document& document)
{
    Edit edit(document, Tools::tr("Unlink"));
    NodeEditor editor = editorOf(edit);
    const std::vector<PathPoint> points = pointsToUnlink(document);
    for (const Junction& junction : *document.cache().junctions()) {
        const auto leaves = [&](const PathPoint& point) {
            return std::ranges::count(points, point) > 0;
        };
        const auto leaving = std::ranges::count_if(junction.points, leaves);
        for (const PathPoint& point : junction.points) {
            if (leaves(point)
                || (leaving + 1 == std::ssize(junction.points)
                    && !document.cache().placement(point.path).locked))
                setJunction(editor, point, 0);
        }
    }
    edit.commit();
}

std::optional<NodeId> selectedRoute(const Document& document)
{
    const Scene& scene = document.scene();
    for (NodeId id = document.selection().current().value_or(NodeId::Root); id != NodeId::Root;
         id = scene.node(id).parent) {
        if (const Path* path = scene.node(id).as<Path>();
            path && path->route && !document.cache().placement(id).locked)
            return id;
    }
    return std::nullopt;
}

void addStop(Document& document, NodeId path, const Vec3& world)
{
    const Scene& scene = document.scene();
    const int dimension = scene.node(path).dimension();
    std::optional<NodeId> route = selectedRoute(document);
    route = route && scene.node(*route).dimension() == dimension ? route : std::nullopt;
    Edit edit(document, route ? Tools::tr("Add Stop") : Tools::tr("Create Route"));
    const NodeId id = route ? *route : addRoute(edit, path);
    Node stop = typeInfo(dimension == 2 ? NodeType::Node2D : NodeType::Node3D).defaults;
    stop.name = Tools::tr("Stop", "a place on a route").toStdString() + '1';
    stop.position = placeWithin(restingToWorld(scene, id), world).value_or(Vec3::Zero());
    edit.add(id, std::move(stop));
    edit.select({{id}});
    edit.commit();
}

} // namespace camber::commands
