#pragma once

#include "core/formats/drawings/svg_outlines.h"
#include "core/formats/drawings/svg_syntax.h"
#include "core/formats/drawings/xml.h"

namespace camber {

/// Reads the lengths of one element, and remembers the first that made no sense.
class SvgLengths {
public:
    SvgLengths(const XmlElement& element, const SvgMeasures& measures)
        : m_element(element), m_measures(measures)
    {
    }

    /// `fallback` stands in for a value that is absent or "auto".
    double one(std::string_view name, SvgMeasures::Axis axis, double fallback = 0);
    Vec2 pair(std::string_view across, std::string_view down, const Vec2& fallback = Vec2::Zero());
    [[nodiscard]] const std::optional<Message>& fault() const { return m_fault; }

private:
    const XmlElement& m_element;
    const SvgMeasures& m_measures;
    std::optional<Message> m_fault;
};

[[nodiscard]] Message unreadableSvgValue(std::string_view name, std::string_view value);

/// What an unnamed shape is called, or empty if `tag` is not that of a shape.
[[nodiscard]] std::string_view svgShapeName(std::string_view tag);
[[nodiscard]] SvgOutlines svgShape(const XmlElement& element, std::string_view tag,
                                   SvgLengths& lengths);

} // namespace camber
