#pragma once

#include "core/curve/motion/glide.h"
#include "core/scene/cache/scene_cache.h"
#include "core/scene/nodes/property.h"
#include "core/sim/stage/event.h"
#include "core/sim/stage/travellers.h"

namespace camber {

/// A follower's progress, or its ratio.
[[nodiscard]] inline bool isProgress(const Property& property)
{
    return property.key == "progress" || property.ofPathLength;
}

/// The running copy of a scene. Physics, tweens, tracks and scripts all read and change it through
/// this, so that each sees at once what the others did. Only follow() adds or removes nodes.
class Stage {
public:
    /// `edited` is the cache of the same scene, if there is one, whose terrains need no grading
    /// again.
    Stage(Scene scene, Assets assets, const SceneCache* edited = nullptr);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// First rebakes any path that has changed. Placements may be some frames old, and
    /// the ground is as of the last frame.
    [[nodiscard]] const SceneCache& cache();

    /// As it is now. Never allocates unless a path has changed.
    [[nodiscard]] Transform toWorld(NodeId id) { return cache().findToWorld(m_scene, id); }
    /// The space that a node's own position, rotation and scale are in.
    [[nodiscard]] Transform parentToWorld(NodeId id);
    /// These do nothing under a parent that is scaled flat.
    void setToWorld(NodeId id, const Transform& toWorld);
    void setWorldPosition(NodeId id, const Vec3& position);

    /// `property` is a row of the node's own table.
    [[nodiscard]] Value get(NodeId id, const Property& property);
    /// Refuses a wrong value, and any change of file.
    Result<> set(NodeId id, const Property& property, const Value& value);
    /// As set(), for a tween or a track: a follower that is put somewhere so does not also move by
    /// its speed in this step.
    Result<> drive(NodeId id, const Property& property, const Value& value);
    /// After drive() of a follower's progress or ratio: a part of its way there, in the units of
    /// that property. The markers on it are reported.
    void glide(NodeId follower, const Property& property, Glide glide);
    /// For keeping a body's velocity current.
    [[nodiscard]] Body& body(NodeId id) { return *m_scene.node(id).as<Body>(); }
    /// To be changed at once. The path is rebaked when next needed, and reports CurveChanged.
    [[nodiscard]] Path& editPath(NodeId id);
    /// First rebakes any path that has changed.
    [[nodiscard]] Travellers& travellers();

    /// Another number after each edit by the user, and each change to a shape, to a body's settings
    /// other than its velocity, or to anything's scale.
    [[nodiscard]] int bodiesVersion() const { return m_bodiesVersion; }
    /// Another number whenever the ground in cache() has changed or moved.
    [[nodiscard]] int groundVersion() const { return m_groundVersion; }

    /// The end of the step or frame that is being run.
    [[nodiscard]] double time() const { return m_time; }
    void report(const SimulationEvent& event) { m_events.push_back(event); }
    void reportCut(const Cut& cut) { m_cuts.push_back(cut); }

    /// Changes when an edit of a path has rewritten keys.
    [[nodiscard]] int keysVersion() const { return m_keysVersion; }

private:
    /// Sets that one property and nothing else.
    Result<> assign(NodeId id, const Property& property, const Value& value);
    /// As the editor does it, with the markers, followers and keys.
    void setClosed(NodeId path, bool closed);
    friend class Simulation;

    struct GroundNode {
        NodeId id;
        Transform toWorld;
    };

    /// Takes in an edited scene. What was not edited carries on from where it is.
    void follow(const Scene& edited, const Assets& assets, const SceneCache* cache);
    void index(const SceneCache* edited);
    void aim(double seconds) { travellers().aim(m_scene, m_cache, seconds); }
    void place();
    /// Brings the ground up to date if it has changed or moved, which is seldom.
    void followGround();
    void moved(NodeId id);

    Scene m_source; ///< As the document has it.
    Scene m_scene;
    Assets m_assets;
    SceneCache m_cache;
    Travellers m_travellers;
    std::vector<NodeId> m_stalePaths;
    std::vector<GroundNode> m_groundNodes;
    std::vector<SimulationEvent> m_events;
    std::vector<Cut> m_cuts;
    double m_time = 0;
    int m_bodiesVersion = 0;
    int m_keysVersion = 0;
    int m_groundVersion = 0;
    bool m_groundStale = false;
};

} // namespace camber
