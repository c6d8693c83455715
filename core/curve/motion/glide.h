#pragma once

// Markers for a follower that keys or a tween move, and not its own speed.
#include <camber/speed_plan.h>

namespace camber {

/// A move at an even pace from one progress to another. Either may lie outside the curve.
struct Glide {
    double start = 0; ///< Seconds.
    double end = 0;
    double from = 0;
    double to = 0;
    bool cut = false; ///< It jumps, and passes nothing on the way.
};

/// Reports each marker that a glide arrives at or sets off from, with a time from its `start` to
/// its `end`. `atMarker` is as in FollowerState; returns what it is afterwards. Never allocates.
[[nodiscard]] int passMarkers(const SpeedPlan& plan, const Glide& glide, int atMarker,
                              FollowerEventHandler onEvent);

} // namespace camber
