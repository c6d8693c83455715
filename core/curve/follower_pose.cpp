#include <camber/follower.h>

#include "core/curve/bridge.h"

namespace camber {
namespace detail {
namespace {

CAMBER_INLINE Frame followerFrame(const Bake& bake, const Place& place,
                                  const FollowerSettings3D& settings)
{
    const RotationMode mode = settings.rotationMode;
    if (mode == RotationMode::None) {
        const double* const rest = settings.restBasis.data();
        return {{rest[0], rest[1], rest[2]},
                {rest[3], rest[4], rest[5]},
                -Triple{rest[6], rest[7], rest[8]}};
    }
    if (mode == RotationMode::Y)
        return yawFrame(bake, place);
    return frameAt(bake, place, mode == RotationMode::Oriented && carriesUp(bake),
                   mode != RotationMode::XY && settings.tiltEnabled);
}

CAMBER_INLINE Triple shifted(const Triple& position, const Frame& frame, double across,
                             double above)
{
    return position + (frame.right * across + frame.up * above);
}

} // namespace
} // namespace detail

Pose3D followerPose(const BakedCurve3D& baked, double progress, const FollowerSettings3D& settings)
{
    const detail::Bake& bake = detail::BakeAccess::of(baked);
    const detail::Place place = locate(bake, progress);
    const detail::Triple position = positionAt(bake, place, settings.cubicInterp);
    const detail::Frame frame = detail::followerFrame(bake, place, settings);
    Pose3D pose;
    storePose(pose, detail::shifted(position, frame, settings.hOffset, settings.vOffset), frame);
    return pose;
}

Pose2D followerPose(const BakedCurve2D& baked, double progress, const FollowerSettings2D& settings)
{
    using detail::Triple;
    const detail::Bake& bake = detail::BakeAccess::of(baked);
    const detail::Place place = locate(bake, progress);
    const Triple tangent = flatTangentAt(bake, place);
    Triple axis = tangent;
    if (!settings.rotates) {
        const detail::SineCosine rest = detail::sineCosine(settings.restRotation);
        axis = {rest.cosine, rest.sine, 0};
    }
    const auto rightOf = [](const Triple& direction) {
        return Triple{-direction.y, direction.x, 0};
    };
    const Triple shift = axis * settings.hOffset + rightOf(axis) * settings.vOffset
                         + rightOf(tangent) * settings.sideOffset;
    return {toVec<Vec2>(positionAt(bake, place, settings.cubicInterp) + shift),
            settings.rotates ? detail::arcTangent(tangent.y, tangent.x) : settings.restRotation};
}

void followerPoses(const BakedCurve3D& baked, std::span<const FollowerState> states,
                   std::span<Pose3D> poses, const FollowerSettings3D& settings)
{
    for (std::size_t i = 0; i < std::min(states.size(), poses.size()); ++i)
        poses[i] = followerPose(baked, states[i].progress, settings);
}

void followerPoses(const BakedCurve2D& baked, std::span<const FollowerState> states,
                   std::span<Pose2D> poses, const FollowerSettings2D& settings)
{
    for (std::size_t i = 0; i < std::min(states.size(), poses.size()); ++i)
        poses[i] = followerPose(baked, states[i].progress, settings);
}

} // namespace camber
