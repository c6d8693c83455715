#pragma once

#include "core/base/space.h"

#include <optional>

namespace camber {

/// Finds where a world ray first meets triangles that are given in their own space.
///
/// The ray is not moved into that space, which would need an inverse that a flattened object lacks.
/// Instead points are moved into the ray's space, where the ray is the Z axis: a triangle is hit if
/// its outline there surrounds the origin, and a box is tested by separating axes.
class RayProbe {
public:
    /// Considers distances from `from` to `to` along the ray.
    RayProbe(const Ray& ray, const Transform& toWorld, double from, double to);

    /// False if the transform leaves no triangle any area.
    [[nodiscard]] bool canHit() const;
    /// No hit inside the box is nearer than this. Infinite if none there could be the first.
    [[nodiscard]] double reach(const Vec3& low, const Vec3& high) const;
    [[nodiscard]] bool worthVisiting(double reach) const
    {
        return reach <= m_to && reach < HUGE_VAL;
    }
    /// If the ray runs along the object's Y axis, its X and Z there.
    [[nodiscard]] std::optional<Vec2> plumbLine() const;

    /// Moves a point into ray space.
    [[nodiscard]] Vec3 place(const Vec3& point) const { return m_linear * point + m_offset; }
    /// Takes corners in ray space. A triangle with a NaN corner is never hit.
    void offer(const Vec3& a, const Vec3& b, const Vec3& c);

    [[nodiscard]] bool hit() const { return m_hit; }
    /// That of the first hit so far, or else `to`.
    [[nodiscard]] double distance() const { return m_to; }
    /// In world space, facing the ray.
    [[nodiscard]] Vec3 normal() const;

private:
    Eigen::Matrix3d m_axes; ///< Rows: two directions across the ray, and the ray's.
    Eigen::Matrix3d m_linear;
    Eigen::Matrix3d m_absolute;
    Vec3 m_offset;
    Vec3 m_minors; ///< Of the first two rows of m_linear: the ray's direction in the object.
    Vec3 m_normal = Vec3::Zero();
    double m_from;
    double m_to;
    bool m_hit = false;
};

} // namespace camber
