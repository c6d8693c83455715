#pragma once

// Drags that draw something on the screen.
#include "viewport/tools/editing/gestures/gesture.h"

#include <memory>

namespace camber {

/// Selects the points of the path being edited that are in a box; with no such path, nodes.
/// With Shift it adds to the selection.
[[nodiscard]] std::unique_ptr<Gesture> selectBox(Document& document, int dimension);

/// Extends a path by a freehand stroke, fitted with few points. A stroke that ends on the path's
/// other end closes it.
[[nodiscard]] std::unique_ptr<Gesture> drawStroke(Document& document, NodeId path);

} // namespace camber
