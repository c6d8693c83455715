#pragma once

#include "viewport/tools/gestures/gesture.h"
#include "viewport/tools/handle.h"

namespace camber {

/// Slides the marker whose pin was grabbed along its curve.
[[nodiscard]] std::unique_ptr<Gesture> dragMarker(Document& document, const Handle& pin);
/// Adds a marker at a place on the curve, which a drag then slides.
[[nodiscard]] std::unique_ptr<Gesture> addAndDragMarker(Document& document, const Handle& place);

} // namespace camber
