#pragma once

// Ready-made curves about the origin, in the XZ plane. They start on +X and head for -Z.
#include <camber/bezier_curve.h>

namespace camber {

[[nodiscard]] Curve3D circleCurve(double radius);
/// Rises by `height` along Y over `sweep` radians: an arc if that is 0, and otherwise a helix.
[[nodiscard]] Curve3D arcCurve(double radius, double sweep, double height = 0);
[[nodiscard]] Curve3D roundedRectangleCurve(const Vec2& size, double cornerRadius);

} // namespace camber
