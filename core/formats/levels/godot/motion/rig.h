#pragma once

#include "core/formats/common/drivers.h"
#include "core/scene/cache/scene_cache.h"
#include "core/scene/tracks.h"

#include "core/formats/levels/godot/motion/chosen_ways.h"
#include <camber/speed_plan.h>

namespace camber::godot {

/// Whether a property places a node, or decides how a follower goes or its path runs.
[[nodiscard]] bool affectsMotion(const Node& node, const Property& property);
/// Whether a property leaves a node where it is, and has a counterpart that Godot can animate.
[[nodiscard]] bool affectsAppearance(const Node& node, const Property& property);
/// The follower whose path gives a camera its field of view by a channel, if there is one.
[[nodiscard]] std::optional<NodeId> zoomingCarrier(const Scene& scene, const Node& camera);

/// A copy of one node, the subject, with all that moves it within its parent: its tracks, its path,
/// and what it looks at. It moves as in a simulation without scripts or physics, but can be put
/// back to any moment, which finding the time of a corner or a cut needs.
class Rig {
public:
    struct Rider {
        FollowerState state;
        Stance stance;
        Facing facing;
        double cutAt = -1;
        bool jumped = false; ///< Keys have moved it since it last turned.
    };

    /// A rig's whole state at one time.
    struct Moment {
        double time = 0;
        std::vector<Rider> riders; ///< Of followers().
    };

    /// `cache` is for the bakes. Rigs of one scene can take turns with it.
    Rig(const Scene& source, const Drivers& drivers, NodeId subject, SceneCache& cache);

    /// Gives the subject's path another curve. Only before start().
    void reshape(const Curve3D& curve);
    /// Gives the followers that choose their ways, and the subject that of one of its copies. Only
    /// before start().
    void board(const ChosenWays& ways, int copy = 0);
    /// Whether the subject is such a follower.
    [[nodiscard]] bool leavesItsPath() const { return m_rides.contains(m_subject); }
    /// A hash of all that decides the subject's motion, and of `others`. It stays the same when
    /// Godot saves the level again in single precision. Only before start().
    [[nodiscard]] std::string fingerprint(std::span<const double> others = {}) const;

    /// These two leave the rig as it is at that moment.
    Moment start();
    void advance(Moment& moment, double time);

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] const SceneCache& cache() const { return m_cache; }
    [[nodiscard]] const Node& subject() const { return m_scene.node(m_subject); }
    [[nodiscard]] const std::vector<Driver>& drivers() const { return m_drivers; }
    /// The rig's followers that are on a path.
    [[nodiscard]] const std::vector<NodeId>& followers() const { return m_followers; }
    [[nodiscard]] bool isKeyed(std::string_view subjectsProperty) const;
    /// Whether the subject is a follower that faces a node, or a camera that shows one, at any
    /// time.
    [[nodiscard]] bool aims() const { return m_aims; }
    /// Whether it matters which way one of followers() faces.
    [[nodiscard]] bool needsFacing(NodeId follower) const
    {
        return m_aims || follower == m_subject;
    }

    /// Where the subject, a follower, is in its path's space, without its scale.
    [[nodiscard]] Pose3D pose() const { return m_cache.localPose(m_scene, m_subject); }
    /// The same, if it were at `progress` and all else stayed.
    [[nodiscard]] Pose3D poseAt(double progress);
    /// How far that place moves for each unit that a wave's copy keeps to one side.
    [[nodiscard]] Vec3 sideways();

private:
    void add(const Scene& source, NodeId id, NodeId parent);
    void addOnPath(const Scene& source, NodeId follower);
    void addInWorld(const Scene& source, const Drivers& drivers, NodeId id);
    void step(Moment& moment, double time);
    void travel(std::size_t index, Rider& rider, std::span<const Driver* const> order, double from,
                double time);

    Scene m_scene;
    SceneCache& m_cache;
    NodeId m_subject;
    std::vector<Driver> m_drivers;
    std::vector<NodeId> m_followers;
    std::vector<SpeedPlan> m_plans;      ///< Of m_followers.
    std::vector<NodeId> m_reshapedPaths; ///< Those whose curve a driver changes.
    std::map<NodeId, std::shared_ptr<const Ride>> m_rides;
    double m_steppedUntil = 0; ///< Up to then it goes in a simulation's steps.
    bool m_aims = false;
};

/// Whether a property decides a follower's speed, by way of its settings or its path's shape.
[[nodiscard]] bool affectsSpeed(const Scene& scene, const Driver& driver, NodeId follower);
[[nodiscard]] inline bool setsProgress(const Driver& driver)
{
    return driver.track.property->key.starts_with("progress");
}

[[nodiscard]] inline bool hasSpeed(const Node& node)
{
    const Follower* follower = node.as<Follower>();
    return follower && (follower->speed != 0 || follower->duration > 0);
}

} // namespace camber::godot
