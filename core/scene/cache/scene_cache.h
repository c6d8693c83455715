#pragma once

#include "core/ground/ground.h"
#include "core/scene/assets.h"
#include "core/scene/cache/earthworks.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/placement/placed_scene.h"

#include <camber/speed_plan.h>

#include "core/scene/cache/road_junctions.h"
#include "core/scene/network/rides.h"
#include <set>

namespace camber {

struct TileGrid;

/// What is derived from a scene: bakes, world transforms, geometry and the ground. It finds for
/// itself what has changed, and bakes and carves only that.
class SceneCache : public PlacedScene {
public:
    void update(const Scene& scene, const Assets& assets);
    /// Only the nodes' geometry, from the placements and the bakes.
    void updateGeometry(const Scene& scene, const Assets& assets);
    /// That, and the ground.
    void updateGround(const Scene& scene, const Assets& assets);
    /// Empty for a type that has none.
    [[nodiscard]] const Geometry& geometry(NodeId id) const;
    /// As of the last update(), or of the ground. Never null.
    [[nodiscard]] const std::shared_ptr<const std::vector<Junction>>& junctions() const
    {
        return m_junctions;
    }
    [[nodiscard]] const RoadJunctions& roadJunctions() const { return m_roadJunctions; }

    /// What a follower on a path will ride first, which is not that path if it chooses at
    /// junctions, and where it starts on that. The reference lasts until the next update.
    [[nodiscard]] std::pair<const PathCache&, double> trip(const Scene& scene,
                                                           NodeId follower) const;
    /// That of such a trip. The last few are kept, so that an edit replans only what it
    /// affects. The reference lasts until the next call.
    [[nodiscard]] const SpeedPlan& plan(const Scene& scene, NodeId follower) const;

    /// Uncarved, for snapping and fitting.
    [[nodiscard]] const Ground& ground() const { return m_ground; }
    /// The same for one path, without any road that follows that path. The reference lasts until
    /// the next call.
    [[nodiscard]] const Ground& groundFor(NodeId path) const;
    /// The nodes whose geometry follows a path.
    [[nodiscard]] std::vector<NodeId> nodesFollowing(NodeId path) const;
    /// That of the scene's first level, or null.
    [[nodiscard]] const TileGrid* tileGrid(int dimension) const;
    [[nodiscard]] const Ground& carvedGround() const { return m_carvedGround; }
    /// A terrain's heights with the road and river beds, even if it is hidden. Null if they did not
    /// load.
    [[nodiscard]] std::shared_ptr<const HeightField> carvedHeights(NodeId terrain) const;

    /// From now on, a terrain that is slow to grade keeps its old shape until finishTerrain().
    void deferSlowTerrains(bool defers) { m_defersTerrains = defers; }
    /// One of those, to be made elsewhere.
    [[nodiscard]] std::optional<std::pair<NodeId, ShapedTerrain>> unfinishedTerrain() const;
    /// It is shown from the next update, even if the scene has changed again meanwhile.
    void finishTerrain(NodeId terrain, ShapedTerrain made)
    {
        m_terrains[terrain] = std::move(made);
    }
    /// Takes the terrains that another cache of the same scene has made, or is waiting for.
    void shareTerrains(const SceneCache& other);

private:
    /// A node's geometry, and what it was made from.
    struct BuiltGeometry {
        NodeType type = NodeType::Foreign;
        NodeData data;
        std::optional<AssetKey> key;
        Asset asset;
        std::vector<double> inputs; ///< Of what it reads besides its own node.
        Geometry geometry;
        std::uint64_t revision = 0;
        std::int64_t cost = 0; ///< In triangles, against the scene's limit.
    };

    void updateStage(const Scene& scene, const Assets& assets, NodeTypeInfo::Stage stage);
    void updateNode(const Scene& scene, const Assets& assets, const Node& node);
    /// Fills m_inputs and m_below for a node that builds along `path`.
    void describeSite(const Scene& scene, const Node& node, NodeId path);
    void listBelow(const Scene& scene, const Node& parent, const Transform& toTop, bool isTop);
    void updateTerrains();
    void addToGround(const Scene& scene, const Placement& placed);
    /// Notes whether the ground or any road has changed since the repeats were last made.
    void noteSurroundings();
    [[nodiscard]] Ground groundUnderCopies(const Scene& scene,
                                           std::optional<NodeId> withoutPath) const;
    [[nodiscard]] Ground flattenedRoads(const Scene& scene, int dimension) const;
    /// Returns whether the parts of levels that backdrops show have changed.
    bool listLevelParts(const Scene& scene);
    /// Whether the scene has the path, but with another shape. With `now`, also gives that.
    bool hasChanged(const Scene& scene, const FollowedPath& path,
                    FollowedPath* now = nullptr) const;
    std::unordered_map<NodeId, BuiltGeometry> m_geometries;
    std::unordered_map<NodeId, ShapedTerrain> m_terrains;
    std::unordered_map<NodeId, ShapedTerrain> m_unfinished;
    bool m_defersTerrains = false;
    std::shared_ptr<const std::vector<Junction>> m_junctions =
        std::make_shared<const std::vector<Junction>>();
    RoadJunctions m_roadJunctions;
    Ground m_ground;
    Ground m_carvedGround;
    mutable std::optional<std::pair<NodeId, Ground>> m_groundForPath;
    mutable std::vector<std::pair<NodeId, SpeedPlan>> m_plans; ///< The latest first.
    mutable std::unordered_map<NodeId, Rides::Ticket> m_tickets;
    std::vector<std::pair<NodeId, NodeId>> m_following; ///< A path, and a node that follows it.
    std::set<std::pair<std::string, std::string>> m_levelParts; ///< A file and a part.
    std::size_t m_levelPartsHash = 0;
    bool m_hasNewLevelParts = false;

    std::uint64_t m_lastRevision = 0;
    std::int64_t m_room = 0; ///< The triangles that the scene may still build.
    std::vector<NodeId> m_laterStages;
    std::vector<double> m_surroundings;
    std::uint64_t m_surroundingsRevision = 0;
    // Here to keep their memory.
    std::vector<double> m_inputs;
    std::vector<BuildSite::Part> m_below;
};

} // namespace camber
