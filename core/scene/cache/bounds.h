#pragma once

#include "core/scene/cache/scene_cache.h"

namespace camber {

/// What one node takes up in the world, children aside.
[[nodiscard]] Box boundsOf(const Scene& scene, const SceneCache& cache, NodeId id);

/// What the visible nodes of one dimension at or below `top` take up. A level's sky is left out.
[[nodiscard]] Box boundsBelow(const Scene& scene, const SceneCache& cache, NodeId top,
                              int dimension);

} // namespace camber
