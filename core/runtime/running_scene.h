#pragma once

// This folder plays a scene's motion, for games and for the editor alike.
//
// A RunningScene is the copy that moves. Travellers advance its followers, Animations play its
// tracks, and a Placer works out where everything then is. A FrameLoop calls those in order.
// core/load wraps all that for a game, and core/sim adds tweens, bodies and scripts.
#include "core/runtime/event.h"
#include "core/runtime/placer.h"
#include "core/runtime/travellers.h"
#include "core/scene/nodes/property.h"
#include "core/scene/tracks.h"

namespace camber {

/// A follower's progress, or its ratio.
[[nodiscard]] inline bool isProgress(const Property& property)
{
    return property.key == "progress" || property.ofPathLength;
}

/// Whether a row of a node's table is its type's own, and not one that every node has.
[[nodiscard]] bool isOwn(const Node& node, const Property& property);
/// Whether it is that, and changes more than how the node looks.
[[nodiscard]] bool isSubstantial(const Node& node, const Property& property);

/// The running copy of a scene. Everything reads and changes it through this, so that each part
/// sees at once what the others did.
class RunningScene {
public:
    /// `placed` may be of an earlier run, whose bakes are then kept. Call index() before anything
    /// else.
    RunningScene(Scene scene, std::shared_ptr<PlacedScene> placed);
    RunningScene(const RunningScene&) = delete;
    RunningScene& operator=(const RunningScene&) = delete;
    virtual ~RunningScene() = default;

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// First rebakes any path that has changed. Placements may be some frames old.
    [[nodiscard]] const PlacedScene& placed();

    /// Makes the placements current.
    void place();
    /// For showing nodes somewhere else, until the next place().
    [[nodiscard]] std::span<PlacedScene::Placement> movablePlacements();

    /// Takes up the nodes as they are. Followers carry on from where they were.
    void index();
    /// For adding or removing nodes. Call index() before anything moves again.
    [[nodiscard]] Scene& restructure();

    /// As it is now. Never allocates unless a path has changed.
    [[nodiscard]] Transform toWorld(NodeId id) { return placed().findToWorld(m_scene, id); }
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
    /// See BoundTrack::blendCameras().
    void blendCameras(const BoundTrack& track, double clock)
    {
        track.blendCameras(clock, m_scene.node(track.node));
    }
    /// To be changed at once. The path is rebaked when next needed, and reports CurveChanged.
    [[nodiscard]] Path& editPath(NodeId id);
    /// First rebakes any path that has changed.
    [[nodiscard]] Travellers& travellers();
    /// It lasts until a path changes or moves.
    [[nodiscard]] const Network& network();

    /// The end of the step or frame that is being run.
    [[nodiscard]] double time() const { return m_time; }
    void report(const SimulationEvent& event) { m_events.push_back(event); }
    void reportCut(const Cut& cut);

    /// Changes when an edit of a path has rewritten keys.
    [[nodiscard]] int keysVersion() const { return m_keysVersion; }

protected:
    // For whatever else is derived from the scene.
    virtual void propertyChanged(const Node& /*node*/, const Property& /*property*/) {}
    virtual void pathEdited(const Node& /*path*/) {}
    /// Once some have been. It may edit more.
    virtual void beforeRebaking() {}
    /// It has set off, or has been hidden for finishing.
    virtual void activityChanged(const Node& /*follower*/) {}

    Scene m_scene;

private:
    friend class FrameLoop;

    /// Sets that one property and nothing else.
    Result<> assign(NodeId id, const Property& property, const Value& value);
    /// As the editor does it, with the markers, followers and keys.
    void setClosed(NodeId path, bool closed);
    void moved(NodeId id);
    /// Takes up the followers that have turned round, appeared or gone.
    void followTravellers();

    std::shared_ptr<PlacedScene> m_placed;
    Travellers m_travellers;
    Placer m_placer;
    std::unique_ptr<Network> m_network;
    std::vector<NodeId> m_stalePaths;
    std::vector<std::vector<NodeId>> m_linkedPaths;
    std::vector<SimulationEvent> m_events;
    std::vector<Cut> m_cuts;
    double m_time = 0;
    int m_keysVersion = 0;
};

} // namespace camber
