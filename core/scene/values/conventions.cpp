#include "core/scene/values/conventions.h"

#include "core/curve/math/trig.h"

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
    const auto of = [](double angle) {
        return angle == 0 ? detail::SineCosine{0, 1} : detail::sineCosine(angle);
    };
    const auto [sx, cx] = of(rotation.x());
    const auto [sy, cy] = of(rotation.y());
    const auto [sz, cz] = of(rotation.z());
    Mat3 basis;
    basis.row(0) << cy * cz + sy * sx * sz, sy * sx * cz - cy * sz, sy * cx;
    basis.row(1) << cx * sz, cx * cz, 0 - sx;
    basis.row(2) << cy * sx * sz - sy * cz, sy * sz + cy * sx * cz, cy * cx;
    return basis;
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

Transform compose(const Transform& outer, const Transform& inner)
{
    Transform both;
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 3; ++row) {
            both(row, column) = outer(row, 0) * inner(0, column) + outer(row, 1) * inner(1, column)
                                + outer(row, 2) * inner(2, column)
                                + (column == 3 ? outer(row, 3) : 0.0);
        }
    }
    return both;
}

Vec3 placeInWorld(const Transform& toWorld, const Vec3& local)
{
    return compose(toWorld, Transform(Eigen::Translation3d(local))).translation();
}

std::optional<Vec3> placeWithin(const Transform& toWorld, const Vec3& world)
{
    // Cramer's rule.
    const auto column = [&](int i) {
        return detail::Triple{toWorld(0, i), toWorld(1, i), toWorld(2, i)};
    };
    const auto volume = [](const auto& a, const auto& b, const auto& c) {
        return dot(a, cross(b, c));
    };
    const detail::Triple offset = detail::Triple{world.x(), world.y(), world.z()} - column(3);
    const double whole = volume(column(0), column(1), column(2));
    const Vec3 local(volume(offset, column(1), column(2)) / whole,
                     volume(column(0), offset, column(2)) / whole,
                     volume(column(0), column(1), offset) / whole);
    return local.allFinite() ? std::optional(local) : std::nullopt;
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
