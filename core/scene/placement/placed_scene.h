#pragma once

#include "core/scene/scene.h"

#include <camber/aim.h>
#include <camber/baked_curve.h>
#include <cassert>
#include <span>

namespace camber {

class NodeFinder;

/// Where a scene's nodes are: the bakes of its paths, and world transforms that have the same bits
/// on every platform. This is all that a game needs. SceneCache adds what the editor draws.
class PlacedScene {
public:
    struct Placement {
        NodeId id = NodeId::Root;
        Transform toWorld = Transform::Identity();
        bool visible = true; ///< In the editor: it and all its ancestors.
        bool locked = false; ///< It, or any ancestor that is not a part of a level.
        bool visibleInGame = true;
        bool dimmed = false;   ///< It or any ancestor.
        bool carried = false;  ///< As Scene::isCarried().
        bool repeated = false; ///< It is below a repeat, and is seen only as the copies.
    };

    /// Bakes what has changed, and places every node.
    void updatePaths(const Scene& scene);
    /// Only the transforms, for when nothing but progress has changed. Allocates nothing, unless
    /// many followers look at nodes that have many siblings.
    void place(const Scene& scene);
    /// Only one path's curve and bake.
    void updatePath(const Scene& scene, NodeId path);
    /// A node's transform as the scene has it now, where toWorld() is as of the last place().
    [[nodiscard]] Transform findToWorld(const Scene& scene, NodeId id) const;
    /// The same for a follower on a path, whose transform is given.
    [[nodiscard]] Transform followerToWorld(NodeFinder& finder, const Node& follower,
                                            const Transform& pathToWorld) const;
    /// Lets a follower that looks at a node turn after it for `seconds`. See AimState.
    void advanceAim(NodeFinder& finder, NodeId follower, double seconds);
    void forgetAims() { m_aims.clear(); }
    /// For showing nodes somewhere else, until the next place().
    [[nodiscard]] std::span<Placement> movablePlacements() { return m_placements; }
    /// A channel's value where a follower is: the node itself, or the nearest that carries it.
    [[nodiscard]] std::optional<double> channelAt(const Scene& scene, NodeId id,
                                                  std::string_view channel) const;
    /// A camera's own field of view, or that of the channel "fov" where its follower is.
    [[nodiscard]] double fieldOfView(const Scene& scene, NodeId camera) const;

    /// Every node, the root first, in tree order.
    [[nodiscard]] std::span<const Placement> placements() const { return m_placements; }
    [[nodiscard]] std::uint32_t indexOf(NodeId id) const
    {
        return m_indexById[static_cast<std::size_t>(id)];
    }
    [[nodiscard]] const Placement& placement(NodeId id) const
    {
        const Placement& found = m_placements[indexOf(id)];
        assert(found.id == id);
        return found;
    }
    [[nodiscard]] const Transform& toWorld(NodeId id) const { return placement(id).toWorld; }
    /// The space that a node's own position, rotation and scale are in.
    [[nodiscard]] Transform parentToWorld(const Scene& scene, NodeId id) const;

    // Of a node that is a path.
    [[nodiscard]] const Curve3D& curve(NodeId path) const { return m_paths.at(path).curve; }
    [[nodiscard]] const BakedCurve3D& baked(NodeId path) const { return m_paths.at(path).baked; }
    /// The length of the path that a node follows, or 0.
    [[nodiscard]] double followedLength(const Scene& scene, NodeId id) const;

protected:
    struct PathCache {
        std::uint64_t revision = 0; ///< It rises with each change of the curve.
        Curve3D curve;
        BakedCurve3D baked;
        BakedCurve2D flat; ///< Of a 2D path, so that its followers go through the code that ships.
    };

    static void bakePath(const Scene& scene, const Node& node, PathCache& cache);
    void forgetRemoved(const Scene& scene);

    std::vector<Placement> m_placements{Placement{}};
    std::unordered_map<NodeId, PathCache> m_paths;

private:
    void placeChildren(NodeFinder& finder, const Node& parent, const Placement& placed);
    /// `aims` is how many more lookAt targets may be looked up, which ends any cycle of them.
    [[nodiscard]] Transform findToWorld(NodeFinder& finder, const Node& node, int aims) const;
    /// Where the node that a follower looks at is, in the space of its path.
    [[nodiscard]] std::optional<Vec3> targetOf(NodeFinder& finder, const Node& follower,
                                               const Transform& pathToWorld, int aims) const;
    /// `path` is that of the node's parent, or null.
    [[nodiscard]] Transform toWorldUnder(NodeFinder& finder, const Node& node,
                                         const Transform& parentToWorld, const PathCache* path,
                                         int aims) const;

    std::vector<std::uint32_t> m_indexById{0};
    std::unordered_map<NodeId, AimState> m_aims; ///< Empty unless the scene is running.
};

} // namespace camber
