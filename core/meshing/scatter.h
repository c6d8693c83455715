#pragma once

#include "core/meshing/copies.h"

namespace camber {

/// Copies inside a closed curve as seen from above, no nearer to each other than the spacing.
/// Nothing if there would be too many.
///
/// The places are those of one endless pattern, which the curve only cuts out. So reshaping the
/// curve adds and removes copies at its edge, and moves none.
[[nodiscard]] std::optional<std::vector<PlacedCopy>> scatterCopies(const RepeatJob& job);

} // namespace camber
