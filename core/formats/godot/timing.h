#pragma once

// A follower's motion as keys for an AnimationPlayer.
#include "core/formats/godot/ruler.h"
#include "core/scene/node_names.h"
#include "core/scene/tracks.h"

#include <camber/baked_curve.h>

namespace camber::godot {

/// A track of a Camber Animation that sets a follower's progress.
struct Driver {
    BoundTrack track;
    double length = 0;
    bool loop = false;

    bool operator==(const Driver& other) const
    {
        return track.property == other.track.property && track.keys == other.track.keys
               && length == other.length && loop == other.loop;
    }
};

/// By follower.
[[nodiscard]] std::unordered_map<NodeId, Driver> driversOf(const Scene& scene);
[[nodiscard]] bool drivesOnlyFollowers(NodeFinder& finder, const Node& animation);

/// All that decides how a follower moves.
struct Motion {
    TravelSettings travel;
    double progress = 0;
    std::optional<Driver> driver;

    [[nodiscard]] bool moves() const { return travel.speed != 0 || travel.duration > 0 || driver; }
    bool operator==(const Motion&) const = default;
};

struct Clip {
    struct Key {
        double time = 0;
        double reading = 0;
        bool jumps = false; ///< It holds until the next key.
    };

    std::vector<Key> keys;
    double length = 0;
    bool loops = false;
};

/// One clip, or one that sets off and another that then repeats. None if it goes nowhere, or laps
/// too fast to be seen. Linear keys keep within `tolerance` of the motion.
[[nodiscard]] std::vector<Clip> clipsOf(const Motion& motion, const Ruler& ruler, double tolerance);

} // namespace camber::godot
