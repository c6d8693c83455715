#pragma once

#include "core/ground/ground.h"
#include "core/scene/nodes/node.h"

#include <optional>
#include <span>

namespace camber {

/// `world` moved straight up or down to `heightAbove` over its floor; nothing if it has none.
[[nodiscard]] std::optional<Vec3> overGround(const Ground& ground, const Vec3& world,
                                             double heightAbove);

/// Moves each of `points` over the ground. Points with no ground stay.
void fitToGround(Path& path, std::span<const int> points, const Transform& toWorld,
                 const Ground& ground);

/// Raises and lowers the points, as evenly as may be, until no part of the curve is steeper than
/// the path's `maxSlope`. Seen from above it keeps its shape.
void limitSlope(Path& path, const Transform& toWorld);

/// Fits every point, and adds those needed to keep the whole curve within `tolerance` of its height
/// above the ground. Seen from above, the curve keeps its shape. At a cliff, where no curve can do
/// that, points are no closer than `tolerance`. Between points it keeps to the floors that lead
/// from one to the next.
void drape(Path& path, const Transform& toWorld, const Ground& ground, double tolerance);

} // namespace camber
