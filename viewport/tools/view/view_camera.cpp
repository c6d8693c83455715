#include "viewport/tools/view/view_camera.h"

#include <algorithm>
#include <cmath>

namespace camber {

std::optional<Vec2> ViewCamera::project(const Vec3& world) const
{
    if (!(depthOf(world) >= nearClip))
        return std::nullopt;
    const Vec3 offset = world - pose.position;
    return Vec2(size / 2 + Vec2(right().dot(offset), -up().dot(offset)) / unitsPerPixel(world));
}

Ray ViewCamera::rayThrough(const Vec2& pixel) const
{
    const Vec2 fromCentre = (pixel - size / 2) / size.y();
    const Vec3 across = fromCentre.x() * right() - fromCentre.y() * up();
    if (orthographic())
        return {pose.position + orthoHeight * across + nearClip * forward(), forward()};
    return {pose.position, (forward() + 2 * std::tan(fov / 2) * across).normalized()};
}

Vec3 ViewCamera::overlayPoint(const Vec2& pixel) const
{
    const Ray ray = rayThrough(pixel);
    if (orthographic())
        return ray.at(std::max(-nearClip, 0.0) + orthoHeight);
    return ray.at(std::min(100 * nearClip, (nearClip + farClip) / 2)
                  / forward().dot(ray.direction));
}

double ViewCamera::unitsPerPixel(const Vec3& world) const
{
    if (orthographic())
        return orthoHeight / size.y();
    return 2 * std::tan(fov / 2) * std::max(depthOf(world), nearClip) / size.y();
}

} // namespace camber
