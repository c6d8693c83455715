#pragma once

// Travel at a constant speed, which planned travel falls back on.
#include <camber/follower.h>

namespace camber::detail {

constexpr int eventLimit = 10'000;

/// `progress` brought onto the curve, as setProgress() does.
double admitted(double progress, double length, EndMode mode);

void travelEvenly(FollowerState& state, double length, const TravelSettings& travel, double seconds,
                  const FollowerEventHandler& onEvent);

} // namespace camber::detail
