#pragma once

// What QPainter adds on top of the rendered view.
#include "viewport/tools/scene_view.h"

class QPainter;
class QPalette;

namespace camber {

/// Labels, the view's name and scale, a coloured path's legend, the inset's frame, and the bars and
/// guides over a camera's picture.
void paintOverlay(QPainter& painter, const QPalette& palette, SceneView& view);

} // namespace camber
