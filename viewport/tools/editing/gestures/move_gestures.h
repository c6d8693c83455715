#pragma once

#include "viewport/tools/common/handle.h"
#include "viewport/tools/editing/gestures/gesture.h"

#include <memory>

namespace camber {

/// Moves the selection by the point or node that was grabbed, at `grabbed` in the world.
[[nodiscard]] std::unique_ptr<Gesture> dragSelection(Document& document, int dimension,
                                                     const Vec3& grabbed);

/// Moves, rotates or scales the selection by a part of the gizmo.
[[nodiscard]] std::unique_ptr<Gesture> dragGizmo(Document& document, int dimension, ToolMode mode,
                                                 const Handle& part);

/// Inserts a point at a place on the curve at once, and snaps it to the grid of `step`; dragging on
/// moves it, in the same undo step.
[[nodiscard]] std::unique_ptr<Gesture> insertAndDrag(Document& document, const Handle& place,
                                                     const ViewCamera& camera, double step);

} // namespace camber
