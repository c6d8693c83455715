#pragma once

// How a node comes to move in Godot as it does in Camber. A Rig copies what moves the node, and
// timing.h finds when that repeats. The animator chooses the properties that need keys: a
// follower's progress, and its pose wherever GodotBake says that Godot would give it another.
// clips.h records them, and animation_player.h writes the AnimationPlayer.
#include "core/formats/levels/godot/mapping/node_settings.h"
#include "core/formats/levels/godot/motion/clips.h"
#include "core/formats/levels/godot/motion/progress_map.h"

namespace camber::godot {

/// A path as Godot measures it.
struct Route {
    std::optional<GodotBake> bake; ///< In Godot 4.
    ProgressMap map;
};

/// What a node's keys depend on besides its rig. The transforms are as in placement.h.
struct Setup {
    Context context;
    Transform carry = Transform::Identity();
    Transform residual = Transform::Identity();
    double parentScale = 1;       ///< The most that its parent stretches anything.
    double reach = 0;             ///< How far its descendants are from it, in its parent's units.
    bool tiltsLevelModes = false; ///< A level's own follower that Godot tilts in mode Y or XY.

    /// The values that go into Rig::fingerprint().
    [[nodiscard]] std::vector<double> numbers() const;
};

/// Rounds the scale and the reach, so that a small edit leaves the keys as they are.
[[nodiscard]] Setup setupOf(const Scene& scene, const Node& node, const Transform& parentToWorld);

struct KeyedMotion {
    std::vector<Clip> clips; ///< None if Godot needs no keys.
    Cycle cycle;
};

/// Whether the rig's subject, a follower, or a copy of it is hidden before it sets off or after it
/// has finished.
[[nodiscard]] bool comesAndGoes(const Rig& rig);

/// `route` is null unless the rig's subject is a follower on a path with points.
[[nodiscard]] KeyedMotion keyedMotionOf(Rig& rig, const Setup& setup, const Route* route);

} // namespace camber::godot
