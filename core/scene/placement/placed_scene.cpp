#include "core/scene/placement/placed_scene.h"

#include "core/scene/node_names.h"
#include "core/scene/values/conventions.h"

#include <algorithm>

namespace camber {
namespace {

constexpr int mostAims = 2;

} // namespace

void PlacedScene::forgetRemoved(const Scene& scene)
{
    const auto gone = [&](const auto& entry) { return !scene.contains(entry.first); };
    std::erase_if(m_paths, gone);
    std::erase_if(m_aims, gone);
}

void PlacedScene::updatePaths(const Scene& scene)
{
    forgetRemoved(scene);
    scene.forEach([&](const Node& node) {
        if (node.as<Path>())
            updatePath(scene, node.id);
    });
    place(scene);
}

void PlacedScene::updatePath(const Scene& scene, NodeId path)
{
    bakePath(scene, scene.node(path), m_paths[path]);
}

void PlacedScene::bakePath(const Scene& scene, const Node& node, PathCache& cache)
{
    const auto take = [&](const Curve3D& curve) {
        if (curve != cache.curve)
            ++cache.revision;
        cache.curve = curve;
    };
    if (node.type == NodeType::WaypointPath3D)
        take(scene.curveOf(node.id));
    else
        take(node.as<Path>()->curve);
    cache.baked.update(cache.curve);
    if (node.dimension() == 2)
        cache.flat.update(flatCurve(cache.curve));
}

void PlacedScene::place(const Scene& scene)
{
    m_placements.resize(1);
    NodeFinder finder(scene);
    placeChildren(finder, scene.root(), {});
}

void PlacedScene::placeChildren(NodeFinder& finder, const Node& parent, const Placement& placed)
{
    const PathCache* path = parent.as<Path>() ? &m_paths.at(parent.id) : nullptr;
    const int dimension = parent.dimension();
    // A path may be below a part of a level, which is always locked.
    const bool locks = placed.locked && !showsLevel(parent);
    const bool carries =
        placed.carried || (parent.as<Follower>() && finder.scene().followsPath(parent.id));
    const bool repeated = placed.repeated || parent.as<Repeat>();
    for (const NodeId child : parent.children) {
        const Node& node = finder.scene().node(child);
        const auto id = static_cast<std::size_t>(child);
        if (id >= m_indexById.size())
            m_indexById.resize(id + 1);
        m_indexById[id] = static_cast<std::uint32_t>(m_placements.size());
        const Placement own{child,
                            node.dimension() == dimension
                                ? toWorldUnder(finder, node, placed.toWorld, path, mostAims)
                                : node.transform(),
                            placed.visible && node.shownInEditor() && !repeated,
                            locks || node.locked,
                            placed.visibleInGame && node.visible && !repeated,
                            placed.dimmed || (node.as<Backdrop>() && node.as<Backdrop>()->dimmed),
                            carries,
                            repeated};
        m_placements.push_back(own);
        if (!node.children.empty())
            placeChildren(finder, node, own);
    }
}

Transform PlacedScene::findToWorld(const Scene& scene, NodeId id) const
{
    NodeFinder finder(scene);
    return findToWorld(finder, scene.node(id), mostAims);
}

Transform PlacedScene::findToWorld(NodeFinder& finder, const Node& node, int aims) const
{
    const Node& parent = finder.scene().node(node.parent);
    if (node.parent == NodeId::Root || parent.dimension() != node.dimension())
        return node.transform();
    return toWorldUnder(finder, node, findToWorld(finder, parent, aims),
                        parent.as<Path>() ? &m_paths.at(parent.id) : nullptr, aims);
}

Transform PlacedScene::followerToWorld(NodeFinder& finder, const Node& follower,
                                       const Transform& pathToWorld) const
{
    return toWorldUnder(finder, follower, pathToWorld, &m_paths.at(follower.parent), mostAims);
}

Transform PlacedScene::toWorldUnder(NodeFinder& finder, const Node& node,
                                    const Transform& parentToWorld, const PathCache* path,
                                    int aims) const
{
    // On a path with no points a follower has nowhere to be, and stays at its own position.
    const Follower* follower = node.as<Follower>();
    if (!follower || !path || path->curve.pointCount() == 0)
        return compose(parentToWorld, node.transform());

    FollowerState state;
    setProgress(state, path->baked, follower->travel(), follower->progress);
    if (node.type == NodeType::PathFollow2D) {
        const Pose2D pose =
            followerPose(path->flat, state.progress, follower->settings2D(node.rotation));
        return compose(parentToWorld,
                       makeTransform({pose.position.x(), pose.position.y(), 0},
                                     basisFromRotation({0, 0, pose.rotation}), node.scale));
    }
    const FollowerSettings3D settings = follower->settings3D(node.rotation);
    const std::optional<Vec3> target = targetOf(finder, node, parentToWorld, aims);
    const auto aim = m_aims.find(node.id);
    const Pose3D pose = target ? followerPoseFacing(path->baked, state.progress, *target, settings,
                                                    aim == m_aims.end() ? AimState{} : aim->second)
                               : followerPose(path->baked, state.progress, settings);
    return compose(parentToWorld, makeTransform(pose.position, pose.basis, node.scale));
}

std::optional<Vec3> PlacedScene::targetOf(NodeFinder& finder, const Node& follower,
                                          const Transform& pathToWorld, int aims) const
{
    const std::string& name = follower.as<Follower>()->lookAt;
    if (name.empty() || aims <= 0)
        return std::nullopt;
    // It cannot face what it carries.
    const Scene& scene = finder.scene();
    const std::optional<NodeId> id = finder.find(name, follower.id);
    if (!id || scene.isWithin(*id, follower.id))
        return std::nullopt;
    return placeWithin(pathToWorld, findToWorld(finder, scene.node(*id), aims - 1).translation());
}

void PlacedScene::advanceAim(NodeFinder& finder, NodeId follower, double seconds)
{
    const Node& node = finder.scene().node(follower);
    const Transform pathToWorld = findToWorld(finder, finder.scene().node(node.parent), mostAims);
    if (const std::optional<Vec3> target = targetOf(finder, node, pathToWorld, mostAims)) {
        const Follower& data = *node.as<Follower>();
        camber::advanceAim(m_aims[follower], baked(node.parent), data.progress, *target,
                           data.settings3D(node.rotation), seconds);
    }
}

std::optional<double> PlacedScene::channelAt(const Scene& scene, NodeId id,
                                             std::string_view channel) const
{
    while (id != NodeId::Root && !scene.followsPath(id))
        id = scene.node(id).parent;
    if (id == NodeId::Root)
        return std::nullopt;
    const Node& node = scene.node(id);
    FollowerState state;
    setProgress(state, baked(node.parent), node.as<Follower>()->travel(),
                node.as<Follower>()->progress);
    return baked(node.parent).sampleChannel(channel, state.progress);
}

double PlacedScene::fieldOfView(const Scene& scene, NodeId camera) const
{
    const std::optional<double> fov = channelAt(scene, camera, "fov");
    return fov ? std::clamp(*fov, 0.001, 3.14) : scene.node(camera).as<Camera>()->fov;
}

Transform PlacedScene::parentToWorld(const Scene& scene, NodeId id) const
{
    const Node& node = scene.node(id);
    if (scene.node(node.parent).dimension() != node.dimension())
        return Transform::Identity();
    return toWorld(node.parent);
}

double PlacedScene::followedLength(const Scene& scene, NodeId id) const
{
    return scene.followsPath(id) ? baked(scene.node(id).parent).length() : 0;
}

} // namespace camber
