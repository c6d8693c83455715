#pragma once

// The cross-section of each kind of Sweep3D.
#include "core/meshing/cross_section.h"
#include "core/scene/nodes/sweep.h"

#include <camber/bezier_curve.h>

namespace camber {

/// How far right of its centre line a road has a line of vertices, in half widths.
inline constexpr double roadCrown = 1.0 / 64;

/// That of a built-in profile. Material 0 is its main surface, and 1 a road's sides.
/// `textureWidth` is as for CrossSection::add().
[[nodiscard]] CrossSection builtInSection(const Sweep& sweep, double textureWidth);

/// From 2D paths, each with its transform. They are in pixels with Y down, about the swept path.
/// A sweep's width or height, if it has one, scales them all to that size.
[[nodiscard]] CrossSection
customSection(const Sweep& sweep, std::span<const std::pair<const Curve3D*, Transform>> outlines,
              double textureWidth);

} // namespace camber
