#pragma once

#include "viewport/tools/painting/geometry_painter.h"

namespace camber {

/// A dark disc on whatever is below a 3D character, without which a jump cannot be judged.
void paintPlayerShadow(DrawList& list, const ShownScene& shown, const Node& character);

} // namespace camber
