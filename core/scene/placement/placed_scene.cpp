#include "core/scene/placement/placed_scene.h"

#include "core/scene/node_names.h"
#include "core/scene/values/conventions.h"

#include "core/curve/math/heap_sort.h"
#include "core/scene/placement/turning.h"
#include <algorithm>

namespace camber {
namespace {

/// All but the transform, from those of the parent.
void setFlags(PlacedScene::Placement& own, const Node& node, const Node& parent,
              const PlacedScene::Placement& above, bool carries)
{
    const bool repeated = above.repeated || parent.as<Repeat>();
    const bool dormant =
        above.dormant || (node.as<Follower>() && !node.as<Follower>()->live.active);
    own.visible = above.visible && node.shownInEditor() && !repeated && !dormant;
    // A path may be below a part of a level, which is always locked.
    own.locked = node.locked || (above.locked && !showsLevel(parent));
    own.visibleInGame = above.visibleInGame && node.visible && !repeated && !dormant;
    own.dimmed = above.dimmed || (node.as<Backdrop>() && node.as<Backdrop>()->dimmed);
    own.carried = carries;
    own.repeated = repeated;
    own.dormant = dormant;
}

/// The camera that one names, if it is of its own kind.
const Node* shownBy(NodeFinder& finder, const Node& camera, const std::string& name)
{
    const std::optional<NodeId> id = name.empty() ? std::nullopt : finder.find(name, camera.id);
    return id && finder.scene().node(*id).type == camera.type
                   && !finder.scene().isWithin(*id, camera.id)
               ? &finder.scene().node(*id)
               : nullptr;
}

} // namespace

void PlacedScene::forgetRemoved(const Scene& scene)
{
    const auto gone = [&](const auto& entry) { return !scene.contains(entry.first); };
    std::erase_if(m_paths, gone);
    std::erase_if(m_facings, gone);
    std::erase_if(m_rides, gone);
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
    if (node.type == NodeType::WaypointPath3D)
        cache.bake(scene.curveOf(node.id), 3);
    else
        cache.bake(node.as<Path>()->curve, node.dimension());
}

void PlacedScene::PathCache::bake(const Curve3D& given, int dimension)
{
    if (given != curve)
        ++revision;
    curve = given;
    baked.update(curve);
    if (dimension == 2)
        flat.update(flatCurve(curve));
    length = baked.length();
    looks.clear();
    hasFacings = false;
    for (int i = 0; const Marker& marker : curve.markers()) {
        if (!marker.lookAt.empty())
            looks.push_back(i);
        hasFacings = hasFacings || marker.facing;
        ++i;
    }
    heapSort(looks, {}, [&](int marker) { return std::pair(baked.markerOffset(marker), marker); });
}

const PlacedScene::PathCache& PlacedScene::ridden(const Node& follower) const
{
    const auto found = follower.as<Follower>()->atJunctions == AtJunctions::Stay
                           ? m_rides.end()
                           : m_rides.find(follower.id);
    return found == m_rides.end() || !found->second ? m_paths.at(follower.parent) : *found->second;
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
    const bool carries =
        placed.carried || (parent.as<Follower>() && finder.scene().followsPath(parent.id));
    for (const NodeId child : parent.children) {
        const Node& node = finder.scene().node(child);
        if (slotOf(child) >= m_indexById.size())
            m_indexById.resize(slotOf(child) + 1);
        m_indexById[slotOf(child)] = static_cast<std::uint32_t>(m_placements.size());
        Placement own{child, toWorldUnder(finder, node,
                                          node.dimension() == dimension ? &placed.toWorld : nullptr,
                                          path, mostAims)};
        setFlags(own, node, parent, placed, carries);
        m_placements.push_back(own);
        if (!node.children.empty())
            placeChildren(finder, node, own);
    }
}

void PlacedScene::updateFlags(const Scene& scene, NodeId id)
{
    const Node& node = scene.node(id);
    Placement& own = m_placements[indexOf(id)];
    setFlags(own, node, scene.node(node.parent), m_placements[indexOf(node.parent)], own.carried);
    for (const NodeId child : node.children)
        updateFlags(scene, child);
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
        return toWorldUnder(finder, node, nullptr, nullptr, aims);
    const Transform parentToWorld = findToWorld(finder, parent, aims);
    return toWorldUnder(finder, node, &parentToWorld,
                        parent.as<Path>() ? &m_paths.at(parent.id) : nullptr, aims);
}

Transform PlacedScene::toWorldUnder(NodeFinder& finder, const Node& node,
                                    const Transform* parentToWorld, const PathCache* path,
                                    int aims) const
{
    const Camera* camera = node.as<Camera>();
    if (const Node* shown = camera && aims > 0 ? shownBy(finder, node, camera->shows) : nullptr) {
        const Transform toWorld = findToWorld(finder, *shown, aims - 1);
        const Node* next = camera->blend != 0 ? shownBy(finder, node, camera->showsNext) : nullptr;
        return next ? blendTransforms(toWorld, findToWorld(finder, *next, aims - 1), camera->blend,
                                      4 - node.dimension())
                    : toWorld;
    }
    if (!parentToWorld)
        return node.transform();
    // On a path with no points a follower has nowhere to be, and stays at its own position.
    if (!node.as<Follower>() || !path || path->curve.pointCount() == 0)
        return compose(*parentToWorld, node.transform());
    const bool stays = node.as<Follower>()->atJunctions == AtJunctions::Stay;
    const Pose3D pose = poseOn(finder, node, stays ? *path : ridden(node), *parentToWorld, aims);
    return compose(*parentToWorld, makeTransform(pose.position, pose.basis, node.scale));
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
    setProgress(state, ridden(node).baked, node.as<Follower>()->travel(),
                node.as<Follower>()->progress);
    return ridden(node).baked.sampleChannel(channel, state.progress);
}

Camera PlacedScene::lensOf(const Scene& scene, NodeId camera, int aims) const
{
    const Node& node = scene.node(camera);
    const Camera& own = *node.as<Camera>();
    NodeFinder finder(scene);
    const Node* shown = aims > 0 ? shownBy(finder, node, own.shows) : nullptr;
    if (!shown) {
        const std::optional<double> fov = channelAt(scene, camera, "fov");
        return {fov ? std::clamp(*fov, 0.001, 3.14) : own.fov,
                own.nearClip,
                own.farClip,
                own.aspect,
                own.zoom,
                own.projection,
                own.size};
    }
    Camera lens = lensOf(scene, shown->id, aims - 1);
    lens.aspect = own.aspect;
    if (const Node* next = own.blend != 0 ? shownBy(finder, node, own.showsNext) : nullptr) {
        const Camera other = lensOf(scene, next->id, aims - 1);
        for (double Camera::* number : {&Camera::fov, &Camera::zoom, &Camera::size})
            lens.*number += (other.*number - lens.*number) * std::clamp(own.blend, 0.0, 1.0);
    }
    return lens;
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
    return scene.followsPath(id) ? ridden(scene.node(id)).length : 0;
}

} // namespace camber
