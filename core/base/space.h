#pragma once

// Spatial types that the editor's layers share. Not installed.
#include <camber/geometry.h>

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

} // namespace camber
