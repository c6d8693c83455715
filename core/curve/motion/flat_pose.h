#pragma once

#include <camber/follower.h>

namespace camber {

/// A Pose2D with the direction of its X axis, which is quicker to find and to use than the angle.
struct FlatPose {
    Vec2 position;
    Vec2 axis;
};

/// As followerPose().
[[nodiscard]] FlatPose flatPose(const BakedCurve2D& baked, double progress,
                                const FollowerSettings2D& settings);

} // namespace camber
