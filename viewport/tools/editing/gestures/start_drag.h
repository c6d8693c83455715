#pragma once

// Starts each kind of drag. The classes are in the *_gestures.cpp files.
#include "viewport/tools/common/handle.h"
#include "viewport/tools/editing/gestures/gesture.h"

#include "core/scene/edits/meetings.h"
#include <memory>

namespace camber {

/// Moves the selection by the point or node that was grabbed, at `grabbed` in the world.
[[nodiscard]] std::unique_ptr<Gesture> dragSelection(Document& document, int dimension,
                                                     const Vec3& grabbed);

/// Moves, rotates or scales the selection by a part of the gizmo.
[[nodiscard]] std::unique_ptr<Gesture> dragGizmo(Document& document, int dimension, ToolMode mode,
                                                 const Handle& part);

/// Inserts a point at a place on the curve at once, and snaps it to the grid; dragging on
/// moves it, in the same undo step.
[[nodiscard]] std::unique_ptr<Gesture> insertAndDrag(Document& document, const Handle& place,
                                                     const ViewCamera& camera,
                                                     const SnapGrid& grid);

/// Drags a tangent, a tilt ring, a knob for a width, a depth or a radius, or the curve itself.
[[nodiscard]] std::unique_ptr<Gesture> dragHandle(Document& document, const ViewCamera& camera,
                                                  const Handle& handle);

/// Pulls new handles out of a point.
[[nodiscard]] std::unique_ptr<Gesture> pullFromPoint(Document& document, const Handle& point);

/// Adds a point at once, and links it if a place is given; dragging on pulls out its handles, in
/// the same step.
[[nodiscard]] std::unique_ptr<Gesture> addAndPull(Document& document, NodeId path,
                                                  const Vec3& world,
                                                  const std::optional<PathPlace>& link,
                                                  const ToolSettings& settings);

/// Slides markers along their curve: the selected ones by a pin, or a new one at a place on it.
[[nodiscard]] std::unique_ptr<Gesture> dragMarker(Document& document, const Handle& handle);

/// Turns the way that a follower faces while it waits at a marker.
[[nodiscard]] std::unique_ptr<Gesture> dragFacing(Document& document, const Handle& arrow);

/// Slides one end of the stretch of a sweep, a repeat or a bridge along its path.
[[nodiscard]] std::unique_ptr<Gesture> dragStretchEnd(Document& document, const Handle& knob);

/// Selects the points of the paths being edited that are in a box; with no such path, nodes.
/// With Shift it adds to the selection.
[[nodiscard]] std::unique_ptr<Gesture> selectBox(Document& document, int dimension);

/// Extends a path by a freehand stroke, fitted with few points. A stroke that ends on the path's
/// other end closes it.
[[nodiscard]] std::unique_ptr<Gesture> drawStroke(Document& document, NodeId path);

} // namespace camber
