#pragma once

#include "core/scene/cache/scene_cache.h"
#include "viewport/tools/view/draw_list.h"

namespace camber {

/// A scene as it is to be seen: the document's, or a simulation's copy.
struct ShownScene {
    const Scene& scene;
    const SceneCache& cache;
    const Assets& assets;
};

/// Adds a node's Geometry, but for ground, which is drawn from the cache's Ground.
void paintGeometry(DrawList& list, const ShownScene& shown, const Node& node, Occlusion ofWater);

} // namespace camber
