#pragma once

#include "core/scene/scene.h"

#include "core/scene/placement/facing.h"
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
        bool dormant = false;  ///< It or an ancestor is a follower that is not active.
    };

    struct PathCache {
        std::uint64_t revision = 0; ///< It rises with each change of the curve.
        Curve3D curve;
        BakedCurve3D baked;
        BakedCurve2D flat; ///< Of a 2D path, so that its followers go through the code that ships.
        double length = 0;
        std::vector<int> looks;  ///< The markers that have a `lookAt`, in order along it.
        bool hasFacings = false; ///< Some marker has a `facing`.

        void bake(const Curve3D& given, int dimension);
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
    /// Only the flags of a node and of all below it.
    void updateFlags(const Scene& scene, NodeId id);

    // Of a follower on a path.
    /// In that path's space, and without its scale.
    [[nodiscard]] Pose3D localPose(const Scene& scene, NodeId follower) const;
    [[nodiscard]] Look lookOf(const Scene& scene, NodeId follower) const;
    /// Whether it needs turn().
    [[nodiscard]] bool remembersFacing(const Node& follower) const;
    /// Whether its rotation is that of followerPose(), or just the reverse of that.
    [[nodiscard]] bool facesPlainly(const Node& follower) const;
    /// Turns it up to the time of `arrival`, once everything has moved. Call it at every multiple
    /// of 1 / turnsPerSecond, and at any time between that is to be shown.
    void turn(NodeFinder& finder, NodeId follower, Facing& facing, const Arrival& arrival);
    void forgetFacings() { m_facings.clear(); }
    void forgetFacing(NodeId follower) { m_facings.erase(follower); }

    /// For showing nodes somewhere else, until the next place().
    [[nodiscard]] std::span<Placement> movablePlacements() { return m_placements; }
    /// A channel's value where a follower is: the node itself, or the nearest that carries it.
    [[nodiscard]] std::optional<double> channelAt(const Scene& scene, NodeId id,
                                                  std::string_view channel) const;
    /// A camera's settings, with the channel "fov" where its follower is, or the lens of what it
    /// shows.
    [[nodiscard]] Camera lensOf(const Scene& scene, NodeId camera) const
    {
        return lensOf(scene, camera, mostAims);
    }
    [[nodiscard]] double fieldOfView(const Scene& scene, NodeId camera) const
    {
        return lensOf(scene, camera).fov;
    }

    /// Every node, the root first, in tree order.
    [[nodiscard]] std::span<const Placement> placements() const { return m_placements; }
    [[nodiscard]] std::uint32_t indexOf(NodeId id) const { return m_indexById[slotOf(id)]; }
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
    [[nodiscard]] std::uint64_t revision(NodeId path) const { return m_paths.at(path).revision; }

    /// What a follower on a path rides: that path, or in its space the way that it has chosen.
    [[nodiscard]] const PathCache& ridden(const Node& follower) const;
    void setRide(NodeId follower, std::shared_ptr<const PathCache> ride)
    {
        m_rides[follower] = std::move(ride);
    }
    void forgetRides() { m_rides.clear(); }
    /// The length of what a node rides, or 0.
    [[nodiscard]] double followedLength(const Scene& scene, NodeId id) const;

protected:
    friend class Placer;

    static void bakePath(const Scene& scene, const Node& node, PathCache& cache);
    void forgetRemoved(const Scene& scene);

    std::vector<Placement> m_placements{Placement{}};
    std::unordered_map<NodeId, PathCache> m_paths;

private:
    class Poser;

    static constexpr int mostAims = 3;

    /// The scene's own nodes and the copies of waves take turns.
    [[nodiscard]] static std::size_t slotOf(NodeId id)
    {
        const auto number = static_cast<std::size_t>(id);
        return number % firstCopyId * 2 + number / firstCopyId;
    }

    void placeChildren(NodeFinder& finder, const Node& parent, const Placement& placed);
    /// `aims` is how many more lookAt targets or shown cameras may be looked up, which ends any
    /// cycle of them.
    [[nodiscard]] Transform findToWorld(NodeFinder& finder, const Node& node, int aims) const;
    /// `parentToWorld` is null if it takes nothing from its parent. `path` is that of the parent,
    /// or null.
    [[nodiscard]] Transform toWorldUnder(NodeFinder& finder, const Node& node,
                                         const Transform* parentToWorld, const PathCache* path,
                                         int aims) const;
    [[nodiscard]] Pose3D poseOn(NodeFinder& finder, const Node& node, const PathCache& path,
                                const Transform& pathToWorld, int aims) const;
    [[nodiscard]] const Facing* facingOf(NodeId follower) const;
    [[nodiscard]] Camera lensOf(const Scene& scene, NodeId camera, int aims) const;

    std::vector<std::uint32_t> m_indexById{0};
    std::unordered_map<NodeId, Facing> m_facings; ///< Empty unless the scene is running.
    std::unordered_map<NodeId, std::shared_ptr<const PathCache>> m_rides; ///< Likewise.
};

/// The first camera among a follower's children.
[[nodiscard]] std::optional<NodeId> cameraOn(const Scene& scene, const Node& follower);
/// The first camera that shows another, and so plays the scene's edit.
[[nodiscard]] std::optional<NodeId> directorOf(const Scene& scene, int dimension);

} // namespace camber
