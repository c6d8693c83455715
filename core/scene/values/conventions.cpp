#include "core/scene/values/conventions.h"

#include <algorithm>
#include <cmath>

namespace camber {

int dimensionOfType(std::string_view type, int parentDimension)
{
    if (type.ends_with("2D"))
        return 2;
    return type.ends_with("3D") || type == "Animation" ? 3 : parentDimension;
}

Mat3 basisFromRotation(const Vec3& rotation)
{
    if (rotation.isZero(0))
        return Mat3::Identity();
    const auto about = [&](int axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        Mat3 turn = Mat3::Identity();
        turn(u, u) = turn(v, v) = std::cos(rotation[axis]);
        turn(v, u) = std::sin(rotation[axis]);
        turn(u, v) = -turn(v, u);
        return turn;
    };
    return about(1) * about(0) * about(2);
}

Vec3 rotationFromBasis(const Mat3& basis)
{
    const double level = std::hypot(basis(1, 0), basis(1, 1));
    const double x = std::atan2(-basis(1, 2), level);
    // Looking straight up or down, Y and Z turn about the same axis: give it all to Y.
    if (level < 1e-9)
        return {x, std::atan2(-basis(2, 0), basis(0, 0)), 0};
    return {x, std::atan2(basis(0, 2), basis(2, 2)), std::atan2(basis(1, 0), basis(1, 1))};
}

Mat3 rotationPart(const Mat3& linear)
{
    const Vec3 x = linear.col(0).normalized();
    const Vec3 z = (linear.col(2) - x * x.dot(linear.col(2))).normalized();
    Mat3 basis;
    basis << x, z.cross(x), z;
    return std::abs(basis.determinant() - 1) < 1e-6 ? basis : Mat3::Identity();
}

Transform makeTransform(const Vec3& position, const Mat3& basis, const Vec3& scale)
{
    Transform transform;
    transform.linear() = basis * scale.asDiagonal();
    transform.translation() = position;
    return transform;
}

std::string legalName(std::string_view wanted)
{
    std::string name(wanted);
    std::ranges::replace(name, '/', '_');
    return name.empty() || name == "." || name == ".." ? "Node" : name;
}

std::string uniqueName(const std::string& name,
                       const std::function<bool(const std::string&)>& taken, int& lowest)
{
    if (!taken(name))
        return name;
    std::size_t stem = name.find_last_not_of("0123456789") + 1;
    if (name.size() - stem > 8)
        stem = name.size();
    if (stem < name.size())
        lowest = std::max(lowest, std::stoi(name.substr(stem)) + 1);
    lowest = std::max(lowest, 2);
    for (;;) {
        std::string candidate = name.substr(0, stem) + std::to_string(lowest++);
        if (!taken(candidate))
            return candidate;
    }
}

} // namespace camber
