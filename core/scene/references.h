#pragma once

// The names by which one node refers to another: a follower's lookAt, an animation's tracks, and
// the node of one of the root's export targets.
#include "core/scene/node_names.h"

#include <unordered_set>

namespace camber {

/// "../Rail/Cart". Being relative, it still holds in a copy of a group that has both nodes.
[[nodiscard]] std::string referenceTo(const Scene& scene, NodeId from, NodeId target);

[[nodiscard]] bool hasReferences(const Node& node);
/// Rewrites those of a node's references that led to a node in `before`, and no longer lead to it
/// in `after`. Absolute ones stay absolute.
void followRenames(Node& node, NodeFinder& before, NodeFinder& after);
[[nodiscard]] std::unordered_set<NodeId> referredNodes(const Scene& scene);
/// Makes the references of copied nodes hold wherever they are pasted: to another copy if there is
/// one, and else to the original. `copies` has each original and its copy.
void referFromCopies(const Scene& original, Scene& copied,
                     const std::unordered_map<NodeId, NodeId>& copies);

} // namespace camber
