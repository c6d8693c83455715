#include "viewport/tools/editing/gestures/gesture.h"

namespace camber {

std::optional<Vec3> Drag::offsetInPlane(const Vec3& point, const Vec3& normal) const
{
    const std::optional<Vec3> from = hitPlane(camera.rayThrough(start), point, normal);
    const std::optional<Vec3> to = hitPlane(pointer.ray, point, normal);
    return from && to ? std::optional(Vec3(*to - *from)) : std::nullopt;
}

std::optional<Vec3> Drag::carry(const Vec3& point, const Vec3& normal) const
{
    Vec3 result = point;
    if (axis) {
        const std::optional<double> along =
            typed ? typed : dragAlongAxis(camera, point, Vec3::Unit(*axis), start, pointer.pixel);
        if (!along)
            return std::nullopt;
        result[*axis] += *along;
        result[*axis] = (typed ? result : grid.nearest(result))[*axis];
        return result;
    }
    const std::optional<Vec3> offset = offsetInPlane(point, normal);
    if (!offset)
        return std::nullopt;
    if (typed)
        return Vec3(point
                    + (offset->isZero(0) ? camera.right() : Vec3(offset->normalized())) * *typed);
    for (int i = 0; i < 3; ++i) {
        // The axis that the plane is square to does not move, even onto the grid.
        if (std::abs(normal[i]) < 1 - 1e-9)
            result[i] = grid.nearest(point + *offset)[i];
    }
    return result;
}

double Drag::turnAbout(const Vec3& centre, const Vec3& normal, double before) const
{
    const Ray first = camera.rayThrough(start);
    if (std::abs(normal.dot(first.direction)) < 0.2) {
        constexpr double pixelsPerRadian = 60;
        const Vec3 rim = first.direction.cross(normal);
        const Vec2 onScreen = Vec2(camera.right().dot(rim), -camera.up().dot(rim)).normalized();
        return onScreen.dot(pointer.pixel - start) / pixelsPerRadian;
    }
    const std::optional<Vec3> from = hitPlane(first, centre, normal);
    const std::optional<Vec3> to = hitPlane(pointer.ray, centre, normal);
    if (!from || !to)
        return before;
    const Vec3 a = *from - centre;
    const Vec3 b = *to - centre;
    const double angle = std::atan2(normal.dot(a.cross(b)), a.dot(b));
    return angle + snapped(before - angle, radians(360));
}

} // namespace camber
