#pragma once

#include "core/analysis/problems.h"
#include "core/scene/edits/meetings.h"

namespace camber {

/// Ends that all but meet another path, where either is a part of a network or both are roads. The
/// nearest for each.
[[nodiscard]] std::vector<Meeting> nearMisses(const Scene& scene, const SceneCache& cache);

/// Near misses, kinks at branches, parts that cannot be reached or left, routes, and junctions with
/// no surface.
void checkNetwork(const Scene& scene, const SceneCache& cache, std::vector<Problem>& problems);

} // namespace camber
