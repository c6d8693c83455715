#include "core/ground/ground.h"

#include "core/ground/height_field.h"
#include "core/ground/mesh.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

/// Keeps the nearest of the triangles that it is offered. It works in world axes about the point,
/// where distances are true however an object is stretched.
class DistanceProbe {
public:
    DistanceProbe(const Vec3& point, const Transform& toWorld, double clipHeight, double limit)
        : m_linear(toWorld.linear()), m_absolute(m_linear.cwiseAbs()),
          m_offset(toWorld.translation() - point), m_clip(clipHeight - point.y()),
          m_squared(limit * limit)
    {
    }

    [[nodiscard]] Vec3 place(const Vec3& local) const { return m_linear * local + m_offset; }

    /// The squared distance that nothing in a box is nearer than.
    [[nodiscard]] double reach(const Vec3& low, const Vec3& high) const
    {
        const Vec3 centre = place((low + high) / 2);
        const Vec3 half = m_absolute * Vec3((high - low) / 2);
        return centre.y() - half.y() > m_clip
                   ? HUGE_VAL
                   : (centre.cwiseAbs() - half).cwiseMax(0.0).squaredNorm();
    }
    [[nodiscard]] bool worthVisiting(double reach) const { return reach < m_squared; }

    /// Takes corners from place(). A triangle with a NaN corner is a hole.
    void offer(const Vec3& a, const Vec3& b, const Vec3& c)
    {
        const Vec3 low = a.cwiseMin(b).cwiseMin(c);
        const Vec3 high = a.cwiseMax(b).cwiseMax(c);
        if (!(low.cwiseMax(-high).cwiseMax(0.0).squaredNorm() < m_squared)
            || std::isnan(a.y() + b.y() + c.y()))
            return;
        if (high.y() <= m_clip)
            return consider(a, b, c);
        const std::array corners{a, b, c, a};
        std::array<Vec3, 4> kept;
        std::size_t count = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3& from = corners[i];
            const Vec3& to = corners[i + 1];
            if (from.y() <= m_clip)
                kept[count++] = from;
            if ((from.y() <= m_clip) != (to.y() <= m_clip))
                kept[count++] = from + (to - from) * (m_clip - from.y()) / (to.y() - from.y());
        }
        for (std::size_t i = 2; i < count; ++i)
            consider(kept[0], kept[i - 1], kept[i]);
    }

    /// From the point to the nearest place so far.
    [[nodiscard]] const std::optional<Vec3>& nearest() const { return m_nearest; }
    [[nodiscard]] Vec3 normal() const
    {
        return m_normal.normalized() * (m_normal.dot(*m_nearest) > 0 ? -1 : 1);
    }

private:
    void consider(const Vec3& a, const Vec3& b, const Vec3& c)
    {
        const Vec3 across = (b - a).cross(c - a);
        const double area = across.squaredNorm();
        const double height = across.dot(a);
        if (!(height * height < m_squared * area))
            return;
        const auto keep = [&](const Vec3& found) {
            if (found.squaredNorm() < m_squared) {
                m_squared = found.squaredNorm();
                m_nearest = found;
                m_normal = across;
            }
        };
        // The nearest place is on an edge that the point is outside of, or else on the face.
        const auto outside = [&](const Vec3& from, const Vec3& to) {
            const Vec3 edge = to - from;
            if (from.cross(edge).dot(across) >= 0)
                return 0;
            keep(from + edge * std::clamp(-from.dot(edge) / edge.squaredNorm(), 0.0, 1.0));
            return 1;
        };
        if (outside(a, b) + outside(b, c) + outside(c, a) == 0)
            keep(across * (height / area));
    }

    Mat3 m_linear;
    Mat3 m_absolute;
    Vec3 m_offset;
    double m_clip;
    double m_squared;
    std::optional<Vec3> m_nearest;
    Vec3 m_normal = Vec3::UnitY();
};

} // namespace

std::optional<GroundHit> nearestGround(const Ground& ground, const Vec3& point, double maxDistance)
{
    std::optional<GroundHit> nearest;
    const auto keep = [&](const DistanceProbe& probe, std::uint32_t owner) {
        if (const std::optional<Vec3>& found = probe.nearest()) {
            maxDistance = found->norm();
            nearest = GroundHit{point + *found, probe.normal(), maxDistance, owner};
        }
    };
    for (const Ground::Terrain& terrain : ground.terrains()) {
        if (terrain.bounds.exteriorDistance(point) < maxDistance) {
            DistanceProbe probe(point, terrain.gridToWorld, HUGE_VAL, maxDistance);
            terrain.field->search(probe, terrain.field->topLevel());
            keep(probe, terrain.owner);
        }
    }
    for (const Ground::Backdrop& backdrop : ground.backdrops()) {
        if (backdrop.bounds.exteriorDistance(point) < maxDistance) {
            DistanceProbe probe(point, backdrop.toWorld, backdrop.clipHeight, maxDistance);
            backdrop.mesh->search(probe);
            keep(probe, backdrop.owner);
        }
    }
    return nearest;
}

} // namespace camber
