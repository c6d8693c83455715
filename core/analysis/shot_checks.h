#pragma once

#include "core/analysis/problems.h"

namespace camber {

/// Plays the scene, and watches what each 3D camera on a follower sees and comes near.
void checkShots(const Scene& scene, const SceneCache& cache, std::vector<Problem>& problems);

} // namespace camber
