#pragma once

// The lists that a scene file holds beside properties and points: any node's "silence", an
// Animation's "tracks" and the scene's own "exports".
#include "core/base/json.h"
#include "core/scene/nodes/node.h"

namespace camber {

[[nodiscard]] OtherKeys keysOtherThan(JsonValue object,
                                      std::initializer_list<std::string_view> known);

/// Reads those that the node can have, and takes them out of its other keys.
Result<> readNodeLists(JsonValue object, const std::string& folder, Node& node);
/// Those that are not empty, laid out as members at a depth of indentation.
[[nodiscard]] OtherKeys nodeLists(const Node& node, const std::string& folder, int depth);

} // namespace camber
