#pragma once

#include "core/scene/scene_cache.h"

namespace camber {

/// The box, in its own space, that a shape or a picture fills. Empty for other nodes.
[[nodiscard]] Box bodyOf(const Node& node, const Assets& assets);

/// What one node takes up in the world, children aside.
[[nodiscard]] Box boundsOf(const Scene& scene, const SceneCache& cache, const Assets& assets,
                           NodeId id);

/// What the visible 3D paths take up; empty if none has a length.
[[nodiscard]] Box boundsOfPaths(const Scene& scene, const SceneCache& cache);

/// What the visible nodes of one dimension at or below `top` take up.
[[nodiscard]] Box boundsBelow(const Scene& scene, const SceneCache& cache, const Assets& assets,
                              NodeId top, int dimension);

} // namespace camber
