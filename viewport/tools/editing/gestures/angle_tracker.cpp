#include "viewport/tools/editing/gestures/angle_tracker.h"

#include "viewport/tools/common/snapping.h"

namespace camber {

double AngleTracker::turned(const Drag& drag, const Vec3& centre, const Vec3& axis)
{
    const ViewCamera& camera = drag.camera;
    const Ray first = camera.rayThrough(drag.start);
    if (std::abs(axis.dot(first.direction)) < 0.2) {
        constexpr double pixelsPerRadian = 60;
        const Vec3 rim = first.direction.cross(axis);
        const Vec2 onScreen = Vec2(camera.right().dot(rim), -camera.up().dot(rim)).normalized();
        return onScreen.dot(drag.pointer.pixel - drag.start) / pixelsPerRadian;
    }
    const std::optional<Vec3> from = hitPlane(first, centre, axis);
    const std::optional<Vec3> to = hitPlane(drag.pointer.ray, centre, axis);
    if (from && to) {
        const Vec3 a = *from - centre;
        const Vec3 b = *to - centre;
        const double angle = std::atan2(axis.dot(a.cross(b)), a.dot(b));
        m_total = angle + snapped(m_total - angle, radians(360));
    }
    return m_total;
}

} // namespace camber
