#pragma once

#include "core/ground/picture.h"

#include <memory>

namespace camber {

/// Textures that need no file. U runs across the picture, and V down it.
enum class SurfacePattern { Plain, Lanes, EdgeLines, Stripes };

/// Null for Plain.
[[nodiscard]] const std::shared_ptr<const Picture>& patternPicture(SurfacePattern pattern);

} // namespace camber
