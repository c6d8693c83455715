#pragma once

// What of a scene an export covers, and what it leaves out.
#include "core/formats/common/exchange.h"

#include <functional>

namespace camber {

/// `top` and all below it, in tree order, without the root.
[[nodiscard]] std::vector<const Node*> nodesWithin(const Scene& scene, NodeId top);

/// A scene with only `top`, what is below it, and what places it: the nodes above it and their
/// waypoints. Ids stay as they are. It has no export targets.
[[nodiscard]] Scene scenePart(const Scene& scene, NodeId top);

/// Adds `text` to the losses, with a list of the nodes that `matches` for %1, if there are any.
void listLoss(std::vector<Message>& losses, Text text, const Scene& scene,
              std::span<const Node* const> nodes, const std::function<bool(const Node&)>& matches);

} // namespace camber
