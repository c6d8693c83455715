#pragma once

#include "core/analysis/walls.h"
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

/// Shades the walls of 2D levels that are in view, since they need not be where the picture is.
void paintLevelWalls(DrawList& list, const Walls& walls, const ViewCamera& camera);

} // namespace camber
