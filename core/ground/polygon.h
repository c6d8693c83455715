#pragma once

#include "core/base/space.h"
#include <array>
#include <span>
#include <vector>

namespace camber {

/// Positive if it runs from +X towards +Y.
[[nodiscard]] double signedArea(std::span<const Vec2> outline);

/// Triangles that fill a polygon, as indices of its corners, each running the way that it does. By
/// ear clipping; what is left of one that crosses itself is filled as a fan.
[[nodiscard]] std::vector<std::array<int, 3>> triangulate(std::span<const Vec2> outline);

/// The outline of an ellipse, from +X towards +Y.
[[nodiscard]] std::vector<Vec2> ellipseOutline(const Vec2& centre, const Vec2& radii);
[[nodiscard]] std::vector<Vec2> rectangleOutline(const Vec2& low, const Vec2& high);

} // namespace camber
