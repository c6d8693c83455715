#include "core/ground/ray_probe.h"

#include <cmath>

namespace camber {
namespace {

/// Triangles count as this much larger, so that rounding opens no gap at an edge or a rim.
constexpr double edgeSlack = 1e-9;

} // namespace

RayProbe::RayProbe(const Ray& ray, const Transform& toWorld, double from, double to)
    : m_from(from), m_to(to)
{
    const Vec3 across = ray.direction.unitOrthogonal();
    m_axes.row(0) = across;
    m_axes.row(1) = ray.direction.cross(across);
    m_axes.row(2) = ray.direction;
    m_linear = m_axes * toWorld.linear();
    m_absolute = m_linear.cwiseAbs();
    m_offset = m_axes * (toWorld.translation() - ray.origin);
    m_minors = m_linear.row(0).cross(m_linear.row(1));
}

bool RayProbe::canHit() const
{
    return m_minors.cwiseAbs().sum() > 0 && m_offset.allFinite();
}

double RayProbe::reach(const Vec3& low, const Vec3& high) const
{
    const Vec3 centre = place((low + high) / 2);
    const Vec3 size = high - low;
    const Vec3 half = size / 2 + Vec3::Constant(4 * edgeSlack * size.sum());
    const Vec3 extent = m_absolute * half;
    if (std::abs(centre.x()) > extent.x() || std::abs(centre.y()) > extent.y()
        || centre.z() - extent.z() > m_to || centre.z() + extent.z() < m_from)
        return HUGE_VAL;

    // The outline of the box has a pair of sides along each of its three axes.
    for (int axis = 0; axis < 3; ++axis) {
        const int next = (axis + 1) % 3;
        const int last = (axis + 2) % 3;
        const double away = centre.x() * m_linear(1, axis) - centre.y() * m_linear(0, axis);
        if (std::abs(away)
            > half[next] * std::abs(m_minors[last]) + half[last] * std::abs(m_minors[next]))
            return HUGE_VAL;
    }
    return centre.z() - extent.z();
}

std::optional<Vec2> RayProbe::plumbLine() const
{
    if (m_linear(0, 1) != 0 || m_linear(1, 1) != 0)
        return std::nullopt;
    return Vec2(m_offset.x() * m_linear(1, 2) - m_offset.y() * m_linear(0, 2),
                m_offset.y() * m_linear(0, 0) - m_offset.x() * m_linear(1, 0))
           / m_minors.y();
}

void RayProbe::offer(const Vec3& a, const Vec3& b, const Vec3& c)
{
    const Vec3 ab = b - a;
    const Vec3 ac = c - a;
    const double area = ab.x() * ac.y() - ab.y() * ac.x();
    const double towardB = (ac.x() * a.y() - ac.y() * a.x()) / area;
    const double towardC = (ab.y() * a.x() - ab.x() * a.y()) / area;
    if (!(towardB >= -edgeSlack && towardC >= -edgeSlack && towardB + towardC <= 1 + edgeSlack))
        return;

    const double distance = a.z() + towardB * ab.z() + towardC * ac.z();
    // Seen edge on, or with its corners in a line, a triangle's area is only rounding error.
    const bool sliver = area * area <= 1e-24 * ab.squaredNorm() * ac.squaredNorm();
    if (sliver || !(distance >= m_from && distance <= m_to))
        return;
    m_to = distance;
    m_normal = ab.cross(ac);
    m_hit = true;
}

Vec3 RayProbe::normal() const
{
    const Vec3 unit = m_axes.transpose() * m_normal.stableNormalized();
    return m_normal.z() > 0 ? Vec3(-unit) : unit;
}

} // namespace camber
