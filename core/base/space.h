#pragma once

// Spatial types that the editor's layers share. Not installed.
#include <camber/geometry.h>

#include <algorithm>
#include <numbers>

namespace camber {

using Transform = Eigen::Transform<double, 3, Eigen::AffineCompact, Eigen::DontAlign>;
using Box = Eigen::AlignedBox3d;

struct Ray {
    Vec3 origin = Vec3::Zero();
    Vec3 direction = -Vec3::UnitZ(); ///< Unit length.

    [[nodiscard]] Vec3 at(double distance) const { return origin + distance * direction; }
};

constexpr double radians(double angle)
{
    return angle * std::numbers::pi / 180;
}

constexpr double degrees(double angle)
{
    return angle * 180 / std::numbers::pi;
}

/// How far from `from` to `to`, from 0 to 1, the place nearest to `point` is.
template <class Vector>
[[nodiscard]] double nearestFraction(const Vector& point, const Vector& from, const Vector& to)
{
    const double length = (to - from).squaredNorm();
    return length > 0 ? std::clamp((point - from).dot(to - from) / length, 0.0, 1.0) : 0;
}

template <class Vector>
[[nodiscard]] double distanceToSegment(const Vector& point, const Vector& from, const Vector& to)
{
    return (point - from - (to - from) * nearestFraction(point, from, to)).norm();
}

} // namespace camber
