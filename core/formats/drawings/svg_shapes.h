#pragma once

// SVG's path data and basic shapes, as cubics.
#include "core/formats/drawings/svg_style.h"
#include "core/formats/drawings/svg_syntax.h"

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

/// Reads the lengths of one element, and remembers the first that made no sense.
class SvgLengths {
public:
    SvgLengths(const SvgStyle& style, const SvgMeasures& measures)
        : m_style(style), m_measures(measures)
    {
    }

    /// `fallback` stands in for a value that is absent or "auto".
    double one(std::string_view name, SvgMeasures::Axis axis, double fallback = 0);
    Vec2 pair(std::string_view across, std::string_view down, const Vec2& fallback = Vec2::Zero());
    [[nodiscard]] const SvgStyle& style() const { return m_style; }
    [[nodiscard]] const std::optional<Message>& fault() const { return m_fault; }

private:
    const SvgStyle& m_style;
    const SvgMeasures& m_measures;
    std::optional<Message> m_fault;
};

[[nodiscard]] Message unreadableSvgValue(std::string_view name, std::string_view value);

/// What an unnamed shape is called, or empty if `tag` is not that of a shape.
[[nodiscard]] std::string_view svgShapeName(std::string_view tag);
[[nodiscard]] SvgOutlines svgShape(std::string_view tag, SvgLengths& lengths);
/// The box that just holds the curves.
[[nodiscard]] Box svgBoundsOf(const SvgOutline& outline);

} // namespace camber
