#pragma once

namespace camber {

/// The size of a 2D scene's pixels wherever metres are needed: in physics, and in 3D formats.
inline constexpr double pixelsPerMetre = 100;

} // namespace camber
