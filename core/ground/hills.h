#pragma once

#include "core/ground/height_field.h"

namespace camber {

/// Eroded hills on both sides of a broad valley that winds along the rows (Z), 513 samples a side
/// and spanning 0 to 1. Proportioned for 512 m a side and a heightScale of 60.
///
/// Saved scenes store only the seed, so a seed gives the same bits on every platform and in every
/// version.
[[nodiscard]] std::shared_ptr<const HeightField> generateHills(std::uint32_t seed);

} // namespace camber
