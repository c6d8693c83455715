#pragma once

#include "viewport/tools/common/handle.h"
#include "viewport/tools/editing/gestures/gesture.h"

namespace camber {

/// Slides the marker whose pin was grabbed along its curve.
[[nodiscard]] std::unique_ptr<Gesture> dragMarker(Document& document, const Handle& pin);
/// Adds a marker at a place on the curve, which a drag then slides.
[[nodiscard]] std::unique_ptr<Gesture> addAndDragMarker(Document& document, const Handle& place);

} // namespace camber
