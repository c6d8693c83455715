#pragma once

// What the writer and the reader of baked JSON share.
#include "core/scene/nodes/node.h"

namespace camber {

inline constexpr int bakedVersion = 1;

/// Takes a path's points into other coordinates, in which a metre is `unit` long. A mirror negates
/// the tilt, so that turning by it about the tangent leans the same way.
void convertPath(Path& path, const Transform& transform, double unit, bool mirrors);

} // namespace camber
