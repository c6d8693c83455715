#pragma once

// What the runtime needs of a plan beyond the public header, such as markers for a follower that
// keys or a tween move.
#include <camber/speed_plan.h>

namespace camber {

/// As SpeedPlan::update(), but sooner, for a plan that is only given to advance() and
/// passMarkers(). Its trip may be empty until the next update().
void updateUntimed(SpeedPlan& plan, const BakedCurve3D& baked, const TravelSettings& travel);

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
