#pragma once

#include "core/runtime/running_scene.h"
#include "core/runtime/waves.h"
#include "core/scene/cache/scene_cache.h"
#include "core/scene/edits/link_keeper.h"
#include "core/scene/network/route_keeper.h"

namespace camber {

/// A running scene with its geometry and ground, for bodies, tweens and scripts. Only follow() adds
/// or removes nodes.
class Stage final : public RunningScene {
public:
    /// `edited` is the cache of the same scene, if there is one, whose terrains need no grading
    /// again.
    Stage(Scene scene, Assets assets, const SceneCache* edited = nullptr);

    /// As placed(). The ground is as of the last frame.
    [[nodiscard]] const SceneCache& cache();
    /// For keeping a body's velocity current.
    [[nodiscard]] Body& body(NodeId id) { return *m_scene.node(id).as<Body>(); }

    /// See WaveCopier::copiesOf().
    [[nodiscard]] std::span<const NodeId> copiesOf(NodeId id) const { return m_waves.copiesOf(id); }

    /// Another number after each edit by the user, and each change to a shape, to a body's settings
    /// other than its velocity, or to anything's scale.
    [[nodiscard]] int bodiesVersion() const { return m_bodiesVersion; }
    /// Another number whenever the ground in cache() has changed or moved.
    [[nodiscard]] int groundVersion() const { return m_groundVersion; }

private:
    friend class Simulation;

    struct GroundNode {
        NodeId id;
        Transform toWorld;
    };

    Stage(Scene scene, Assets assets, const SceneCache* edited,
          const std::shared_ptr<SceneCache>& cache);

    void propertyChanged(const Node& node, const Property& property) override;
    void pathEdited(const Node& path) override;
    void beforeRebaking() override;
    void activityChanged(const Node& follower) override;

    /// Takes in an edited scene. What was not edited carries on from where it is.
    void follow(Scene edited, const Assets& assets, const SceneCache* cache);
    void takeUp(const SceneCache* edited);
    /// Makes the placements and the geometry current.
    void show();
    /// Brings the ground up to date if it has changed or moved, which is seldom.
    void followGround();

    WaveCopier m_waves;
    Scene m_source; ///< As the document has it, and with the copies of its waves.
    Assets m_assets;
    SceneCache& m_cache;
    std::vector<GroundNode> m_groundNodes;
    int m_bodiesVersion = 0;
    LinkKeeper m_links{nullptr};
    std::optional<RouteKeeper> m_routes; ///< If there are any.
    std::vector<NodeId> m_editedPaths;
    int m_groundVersion = 0;
    bool m_groundStale = false;
};

} // namespace camber
