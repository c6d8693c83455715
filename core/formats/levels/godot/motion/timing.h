#pragma once

// When a rig's motion starts to repeat, and how often.
#include "core/formats/levels/godot/motion/rig.h"

namespace camber::godot {

struct Cycle {
    double settled = 0; ///< The time from which the motion repeats, or is over.
    double period = 0;  ///< 0 if it comes to rest.
    /// False if its parts do not repeat together within longestRepeat. The period is then the
    /// nearest that they come to it.
    bool exact = true;

    [[nodiscard]] bool still() const { return settled == 0 && period == 0; }
};

inline constexpr double longestRepeat = 600;

/// A follower that laps too fast to be seen counts as still. Places within `tolerance` of each
/// other along a path are the same.
[[nodiscard]] Cycle cycleOf(Rig& rig, const Rig::Moment& start, double tolerance);

} // namespace camber::godot
