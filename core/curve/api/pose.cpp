#include "core/curve/api/pose.h"

namespace camber::detail {

Pose3D portablePose(const Bake& bake, double offset, const PoseStyle& style)
{
    return answerAt<true>(bake, offset, [&](const BakePosition& place) CAMBER_INLINE_LAMBDA {
        const MovingFrame frame = frameAt(bake, place, style.carried, style.tilted);
        return toPose(shifted(positionAt(bake, place, style.cubic), frame, style), frame);
    });
}

} // namespace camber::detail
