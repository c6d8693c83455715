#pragma once

// The names by which one node refers to another: the lookAt of a follower or a marker, what a
// camera shows, a path's source, an animation's tracks and those of their keys that name a node,
// and the node of one of the root's export targets.
#include "core/scene/node_names.h"

#include <functional>
#include <unordered_set>

namespace camber {

/// "../Rail/Cart". Being relative, it still holds in a copy of a group that has both nodes.
[[nodiscard]] std::string referenceTo(const Scene& scene, NodeId from, NodeId target);
[[nodiscard]] bool isRelativeReference(std::string_view reference);
/// The path from the top that a reference spells, whether or not there is such a node.
[[nodiscard]] std::string absoluteReference(const Scene& scene, NodeId from,
                                            std::string_view reference);
/// Rewrites a reference unless it leads to `target` already. An absolute one stays absolute.
void pointReference(std::string& reference, NodeFinder& finder, NodeId from, NodeId target);

[[nodiscard]] bool hasReferences(const Node& node);
/// Calls `visit` with each reference of `node` that is not empty, and the node of the finder's
/// scene that it starts from. That is `self`, or for a key's value the node that its track is for.
void rewriteReferences(Node& node, NodeId self, NodeFinder& finder,
                       const std::function<void(std::string& reference, NodeId from)>& visit);
/// Rewrites those of a node's references that led to a node in `before`, and no longer lead to it
/// in `after`.
void followRenames(Node& node, NodeFinder& before, NodeFinder& after);
/// The nodes that have references, the root included.
[[nodiscard]] std::vector<NodeId> referringNodes(const Scene& scene);
[[nodiscard]] std::unordered_set<NodeId> referredNodes(const Scene& scene);

} // namespace camber
