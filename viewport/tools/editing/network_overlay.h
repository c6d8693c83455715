#pragma once

#include "undo/document.h"
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

/// Junctions, and the stops of the selected route. With `all`, also those that a road shows
/// already.
void drawNetwork(DrawList& list, const Document& document, int dimension, const ViewCamera& camera,
                 bool all);

} // namespace camber
