#pragma once

#include "viewport/tools/painting/scene_painter.h"

namespace camber {

enum class Emphasis { None, Hovered, Selected };

/// A path's line and, for a river, its water. With `marks`, also its first point, its arrowhead and
/// its waypoints.
void paintPath(DrawList& list, const ShownScene& shown, const Node& node, const ViewCamera& camera,
               Emphasis emphasis, const PaintOptions& options);

} // namespace camber
