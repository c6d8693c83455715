#pragma once

#include "core/ground/ground.h"

namespace camber {

/// The place on the ground that is nearest to `point`, if it is nearer than `maxDistance`. It
/// agrees with the triangles at full detail under any transform, and costs less the smaller
/// `maxDistance` is. The normal faces the point. Thread-safe, and never allocates.
[[nodiscard]] std::optional<GroundHit> nearestGround(const Ground& ground, const Vec3& point,
                                                     double maxDistance);

} // namespace camber
