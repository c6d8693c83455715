#pragma once

#include "core/runtime/running_scene.h"
#include "core/scene/tracks.h"

namespace camber {

/// Plays the tracks of every Animation node.
class Animations {
public:
    explicit Animations(RunningScene& running);

    /// Finds the tracks' targets again after an edit, keeping each animation's clock.
    void index();
    /// Runs the clocks on to the running scene's time, and sets the properties.
    void apply();

private:
    struct Player {
        NodeId node;
        std::vector<BoundTrack> tracks;
        double clock = 0;
        bool ended = false;
    };

    /// Tells the running scene of a track's cuts and glides while a clock runs from `from` to `to`,
    /// which is now. A looping one has not been wrapped.
    void reportMotion(const BoundTrack& track, double from, double to, double length,
                      const Animation& animation);

    RunningScene& m_running;
    std::vector<Player> m_players;
    double m_time = 0;
    int m_keysVersion = 0;
};

} // namespace camber
