#pragma once

// Poses that face something other than the tangent.
#include "core/curve/api/bridge.h"

#include <camber/follower.h>

namespace camber::detail {

/// For any rotation mode but None.
Pose3D poseLookingAhead(const Bake& bake, double progress, const FollowerSettings3D& settings);

} // namespace camber::detail
