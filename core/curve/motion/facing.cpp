#include "core/curve/api/bridge.h"
#include "core/curve/bake/overhead.h"
#include "core/curve/motion/motion.h"

#include <camber/aim.h>

namespace camber {
namespace detail {
namespace {

/// The turn that keeps a target dead ahead after a step of `aside`, as far as there is one.
SineCosine turnAfter(double aside, double distance)
{
    const double sine = std::clamp(aside / distance, -0.99, 0.99);
    return {sine, std::sqrt(1 - sine * sine)};
}

bool carriesPole(const Bake& bake, const FollowerSettings3D& settings)
{
    return settings.rotationMode == RotationMode::Oriented && carriesUp(bake);
}

/// With `exact`, it faces the end of `sight` from where its offsets put it. Otherwise it faces
/// along `sight`, as a car in the next lane would. It keeps level about `otherPole`, if given.
Pose3D poseAlong(const Bake& bake, const BakePosition& place, const Triple& sight,
                 const FollowerSettings3D& settings, bool exact,
                 const std::optional<Triple>& otherPole = {})
{
    const RotationMode mode = settings.rotationMode;
    const bool carried = carriesPole(bake, settings);
    const MovingFrame own =
        mode == RotationMode::Y ? yawFrame(bake, place) : frameAt(bake, place, carried, false);
    const SineCosine tilt =
        sineCosine(mode >= RotationMode::XYZ && settings.tiltEnabled ? tiltAt(bake, place) : 0);
    const double across = settings.hOffset * tilt.cosine + settings.vOffset * tilt.sine;
    const double above = settings.vOffset * tilt.cosine - settings.hOffset * tilt.sine;

    const Triple pole = otherPole.value_or(carried ? own.up : Triple{0, 1, 0});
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
    MovingFrame frame = {right, pole, heading};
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

/// None if the follower does not turn, or the target is nowhere or on the curve.
std::optional<Bearing> bearingOf(const Bake& bake, double progress, const Vec3& target,
                                 const FollowerSettings3D& settings)
{
    const Sighting sighting = {toTriple(target), carriesPole(bake, settings), settings.cubicInterp};
    if (settings.rotationMode == RotationMode::None || !std::isfinite(squaredNorm(sighting.target)))
        return std::nullopt;
    const Bearing bearing = smoothBearing(bake, progress, sighting);
    if (norm(bearing.sight) <= std::max(1e-12 * bake.extent, 1e-30))
        return std::nullopt;
    return bearing;
}

/// Faces the target with a heading that is not straight towards it. Y gives up its aim for that,
/// and the other modes roll about the line of sight.
Pose3D poseHeading(const Bake& bake, const BakePosition& place, const Bearing& bearing,
                   const FollowerSettings3D& settings)
{
    const auto& [pole, sight, heading, steepness] = bearing;
    const double distance = norm(sight);
    const Triple ahead = sight / distance;
    const double rise = dot(ahead, pole);
    const double run = norm(ahead - pole * rise);
    const double width = run + (1 - run) * steepness;
    if (settings.rotationMode == RotationMode::Y)
        return poseAlong(bake, place, heading * (width * distance), settings, true);

    // The up of a view straight along the pole, carried to the line of sight by the least turn.
    const double side = rise > 0 ? 1 : -1;
    const Triple plumbUp = heading * -side;
    const Triple up =
        plumbUp - (pole * side + ahead) * (dot(plumbUp, ahead) / (1 + std::abs(rise)));
    // Leaning the pole away from the line of sight leaves room to solve for the offsets.
    return poseAlong(bake, place, sight, settings, true,
                     normalized(ahead * (rise * (1 - steepness)) + up * width));
}

} // namespace

Pose3D poseLookingAhead(const Bake& bake, double progress, const FollowerSettings3D& settings)
{
    const BakePosition place = locate(bake, progress);
    const double reach = place.offset + std::clamp(settings.lookAhead, -1e30, 1e30);
    const BakePosition ahead = locate(bake, reach);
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
    return followerPoseFacing(baked, progress, target, settings, AimState{});
}

Pose3D followerPoseFacing(const BakedCurve3D& baked, double progress, const Vec3& target,
                          const FollowerSettings3D& settings, const AimState& aim)
{
    const detail::Bake& bake = detail::BakeAccess::of(baked);
    const detail::BakePosition place = locate(bake, progress);
    const detail::Triple sight =
        detail::toTriple(target) - positionAt(bake, place, settings.cubicInterp);
    if (settings.rotationMode == RotationMode::None || !std::isfinite(squaredNorm(sight)))
        return followerPose(baked, progress, settings);
    const double lag = std::isfinite(aim.lag) ? aim.lag : 0;
    std::optional<detail::Bearing> bearing = detail::bearingOf(bake, progress, target, settings);
    if (!bearing || (bearing->steepness == 0 && lag == 0))
        return detail::poseAlong(bake, place, sight, settings, true);
    bearing->heading = turnedAbout(bearing->heading, bearing->pole, -lag);
    return detail::poseHeading(bake, place, *bearing, settings);
}

void advanceAim(AimState& aim, const BakedCurve3D& baked, double progress, const Vec3& target,
                const FollowerSettings3D& settings, double seconds)
{
    using detail::toTriple;
    using detail::toVec;
    const std::optional<detail::Bearing> bearing =
        detail::bearingOf(detail::BakeAccess::of(baked), progress, target, settings);
    if (!bearing) {
        aim = {};
        return;
    }
    const detail::Triple direction = normalized(bearing->sight);
    const bool cut = !(dot(direction, toTriple(aim.direction)) > std::numbers::sqrt2 / 2);
    double lag = cut ? 0 : aim.lag;
    if (!cut && bearing->steepness > 0 && target != aim.target)
        lag = turnBetween(toTriple(aim.heading), bearing->heading, bearing->pole);
    const double most = 2 * std::numbers::pi * detail::clamped(seconds, 1);
    lag -= std::clamp(lag, -most, most);
    aim = {lag, target, toVec<Vec3>(direction),
           toVec<Vec3>(turnedAbout(bearing->heading, bearing->pole, -lag))};
}

} // namespace camber
