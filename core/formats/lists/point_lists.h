#pragma once

// Lists of points, which become paths of straight segments.
#include "core/formats/common/exchange.h"

namespace camber {

class JsonValue;

/// Finds the separator, the decimal mark and the header. Columns go by name, or else by position.
Result<LoadedScene> importCsv(const ImportSource& source);

/// Points as lists of numbers or as objects, alone or under a key such as "points" or "samples".
Result<LoadedScene> importPointJson(const ImportSource& source);

[[nodiscard]] bool isGeoJson(JsonValue root);
/// Lines and polygons become 3D paths in metres, and points become nodes beside them.
Result<LoadedScene> importGeoJson(const ImportSource& source);

} // namespace camber
