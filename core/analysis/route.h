#pragma once

#include "core/analysis/walls.h"

namespace camber {

/// Extends an open 2D path from its last point to `goal`, in the world, by the shortest way that
/// keeps its minClearance, which is above 0. An end that is a little too near a wall is moved out.
/// Returns false, and changes nothing, if it finds no way.
///
/// The way is a string pulled tight round a circle at each corner of the walls: A* over the
/// circles' common tangents. A path with a cell size goes by the centres of cells instead.
bool routeAroundWalls(Path& path, const Transform& toWorld, const Vec2& goal, const Walls& walls);

} // namespace camber
