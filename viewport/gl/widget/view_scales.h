#pragma once

#include "viewport/tools/painting/view_contents.h"

#include <QRectF>

class QPainter;
class QPalette;

// What tells how large things are in an orthographic view.

namespace camber {

inline constexpr int rulerThickness = 18;

/// Along the top and the left of a 2D view. With Snap on, they count in its steps.
void paintRulers(QPainter& painter, const QPalette& palette, const ViewContents& frame);
/// Around the bar of a 3D view, at its bottom.
[[nodiscard]] QRectF scaleBarPlate(const ViewCamera& camera);
void paintScaleBar(QPainter& painter, const ViewCamera& camera);

} // namespace camber
