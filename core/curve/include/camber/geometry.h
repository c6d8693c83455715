#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>

namespace camber {

// Unaligned, so that their layout does not depend on the compiler flags of whoever includes them.
using Vec2 = Eigen::Matrix<double, 2, 1, Eigen::DontAlign>;
using Vec3 = Eigen::Matrix<double, 3, 1, Eigen::DontAlign>;
using Mat3 = Eigen::Matrix<double, 3, 3, Eigen::DontAlign>;

/// Right-handed, Y up, in metres. The columns of `basis` are right, up and back: forward is -Z.
struct Pose3D {
    Vec3 position = Vec3::Zero();
    Mat3 basis = Mat3::Identity();
};

/// In pixels, Y down. `rotation` is in radians from +X towards +Y.
struct Pose2D {
    Vec2 position = Vec2::Zero();
    double rotation = 0;
};

} // namespace camber
