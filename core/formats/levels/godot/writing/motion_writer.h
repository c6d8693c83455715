#pragma once

#include "core/formats/levels/godot/motion/animator.h"
#include "core/formats/levels/godot/motion/marker_keys.h"
#include "core/formats/levels/godot/writing/level_writer.h"
#include "core/runtime/waves.h"

namespace camber::godot {

struct Written;

/// Gives each node that moves its AnimationPlayer, and keeps that up to date. Keys are written
/// again only when what they were made from has changed, in Camber or in Godot.
class MotionWriter {
public:
    explicit MotionWriter(Writing& writing);

    /// Writes the keys of a node that has just been added or updated.
    void write(const Node& node, Written& parent, Written& own, const Context& context);
    /// Updates the keys of a follower that only the level has, under a path that the scene has too.
    void retime(const Node& oldFollower, const Node& path, Written& written);
    /// Reports the tracks of a node of the level that Camber only shows.
    void passOver(const Node& node);

private:
    /// A node whose player may have to be written.
    struct Job {
        Rig& rig;
        Setup setup;
        Target& target;
        std::string name;           ///< For messages.
        const Node* path = nullptr; ///< In the scene, if it is a follower that rides one.
        bool changed = true;        ///< In Camber.
        bool inPhysics = false;
        NodeId follower = NodeId::Root;
        bool onlyInLevel = false; ///< `follower` is then an id of the level, and not of the scene.
    };

    void setKeys(const Job& job, Written& parent);
    [[nodiscard]] std::vector<WaveCopy> copiesFor(const Job& job, const Fields& player);
    void addMarkers(const Job& job, std::span<Clip> clips, const Rides::Ticket* ticket);
    /// The different rides of a wave that chooses at junctions, as the first copy to take each; and
    /// which each copy takes.
    [[nodiscard]] std::pair<std::vector<int>, std::vector<double>> waysFor(const Job& job) const;
    const Route& routeOf(const Node& path, Written& written, bool cubic);
    [[nodiscard]] std::optional<std::vector<int>> piecesInLevel(const Node& path,
                                                                const Written& written);

    Writing& m_writing;
    const Scene& m_scene;
    const SceneCache& m_cache;
    Drivers m_drivers;
    Drivers m_oldDrivers;
    ChosenWays m_ways;
    ChosenWays m_oldWays;
    SceneCache m_rigCache;
    std::optional<MarkerTimes> m_markerTimes; ///< Of the scene, once any is needed.
};

} // namespace camber::godot
