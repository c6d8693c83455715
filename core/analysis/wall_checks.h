#pragma once

// The rule that sets a 2D path against the level's walls.
#include "core/analysis/path_inspection.h"
#include "core/analysis/walls.h"

namespace camber {

void checkWalls(const PathInspection& inspection, const Walls& walls);

} // namespace camber
