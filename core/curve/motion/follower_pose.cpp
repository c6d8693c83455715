#include <camber/follower.h>

#include "core/curve/api/pose.h"
#include "core/curve/motion/flat_pose.h"
#include "core/curve/motion/motion.h"

namespace camber {
namespace detail {
namespace {

MovingFrame restFrame(const FollowerSettings3D& settings)
{
    const double* const rest = settings.restBasis.data();
    return {{rest[0], rest[1], rest[2]},
            {rest[3], rest[4], rest[5]},
            -Triple{rest[6], rest[7], rest[8]}};
}

/// For the settings that do not follow the tangent. Inlined, it would slow the others.
CAMBER_NOINLINE Pose3D uncommonPose(const Bake& bake, double progress,
                                    const FollowerSettings3D& settings)
{
    if (settings.lookAhead != 0 && settings.rotationMode != RotationMode::None)
        return poseLookingAhead(bake, progress, settings);
    return answerAt(bake, progress, [&](const BakePosition& place) CAMBER_INLINE_LAMBDA {
        const MovingFrame frame =
            settings.rotationMode == RotationMode::Y ? yawFrame(bake, place) : restFrame(settings);
        const PoseStyle style = styleOf(bake, settings);
        return toPose(shifted(positionAt(bake, place, style.cubic), frame, style), frame);
    });
}

} // namespace
} // namespace detail

Pose3D followerPose(const BakedCurve3D& baked, double progress, const FollowerSettings3D& settings)
{
    const detail::Bake& bake = detail::BakeAccess::of(baked);
    if (detail::followsTangent(settings))
        return poseAt(bake, progress, detail::styleOf(bake, settings));
    return detail::uncommonPose(bake, progress, settings);
}

FlatPose flatPose(const BakedCurve2D& baked, double progress, const FollowerSettings2D& settings)
{
    using detail::Triple;
    const detail::Bake& bake = detail::BakeAccess::of(baked);
    const detail::BakePosition place = locate(bake, progress);
    const Triple tangent = flatTangentAt(bake, place);
    Triple axis = tangent;
    if (!settings.rotates) {
        const detail::SineCosine rest = settings.restRotation == 0
                                            ? detail::SineCosine{0, 1}
                                            : detail::sineCosine(settings.restRotation);
        axis = {rest.cosine, rest.sine, 0};
    }
    const auto rightOf = [](const Triple& direction) {
        return Triple{-direction.y, direction.x, 0};
    };
    const Triple shift = axis * settings.hOffset + rightOf(axis) * settings.vOffset
                         + rightOf(tangent) * settings.sideOffset;
    return {toVec<Vec2>(positionAt(bake, place, settings.cubicInterp) + shift), toVec<Vec2>(axis)};
}

Pose2D followerPose(const BakedCurve2D& baked, double progress, const FollowerSettings2D& settings)
{
    const auto [position, axis] = flatPose(baked, progress, settings);
    return {position,
            settings.rotates ? detail::arcTangent(axis.y(), axis.x()) : settings.restRotation};
}

void followerPoses(const BakedCurve3D& baked, std::span<const FollowerState> states,
                   std::span<Pose3D> poses, const FollowerSettings3D& settings)
{
    const std::size_t total = std::min(states.size(), poses.size());
#ifdef CAMBER_CAN_USE_AVX2
    if (settings.cubicInterp && detail::followsTangent(settings) && detail::hasAvx2()) {
        const detail::Bake& bake = detail::BakeAccess::of(baked);
        avx2Poses(bake, states.first(total), poses.first(total), styleOf(bake, settings));
        return;
    }
#endif
    for (std::size_t i = 0; i < total; ++i)
        poses[i] = followerPose(baked, states[i].progress, settings);
}

void followerPoses(const BakedCurve2D& baked, std::span<const FollowerState> states,
                   std::span<Pose2D> poses, const FollowerSettings2D& settings)
{
    for (std::size_t i = 0; i < std::min(states.size(), poses.size()); ++i)
        poses[i] = followerPose(baked, states[i].progress, settings);
}

} // namespace camber
