#pragma once

// What one node keeps in step with another. The results are stored in the nodes, so whatever reads
// a scene needs to know nothing of links.
#include "core/scene/scene.h"

#include <functional>
#include <span>

namespace camber {

/// Gives a node that is about to be changed.
using NodeAccess = std::function<Node&(NodeId)>;

/// The sets of paths that share a curve through `source`. Each starts with the one that the rest
/// name.
[[nodiscard]] std::vector<std::vector<NodeId>> linkedPaths(const Scene& scene);
/// Gives the others of such a set the curve of `from`.
void shareCurve(const Scene& scene, NodeId from, std::span<const NodeId> group,
                const NodeAccess& edit);

/// When a follower, by its own speed, first reaches each marker of its path. Infinite if it never
/// does.
[[nodiscard]] std::vector<double> arrivalTimes(const Scene& scene, NodeId follower);
/// Moves each key that is tied to a marker to that time. One whose marker is gone stays.
void retimeTiedKeys(const Scene& scene, const NodeAccess& edit);

} // namespace camber
