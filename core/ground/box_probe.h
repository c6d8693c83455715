#pragma once

#include "core/base/space.h"
#include <cmath>
#include <functional>

namespace camber {

/// For HeightField::search() and Mesh::search(): visits each triangle whose bounds meet a box.
/// Boxes are taken out to the query's space, since a flattened surface has no way back.
class BoxProbe {
public:
    using Visitor = std::function<void(const Vec3& a, const Vec3& b, const Vec3& c)>;

    /// It stops after about `most` triangles.
    BoxProbe(const Transform& toSpace, const Box& box, const Visitor& visitor, int most)
        : m_toSpace(toSpace), m_spread(toSpace.linear().cwiseAbs()), m_box(box), m_visitor(visitor),
          m_left(most)
    {
    }

    [[nodiscard]] Vec3 place(const Vec3& point) const { return m_toSpace * point; }
    [[nodiscard]] bool worthVisiting(double reach) const { return reach == 0 && m_left > 0; }
    [[nodiscard]] double reach(const Vec3& low, const Vec3& high) const
    {
        const Vec3 centre = place((low + high) / 2);
        const Vec3 half = m_spread * ((high - low) / 2);
        return m_box.intersects(Box(centre - half, centre + half)) ? 0 : HUGE_VAL;
    }

    void offer(const Vec3& a, const Vec3& b, const Vec3& c)
    {
        // A corner with no data is NaN, and makes a hole.
        if (std::isfinite((a + b + c).sum())
            && m_box.intersects(Box(a.cwiseMin(b).cwiseMin(c), a.cwiseMax(b).cwiseMax(c)))) {
            --m_left;
            m_visitor(a, b, c);
        }
    }

private:
    Transform m_toSpace;
    Mat3 m_spread;
    Box m_box;
    const Visitor& m_visitor;
    int m_left;
};

} // namespace camber
