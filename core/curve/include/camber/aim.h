#pragma once

// Facing a target that moves.
#include <camber/follower.h>

namespace camber {

/// What a follower remembers of its target. followerPoseFacing() alone is smooth for a target that
/// stands still. One that moves can cross beneath or above the follower from any side, and only
/// this memory can spread that half turn. The caller owns it, and may copy, save or send it.
struct AimState {
    double lag = 0; ///< The radians of heading that the follower has still to turn.

    // As of the last step, in the curve's space.
    Vec3 target = Vec3::Zero();
    Vec3 direction = Vec3::Zero();
    Vec3 heading = Vec3::Zero();
};

/// Call once a step, after the follower and its target have moved. Near the vertical, a moving
/// target turns the follower by at most a full turn a second. A swing of the line of sight by over
/// 45° in one step is a cut, and is taken at once. Never allocates.
void advanceAim(AimState& aim, const BakedCurve3D& baked, double progress, const Vec3& target,
                const FollowerSettings3D& settings, double seconds);

/// As the followerPoseFacing() without `aim`, and the same bits while the target stands still.
[[nodiscard]] Pose3D followerPoseFacing(const BakedCurve3D& baked, double progress,
                                        const Vec3& target, const FollowerSettings3D& settings,
                                        const AimState& aim);

} // namespace camber
