#pragma once

#include "core/scene/nodes/path.h"

namespace camber {

/// Replaces a path's points by those of a curve that runs beside it at the same height, `distance`
/// to the right as seen from `up`; or if that is negative, to the left. It is within a hundredth of
/// that distance. Outer corners are mitred, and what would loop inside a tight bend is left out.
/// Markers and channels are dropped.
void offsetPath(Path& path, double distance, const Vec3& up);

} // namespace camber
