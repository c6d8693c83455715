#pragma once

// A rig's motion as keys for an AnimationPlayer.
#include "core/formats/levels/godot/motion/timing.h"

#include <array>
#include <functional>

namespace camber::godot {

/// A number, a vector or a quaternion. What it does not use is 0.
using KeyValue = std::array<double, 4>;

/// A property of a Godot node that gets a track.
struct TrackedProperty {
    /// Flags and integers change at their keys, and the rest in between. An angle is never wrapped.
    enum class Type { Flag, Integer, Number, Angle, Vector2, Vector3, Quaternion };

    std::string name;
    Type type = Type::Number;
    double tolerance = 0; ///< How far straight lines between its keys may stray from it.
    /// Gives its value as the rig is now.
    std::function<KeyValue()> read;
};

struct Clip {
    struct Key {
        double time = 0;
        KeyValue value{};
        bool jumps = false; ///< It holds until the next key.
    };
    struct Track {
        std::string property;
        TrackedProperty::Type type = TrackedProperty::Type::Number;
        std::vector<Key> keys;
    };

    struct Passing {
        double time = 0;
        std::string name;
        std::string data; ///< JSON, or empty.
    };

    std::vector<Track> tracks;
    std::vector<Passing> markers; ///< Those that a follower passes, in order.
    double length = 0;
    bool loops = false;
    bool cutShort = false; ///< The whole would have taken millions of keys.
    int way = 0;           ///< Of a wave whose copies take several. The clips of each are together.
};

/// What the values of keys are rounded to a multiple of.
[[nodiscard]] double roundingOf(double tolerance);

/// One clip, or one that sets off and another that then repeats. The subject is looked at again
/// whenever it has gone `stride` along its path, so that no short bend is missed.
[[nodiscard]] std::vector<Clip> recordClips(Rig& rig, const Rig::Moment& start, const Cycle& cycle,
                                            std::span<const TrackedProperty> properties,
                                            double stride);

} // namespace camber::godot
