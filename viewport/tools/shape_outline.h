#pragma once

#include "core/scene/node.h"
#include "viewport/tools/draw_list.h"

namespace camber {

/// Draws a shape's edges in the colour and manner of `pen`.
void paintShapeOutline(DrawList& list, const Shape& shape, int dimension, const Transform& toWorld,
                       const DrawList::Line& pen);

/// The points around a 2D shape, which is also a 3D one seen from the side.
[[nodiscard]] int rimPointCount(const Shape& shape);
[[nodiscard]] Vec3 rimPoint(const Shape& shape, int index);

} // namespace camber
