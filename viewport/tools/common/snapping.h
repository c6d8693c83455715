#pragma once

// Where a ray lands: on a plane, along an axis, or on the ground.
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/view/pointer.h"

namespace camber {

/// The grid that places are put on. By default there is none.
struct SnapGrid {
    double step = 0;
    const TileGrid* tiles = nullptr; ///< If set, it is used within its own plane.
    Vec3 shift = Vec3::Zero();       ///< From a corner of a cell to the place in it.

    /// That of a scene while Snap is on.
    [[nodiscard]] static SnapGrid of(const SceneCache& cache, const ToolSettings& settings,
                                     int dimension);
    [[nodiscard]] Vec3 nearest(const Vec3& place) const;
    /// Takes a unit cube to one of its cells.
    [[nodiscard]] Transform cell() const;
};

/// The level's spawn point, door or the like that is within a few pixels, and in sight.
[[nodiscard]] std::optional<NodeId> levelPlaceAt(const Document& document, int dimension,
                                                 const ViewCamera& camera, const Vec2& pixel);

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

/// `to`, raised or lowered to be as far above the ground as `from` is.
[[nodiscard]] Vec3 atSameClearance(const Ground& ground, const Vec3& from, const Vec3& to);

/// A place on the ground, moved across to the grid and up by `heightAbove`.
[[nodiscard]] Vec3 aboveHit(const Ground& ground, const Vec3& hit, double heightAbove,
                            const SnapGrid& grid);

/// Where a click would put a new point of a path, in the world: over the ground when snapping to
/// it, and otherwise level with the end that it joins. In a side view it is at that end's depth.
[[nodiscard]] Vec3 placeNewPoint(const Document& document, const CurveTarget& target,
                                 const ViewCamera& camera, const Ray& ray, bool toGround,
                                 const SnapGrid& grid);

/// Where a point that is inserted at `world` goes: onto the grid, keeping its height, or
/// in a side view its depth. It stays where it is if an end of its segment is already there.
[[nodiscard]] Vec3 placeInsertedPoint(const CurveTarget& target, int segment, const Vec3& world,
                                      const ViewCamera& camera, const SnapGrid& grid);

/// Whether a click or a stroke that adds to a path goes onto the ground under the cursor.
[[nodiscard]] bool addsOnGround(const ViewCamera& camera, bool toGround);

} // namespace camber
