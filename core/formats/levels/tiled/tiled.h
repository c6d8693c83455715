#pragma once

// Maps of the Tiled editor, as XML (.tmx) or JSON (.tmj).
#include "core/base/json.h"
#include "core/formats/common/exchange.h"

namespace camber {

[[nodiscard]] bool isTiledJson(JsonValue root);

/// A Path2D for each polyline and polygon on an object layer, where Tiled shows it. Reads the
/// template files that the map names.
Result<LoadedScene> importTiled(const ImportSource& source);

/// Each path as a polyline or polygon within the tolerance. A 3D path is seen from above.
Result<Exported> exportTmx(const ExportSource& source);
Result<Exported> exportTmj(const ExportSource& source);

} // namespace camber
