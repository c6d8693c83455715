#pragma once

// PathNode JSON, the 2D paths and followers of a Lua engine.
#include "core/base/json.h"
#include "core/formats/common/exchange.h"

namespace camber {

[[nodiscard]] bool isPathNodeJson(JsonValue root);

/// Takes one node, a list of them, or a tree through "children".
Result<LoadedScene> importPathNode(const ImportSource& source);

/// A flat list of each path, in world space, and then its followers. A 3D path is seen from above.
Result<Exported> exportPathNode(const ExportSource& source);

} // namespace camber
