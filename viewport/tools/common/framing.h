#pragma once

#include "core/scene/cache/scene_cache.h"

#include <vector>

namespace camber {

/// Adds places in the world that a view must hold to show the visible nodes at or below `top`.
/// Those of a path follow its curve, so they fit it more closely than its box does.
void addOutline(std::vector<Vec3>& places, const Scene& scene, const SceneCache& cache, NodeId top,
                int dimension);
void addCorners(std::vector<Vec3>& places, const Box& box);

} // namespace camber
