#pragma once

// Poses whose frame follows the tangent, which are what games ask for most. They are computed
// here, in pose_avx2.cpp or in crowd_block.h, which do the same sums in the same order, and so give
// the same bits.
#include "core/curve/api/bridge.h"
#include "core/curve/math/avx2.h"

#include <camber/follower.h>

namespace camber::detail {

struct PoseStyle {
    bool carried = false; ///< With `tilted`, as for frameAt().
    bool tilted = false;
    bool cubic = true;
    double across = 0; ///< A shift along the frame's right.
    double above = 0;  ///< A shift along its up.

    [[nodiscard]] CAMBER_INLINE bool shifts() const
    {
        return (bitsOf(across) | bitsOf(above)) << 1 != 0;
    }
};

CAMBER_INLINE bool followsTangent(const FollowerSettings3D& settings)
{
    return settings.rotationMode > RotationMode::Y && bitsOf(settings.lookAhead) << 1 == 0;
}

CAMBER_INLINE PoseStyle styleOf(const Bake& bake, const FollowerSettings3D& settings)
{
    return {.carried = settings.rotationMode == RotationMode::Oriented && carriesUp(bake),
            .tilted = settings.rotationMode != RotationMode::XY && settings.tiltEnabled,
            .cubic = settings.cubicInterp,
            .across = settings.hOffset,
            .above = settings.vOffset};
}

CAMBER_INLINE Triple shifted(const Triple& position, const MovingFrame& frame,
                             const PoseStyle& style)
{
    return style.shifts() ? position + (frame.right * style.across + frame.up * style.above)
                          : position;
}

Pose3D portablePose(const Bake& bake, double offset, const PoseStyle& style);

#ifdef CAMBER_CAN_USE_AVX2
/// As portablePose(), for a cubic style and a processor that has AVX2. It serves only the common
/// case, and returns false in the others.
template <bool Carried>
[[gnu::target("avx2")]] bool avx2Pose(const Bake& bake, double offset, const PoseStyle& style,
                                      Pose3D& pose);

/// For any places. The spans are of one size.
[[gnu::target("avx2")]] void avx2Poses(const Bake& bake, std::span<const FollowerState> states,
                                       std::span<Pose3D> poses, const PoseStyle& style);

CAMBER_INLINE Pose3D avx2PoseAt(const Bake& bake, double offset, const PoseStyle& style)
{
    Pose3D pose = {Vec3(), Mat3()}; // Left unset.
    if (!(style.carried ? avx2Pose<true>(bake, offset, style, pose)
                        : avx2Pose<false>(bake, offset, style, pose))) [[unlikely]]
        pose = portablePose(bake, offset, style);
    return pose;
}
#endif

/// As portablePose(), by the quickest way.
CAMBER_INLINE Pose3D poseAt(const Bake& bake, double offset, const PoseStyle& style)
{
#ifdef CAMBER_CAN_USE_AVX2
    if (style.cubic && hasAvx2()) [[likely]]
        return avx2PoseAt(bake, offset, style);
#endif
    return portablePose(bake, offset, style);
}

} // namespace camber::detail
