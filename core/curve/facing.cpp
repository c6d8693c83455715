#include "core/curve/facing.h"

namespace camber {
namespace detail {
namespace {

/// The turn that keeps a target dead ahead after a step of `aside`, as far as there is one.
SineCosine turnAfter(double aside, double distance)
{
    const double sine = std::clamp(aside / distance, -0.99, 0.99);
    return {sine, std::sqrt(1 - sine * sine)};
}

/// With `exact`, it faces the end of `sight` from where its offsets put it. Otherwise it faces
/// along `sight`, as a car in the next lane would.
Pose3D poseAlong(const Bake& bake, const Place& place, const Triple& sight,
                 const FollowerSettings3D& settings, bool exact)
{
    const RotationMode mode = settings.rotationMode;
    const bool carried = mode == RotationMode::Oriented && carriesUp(bake);
    const Frame own =
        mode == RotationMode::Y ? yawFrame(bake, place) : frameAt(bake, place, carried, false);
    const SineCosine tilt =
        sineCosine(mode >= RotationMode::XYZ && settings.tiltEnabled ? tiltAt(bake, place) : 0);
    const double across = settings.hOffset * tilt.cosine + settings.vOffset * tilt.sine;
    const double above = settings.vOffset * tilt.cosine - settings.hOffset * tilt.sine;

    const Triple pole = carried ? own.up : Triple{0, 1, 0};
    const double rise = dot(sight, pole);
    const Triple flat = sight - pole * rise;
    const double noise = std::max(1e-12 * bake.extent, 1e-30);
    double run = norm(flat);
    Triple right = own.right;
    if (run > std::max(noise, 1e-6 * std::abs(rise))) {
        const SineCosine yaw = turnAfter(exact ? across : 0, run);
        right = normalized(cross(flat, pole) * yaw.cosine + flat * yaw.sine);
        run *= yaw.cosine;
    }

    const Triple heading = cross(pole, right);
    Frame frame = {right, pole, heading};
    if (const double distance = std::sqrt(run * run + rise * rise); distance <= noise) {
        frame = own;
    } else if (mode != RotationMode::Y) {
        const SineCosine pitch = turnAfter(exact ? above : 0, distance);
        const Triple ahead = (heading * run + pole * rise) / distance;
        frame.forward = ahead * pitch.cosine - cross(right, ahead) * pitch.sine;
        frame.up = cross(right, frame.forward);
    }
    const Triple shift = frame.right * across + frame.up * above;
    return toPose(positionAt(bake, place, settings.cubicInterp) + shift, rolled(frame, tilt));
}

} // namespace

Pose3D poseLookingAhead(const Bake& bake, double progress, const FollowerSettings3D& settings)
{
    const Place place = locate(bake, progress);
    const double reach = place.offset + std::clamp(settings.lookAhead, -1e30, 1e30);
    const Place ahead = locate(bake, reach);
    Triple sight = positionAt(bake, ahead, settings.cubicInterp)
                   - positionAt(bake, place, settings.cubicInterp);
    // An open curve is taken to go straight on, so that the view does not swing at its end.
    if (!bake.settings.closed && !std::isnan(reach))
        sight = sight + tangentAt(bake, ahead) * (reach - ahead.offset);
    return poseAlong(bake, place, sight, settings, false);
}

} // namespace detail

Pose3D followerPoseFacing(const BakedCurve3D& baked, double progress, const Vec3& target,
                          const FollowerSettings3D& settings)
{
    const detail::Bake& bake = detail::BakeAccess::of(baked);
    const detail::Place place = locate(bake, progress);
    const detail::Triple sight =
        detail::toTriple(target) - positionAt(bake, place, settings.cubicInterp);
    if (settings.rotationMode == RotationMode::None || !std::isfinite(squaredNorm(sight)))
        return followerPose(baked, progress, settings);
    return detail::poseAlong(bake, place, sight, settings, true);
}

} // namespace camber
