#pragma once

// PathNode JSON, the 2D paths and followers of a Lua engine.
#include "core/base/json.h"
#include "core/formats/common/exchange.h"

namespace camber {

inline constexpr std::string_view pathNodeType = "PathNode";
inline constexpr std::string_view pathFollowNodeType = "PathFollowNode";
/// The member of a node's metadata that keeps the keys Camber does not know, for the way back.
inline constexpr std::string_view pathNodeMetadataKey = "pathNode";

[[nodiscard]] bool isPathNodeJson(JsonValue root);

/// Takes one node, a list of them, or a tree through "children".
Result<LoadedScene> importPathNode(const ImportSource& source);

/// A flat list of each path, in world space, and then its followers. A 3D path is seen from above.
Result<Exported> exportPathNode(const ExportSource& source);

} // namespace camber
