#pragma once

#include "viewport/tools/common/handle.h"
#include "viewport/tools/editing/gestures/gesture.h"

#include <memory>

namespace camber {

/// Drags a tangent, a tilt ring, a width or depth knob, or the curve itself.
[[nodiscard]] std::unique_ptr<Gesture> dragHandle(Document& document, const ViewCamera& camera,
                                                  const Handle& handle);

/// Pulls new handles out of a point.
[[nodiscard]] std::unique_ptr<Gesture> pullFromPoint(Document& document, const Handle& point);

/// Adds a point at once; dragging on pulls out its handles, in the same step.
[[nodiscard]] std::unique_ptr<Gesture> addAndPull(Document& document, NodeId path,
                                                  const Vec3& world);

} // namespace camber
