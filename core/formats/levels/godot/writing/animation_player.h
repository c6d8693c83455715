#pragma once

#include "core/formats/levels/godot/motion/clips.h"
#include "core/formats/levels/godot/writing/level_editor.h"
#include "core/runtime/waves.h"

namespace camber::godot {

struct AnimationPlayerOptions {
    std::string fingerprint; ///< Of what the keys are made from.
    bool inPhysics = false;
    /// False if the motion was not changed in Camber. When it plays then stays as it is in Godot.
    bool restarts = true;
    /// Of a follower that comes and goes: the first, and the other copies of its wave.
    std::vector<WaveCopy> copies;
    std::vector<double> ways; ///< The Clip::way of each of those, if there are several.
};

/// Whether one of our players has another script than ours, which sends `marker_passed`.
[[nodiscard]] bool hasUsersScript(const Fields& player);
/// Whether nobody has added animations of their own to one of our players.
[[nodiscard]] bool playsOnlyClips(const Fields& player);
/// The fingerprint that was given to setAnimationPlayer(), or empty.
[[nodiscard]] std::string fingerprintOf(const Fields& player);
/// For a player with no fingerprint: whether it goes as far as the clips, and takes as long.
[[nodiscard]] bool makesSameTrip(const Fields& player, std::span<const Clip> clips);

/// Gives a node the AnimationPlayer that plays the clips, or with none takes that away. Whatever
/// has been added to the player or its animations in Godot stays.
void setAnimationPlayer(LevelEditor& editor, Target& node, std::span<const Clip> clips,
                        const AnimationPlayerOptions& options);

} // namespace camber::godot
