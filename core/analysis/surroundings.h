#pragma once

// The part of a level that one path comes near. A level may have thousands of boxes, and a query
// of the ground looks at every piece of it.
#include "core/scene/cache/scene_cache.h"

namespace camber {

/// The indices, in order, of the boxes that a path comes within `reach` of, and perhaps of a few
/// more that are close.
[[nodiscard]] std::vector<std::size_t> boxesNear(const SceneCache& cache, NodeId path,
                                                 std::span<const Box> boxes, double reach);

/// All that snapping takes for ground, with rivers' beds carved: terrains, backdrops, and those of
/// the level's boxes that a 3D path passes over or under, or within twice its clearance of.
[[nodiscard]] Ground groundAlong(const Scene& scene, const SceneCache& cache, NodeId path);

} // namespace camber
