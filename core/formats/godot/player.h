#pragma once

#include "core/formats/godot/level_editor.h"
#include "core/formats/godot/timing.h"

namespace camber::godot {

struct Playback {
    std::vector<Clip> clips;
    double pathLength = 0;
    bool byRatio = false; ///< The track sets a part of the length, not a distance.
    bool inPhysics = false;
};

/// Whether nobody has added animations of their own to one of our players.
[[nodiscard]] bool playsOnlyClips(const Fields& player);

/// Gives a follower the AnimationPlayer that plays the clips, or with none takes that away.
/// Whatever has been added to the player in Godot stays.
void setPlayer(LevelEditor& editor, Target& follower, const Playback& playback);

} // namespace camber::godot
