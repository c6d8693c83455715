#pragma once

#include "core/scene/nodes/node.h"
#include "viewport/tools/view/draw_list.h"

namespace camber {

/// Draws a shape's edges in the colour and manner of `pen`.
void paintShapeOutline(DrawList& list, const Shape& shape, int dimension, const Transform& toWorld,
                       const DrawList::Line& pen);

} // namespace camber
