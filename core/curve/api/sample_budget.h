#pragma once

#include <camber/bezier_curve.h>

#include <cstdint>

namespace camber {

/// What BakedCurve3D::sampleCount() would be, within a few percent, at a small part of the cost of
/// baking and with no allocation. For refusing a scene that is too large before baking it.
[[nodiscard]] std::int64_t estimateSampleCount(const Curve3D& curve);

} // namespace camber
