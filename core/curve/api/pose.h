#pragma once

// Poses whose frame follows the tangent, which are what games ask for most. Each is computed in one
// of two ways that do the same sums in the same order, and so give the same bits.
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

CAMBER_INLINE Triple shifted(const Triple& position, const MovingFrame& frame,
                             const PoseStyle& style)
{
    return style.shifts() ? position + (frame.right * style.across + frame.up * style.above)
                          : position;
}

Pose3D portablePose(const Bake& bake, double offset, const PoseStyle& style);
/// For a cubic style on a curve that has length. The spans are of one size.
void portablePoses(const Bake& bake, std::span<const FollowerState> states, std::span<Pose3D> poses,
                   const PoseStyle& style);

#ifdef CAMBER_CAN_USE_AVX2
/// As the two above, for a cubic style and a processor that has AVX2. The first serves only the
/// common case, and returns false in the others.
template <bool Carried>
[[gnu::target("avx2")]] bool avx2Pose(const Bake& bake, double offset, const PoseStyle& style,
                                      Pose3D& pose);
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

/// As portablePoses(), by the quickest way.
inline void posesAt(const Bake& bake, std::span<const FollowerState> states,
                    std::span<Pose3D> poses, const PoseStyle& style)
{
#ifdef CAMBER_CAN_USE_AVX2
    if (hasAvx2()) {
        avx2Poses(bake, states, poses, style);
        return;
    }
#endif
    portablePoses(bake, states, poses, style);
}

} // namespace camber::detail
