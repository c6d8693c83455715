#pragma once

// Where a ray lands: on a plane, along an axis, or on the ground.
#include "viewport/tools/curve_target.h"
#include "viewport/tools/pointer.h"
#include "viewport/tools/tool_settings.h"

namespace camber {

/// The ground as it is drawn where a ray meets it: carved, or with the level's boxes.
[[nodiscard]] const Ground& groundSeenBy(const SceneCache& cache, const Ray& ray);

/// Nothing if the plane is behind the ray, or so nearly along it that the hit would fly off.
[[nodiscard]] std::optional<Vec3> hitPlane(const Ray& ray, const Vec3& point, const Vec3& normal);

/// How far along a unit axis through `origin` a drag between two pixels goes. An axis that points
/// at the camera is dragged up and down the screen instead.
[[nodiscard]] std::optional<double> dragAlongAxis(const ViewCamera& camera, const Vec3& origin,
                                                  const Vec3& axis, const Vec2& from,
                                                  const Vec2& to);

/// A place on the ground, moved across to the grid of `step` and up by `heightAbove`.
[[nodiscard]] Vec3 aboveHit(const Ground& ground, const Vec3& hit, double heightAbove, double step);

/// Where a click would put a new point of a path, in the world: over the ground when snapping to
/// it, and otherwise level with the end that it joins.
[[nodiscard]] Vec3 placeNewPoint(const Document& document, const CurveTarget& target,
                                 const ViewCamera& camera, const Ray& ray, bool toGround,
                                 double step);

} // namespace camber
