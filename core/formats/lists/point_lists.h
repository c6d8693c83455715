#pragma once

// Lists of points, which become paths of straight segments.
#include "core/formats/exchange.h"

namespace camber {

/// Finds the separator, the decimal mark and the header. Columns go by name, or else by position.
Result<LoadedScene> importCsv(const ImportSource& source);

/// Points as lists of numbers or as objects, alone or under a key such as "points" or "samples".
Result<LoadedScene> importPointJson(const ImportSource& source);

} // namespace camber
