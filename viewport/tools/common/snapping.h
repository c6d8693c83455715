#pragma once

// Where a ray lands: on a plane, along an axis, or on the ground.
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/view/pointer.h"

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

/// Whether a view looks along the ground. A ray then meets the ground at any depth, so what is
/// dragged keeps its own.
[[nodiscard]] bool isSideView(const ViewCamera& camera);

/// A place on the ground, moved across to the grid of `step` and up by `heightAbove`.
[[nodiscard]] Vec3 aboveHit(const Ground& ground, const Vec3& hit, double heightAbove, double step);

/// Where a click would put a new point of a path, in the world: over the ground when snapping to
/// it, and otherwise level with the end that it joins. In a side view it is at that end's depth.
[[nodiscard]] Vec3 placeNewPoint(const Document& document, const CurveTarget& target,
                                 const ViewCamera& camera, const Ray& ray, bool toGround,
                                 double step);

/// Where a point that is inserted at `world` goes: onto the grid of `step`, keeping its height, or
/// in a side view its depth. It stays where it is if an end of its segment is already there.
[[nodiscard]] Vec3 placeInsertedPoint(const CurveTarget& target, int segment, const Vec3& world,
                                      const ViewCamera& camera, double step);

/// Whether a click or a stroke that adds to a path goes onto the ground under the cursor.
[[nodiscard]] bool addsOnGround(const ViewCamera& camera, bool toGround);

} // namespace camber
