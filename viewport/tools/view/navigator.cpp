#include "viewport/tools/view/navigator.h"

#include "core/scene/values/conventions.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

constexpr double nearestDistance = 1e-3;
constexpr double furthestDistance = 1e10;

} // namespace

Navigator::Navigator(int dimension)
    : m_flat(dimension == 2), m_orthographic(m_flat), m_distance(m_flat ? 900 : 40)
{
    if (m_flat)
        m_target = {480, 300, 0};
}

Mat3 Navigator::basis() const
{
    if (m_flat)
        return Vec3(1, -1, -1).asDiagonal();
    // Views along an axis are exactly so, which keeps drags in them exactly in their plane.
    const Mat3 turned = basisFromRotation({m_pitch, m_yaw, 0});
    return (turned.array().abs() < 1e-12).select(0, turned);
}

ViewCamera Navigator::camera(const Vec2& size) const
{
    ViewCamera view{.pose = {eye(), basis()},
                    .size = size,
                    .fov = m_fov,
                    .nearClip = m_distance / 500,
                    .farClip = std::max(1e6, m_distance * 1e3)};
    if (m_orthographic) {
        view.orthoHeight = m_distance * heightPerDistance();
        view.farClip = std::max(m_flat ? 0 : 1e5, m_distance * 20);
        view.nearClip = -view.farClip;
    }
    return view;
}

void Navigator::orbit(const Vec3& pivot, double yaw, double pitch)
{
    if (m_flat)
        return;
    if (m_untilTurned)
        setOrthographic(false);
    const Vec3 seen = basis().transpose() * (m_target - pivot);
    m_yaw += yaw;
    m_pitch = std::clamp(m_pitch + pitch, radians(-90), radians(90));
    m_target = pivot + basis() * seen;
}

void Navigator::zoom(const Vec3& pivot, double factor)
{
    // The target moves to the pivot's depth, so that speeds and clipping suit what is looked at.
    const Vec3 forward = -basis().col(2);
    if (const double depth = forward.dot(pivot - eye());
        !m_orthographic && depth > nearestDistance) {
        m_target += forward * (depth - m_distance);
        m_distance = depth;
    }
    factor = std::clamp(m_distance * factor, nearestDistance, furthestDistance) / m_distance;
    m_target = pivot + (m_target - pivot) * factor;
    m_distance *= factor;
}

void Navigator::fly(const Vec3& movement)
{
    m_target += basis() * movement * m_distance;
    if (m_orthographic)
        zoom(m_target, std::exp(movement.z()));
}

void Navigator::frame(const Box& box, const Vec2& size)
{
    if (box.isEmpty() || !box.sizes().allFinite())
        return;
    m_target = box.center();
    // A lone point has no size to fit, so the view moves in only so far.
    if (box.sizes().norm() < 1e-9) {
        m_distance = std::min(m_distance, m_flat ? 600.0 : 30.0);
        return;
    }
    const double slope = heightPerDistance() / 2 * (m_orthographic ? 0.88 : 0.96);
    m_distance = nearestDistance;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 seen =
            basis().transpose() * (box.corner(static_cast<Box::CornerType>(corner)) - m_target);
        const double half = std::max(std::abs(seen.y()), std::abs(seen.x()) * size.y() / size.x());
        m_distance = std::max(m_distance, half / slope + (m_orthographic ? 0 : seen.z()));
    }
    m_distance = std::clamp(m_distance, box.sizes().norm() / 2, furthestDistance);
}

void Navigator::fill(std::span<const Vec3> places, const Vec2& size)
{
    const Mat3 axes = basis();
    Box seen;
    for (const Vec3& place : places)
        seen.extend(axes.transpose() * place);
    if (seen.isEmpty() || !seen.sizes().allFinite())
        return;
    m_target = axes * seen.center();
    if (seen.sizes().norm() < 1e-9)
        return frame({m_target, m_target}, size);

    // Each side of the view is a plane, which is moved in until it touches a place.
    const Vec2 slopes = heightPerDistance() / 2 * 0.88 * Vec2(size.x() / size.y(), 1);
    Vec2 high = Vec2::Constant(-HUGE_VAL);
    Vec2 low = high;
    for (const Vec3& place : places) {
        const Vec3 at = axes.transpose() * (place - m_target);
        const Vec2 nearer = slopes * (m_orthographic ? 0 : at.z());
        high = high.cwiseMax(nearer + at.head<2>());
        low = low.cwiseMax(nearer - at.head<2>());
    }
    m_target += axes.leftCols<2>() * (high - low) / 2;
    m_distance = std::clamp(
        std::max(((high + low) / 2).cwiseQuotient(slopes).maxCoeff(), seen.sizes().z() * 0.6),
        nearestDistance, furthestDistance);
}

void Navigator::lookAlong(const Vec3& axis)
{
    lookFrom(axis);
    m_untilTurned = m_untilTurned || !m_orthographic;
    m_orthographic = true;
}

void Navigator::lookAt(const Vec3& eye, const Vec3& target)
{
    if (m_untilTurned)
        setOrthographic(false);
    m_target = target;
    m_distance = std::clamp((eye - target).norm(), nearestDistance, furthestDistance);
    lookFrom(eye - target);
}

void Navigator::lookFrom(const Vec3& direction)
{
    m_yaw = std::atan2(direction.x() + 0.0, direction.z() + 0.0);
    m_pitch = -std::atan2(direction.y(), std::hypot(direction.x(), direction.z()));
}

} // namespace camber
