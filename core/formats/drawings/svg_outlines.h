#pragma once

// SVG's path data and basic shapes, as cubics.
#include <camber/bezier_curve.h>

namespace camber {

/// One subpath of at least two points, with z = 0.
struct SvgOutline {
    std::vector<CurvePoint3D> points;
    bool closed = false;
};

struct SvgOutlines {
    std::vector<SvgOutline> subpaths;
    /// If the text went wrong, what is left of it from that command on. What came before is kept.
    std::optional<std::string_view> unread;
};

/// An arc becomes one cubic for each quarter turn, which is 0.014 % too long at most.
[[nodiscard]] SvgOutlines svgPathData(std::string_view data);
[[nodiscard]] SvgOutlines svgPolyline(std::string_view points, bool closed);
[[nodiscard]] SvgOutlines svgLine(const Vec2& from, const Vec2& to);
/// Clockwise from the top left. An empty one has no outline.
[[nodiscard]] SvgOutlines svgRectangle(const Vec2& corner, const Vec2& size, const Vec2& rounding);
/// Clockwise from the right. An empty one has no outline.
[[nodiscard]] SvgOutlines svgEllipse(const Vec2& centre, const Vec2& radii);

} // namespace camber
