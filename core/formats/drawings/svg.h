#pragma once

#include "core/formats/common/exchange.h"

namespace camber {

/// A Path2D for each subpath and basic shape, in the outermost element's user units, with every
/// transform applied. Takes gzipped bytes too.
Result<LoadedScene> importSvg(const ImportSource& source);

/// Each path as exact cubics, in world space. A 3D path is seen from above.
Result<Exported> exportSvg(const ExportSource& source);

} // namespace camber
