#include "viewport/tools/view/projector.h"

#include <algorithm>
#include <cmath>

namespace camber {

Projector::Projector(const ViewCamera& camera, const Transform& toWorld)
    : m_centre(camera.size / 2), m_near(camera.nearClip), m_far(camera.farClip),
      m_perspective(!camera.orthographic())
{
    m_focal = camera.size.y() / (m_perspective ? 2 * std::tan(camera.fov / 2) : camera.orthoHeight);
    m_viewToWorld.linear() << camera.right(), -camera.up(), camera.forward();
    m_viewToWorld.translation() = camera.pose.position;
    const Mat3 toView = m_viewToWorld.linear().transpose();
    m_toView.linear() = toView * toWorld.linear();
    m_toView.translation() = toView * (toWorld.translation() - camera.pose.position);
}

bool Projector::outside(const Hull& hull, const Window& window) const
{
    // A Bézier lies within its hull, so it is outside any plane that all four points are outside.
    unsigned common = ~0U;
    for (const Vec3& point : hull) {
        const double w = m_perspective ? point.z() : 1;
        common &= unsigned(!(point.x() >= window.low.x() * w))
                  | unsigned(point.x() > window.high.x() * w) << 1
                  | unsigned(point.y() < window.low.y() * w) << 2
                  | unsigned(point.y() > window.high.y() * w) << 3
                  | unsigned(point.z() < m_near) << 4 | unsigned(point.z() > m_far) << 5;
        if (common == 0)
            return false;
    }
    return true;
}

bool Projector::flat(const Hull& hull) const
{
    // Measured from the chord's thirds, which also makes the parameter even along a piece.
    const Vec3 chord = hull[3] - hull[0];
    const double bulge = std::max((hull[1] - hull[0] - chord / 3).squaredNorm(),
                                  (hull[2] - hull[3] + chord / 3).squaredNorm());
    const double pixel = std::min(weight(hull[0]), weight(hull[3])) / m_focal;
    const double span = m_perspective ? chord.squaredNorm() : chord.head<2>().squaredNorm();
    constexpr double mostBulge = 0.4;
    constexpr double longest = 256;
    return !(bulge > mostBulge * mostBulge * pixel * pixel
             || span > longest * longest * pixel * pixel);
}

double pixelDistance(const ViewCamera& camera, const Vec3& world, const Vec2& pixel)
{
    const std::optional<Vec2> seen = camera.project(world);
    return seen ? (*seen - pixel).norm() : HUGE_VAL;
}

double pixelDistance(const ViewCamera& camera, const Vec3& from, const Vec3& to, const Vec2& pixel)
{
    const std::optional<Vec2> a = camera.project(from);
    const std::optional<Vec2> b = camera.project(to);
    return a && b ? distanceToSegment(pixel, *a, *b) : HUGE_VAL;
}

} // namespace camber
