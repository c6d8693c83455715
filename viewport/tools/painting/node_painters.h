#pragma once

// The parts of paintScene() that have a file each.
#include "viewport/tools/painting/scene_painter.h"

namespace camber {

enum class Emphasis { None, Hovered, Selected };

/// A path's line and, for a river, its water. With `marks`, also its first point, its arrowhead and
/// its waypoints.
void paintPath(DrawList& list, const ShownScene& shown, const Node& node, const ViewCamera& camera,
               Emphasis emphasis, const PaintOptions& options);

/// Draws a shape's edges in the colour and manner of `pen`.
void paintShapeOutline(DrawList& list, const Shape& shape, int dimension, const Transform& toWorld,
                       const DrawList::Line& pen);

/// A dark disc on whatever is below a 3D character, without which a jump cannot be judged.
void paintPlayerShadow(DrawList& list, const ShownScene& shown, const Node& character);

} // namespace camber
