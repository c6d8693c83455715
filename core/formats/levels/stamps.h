#pragma once

#include "core/ground/canvas.h"

namespace camber {

/// Red, green, blue and alpha from 0 to 1, which multiply.
using Tint = Eigen::Array4d;
[[nodiscard]] Rgba rgbaOfTint(const Tint& tint);

/// "#rrggbb" or "#aarrggbb", with or without the "#".
[[nodiscard]] Tint tintOfHex(std::string_view text, const Tint& otherwise);

/// A rectangle of a picture.
struct Cutting {
    std::shared_ptr<const Picture> picture; ///< Null is drawn as a placeholder.
    Eigen::AlignedBox2d source;             ///< In its pixels.
    bool sharp = false;
    bool repeats = false; ///< Where `source` reaches past the picture.
};

/// Takes the unit square to a rectangle.
[[nodiscard]] Eigen::Affine2d rectangleAt(const Vec2& corner, const Vec2& size);
/// Within the unit square: first swaps its axes if asked, and then mirrors it.
[[nodiscard]] Eigen::Affine2d flipOfSquare(bool horizontal, bool vertical, bool transposed = false);
[[nodiscard]] std::vector<Vec2> transformedOutline(std::vector<Vec2> outline,
                                                   const Eigen::Affine2d& transform);

/// One with no corners yet.
[[nodiscard]] Canvas::Stamp blankStamp(const Cutting& cutting);
/// The cutting, where `placement` takes the unit square.
[[nodiscard]] Canvas::Stamp quadStamp(const Cutting& cutting, const Eigen::Affine2d& placement,
                                      const Tint& tint);
[[nodiscard]] Canvas::Stamp polygonStamp(std::span<const Vec2> outline, const Tint& tint);
/// A line with mitred corners. A texel's x is the distance along it, and its y is 0 or 1.
[[nodiscard]] Canvas::Stamp lineStamp(std::vector<Vec2> points, bool closed, double width,
                                      const Tint& tint);

} // namespace camber
