#pragma once

#include "core/formats/drawings/xml.h"

#include <array>
#include <deque>
#include <unordered_map>

namespace camber {

/// The CSS properties that bear on a path.
enum class SvgProperty {
    Display,
    Visibility,
    Stroke,
    FontSize,
    Placement, ///< "transform"
    TransformOrigin,
    TransformBox,
    ClipPath,
    Mask,
    Count
};

/// What one element is given, before inheritance. It points into the element and the sheet.
struct SvgStyle {
    std::array<std::string_view, static_cast<std::size_t>(SvgProperty::Count)> values;

    [[nodiscard]] std::string_view operator[](SvgProperty property) const
    {
        return values[static_cast<std::size_t>(property)];
    }
};

/// The rules of a drawing's style elements whose selector is `tag`, `.class`, `tag.class` or `#id`.
class SvgStyleSheet {
public:
    void add(std::string css);
    /// From the element's attributes, then these rules, then its "style".
    [[nodiscard]] SvgStyle styleOf(const XmlElement& element, std::string_view tag) const;
    /// A selector that is not understood, although its rule moves or hides something.
    [[nodiscard]] std::string_view missedSelector() const { return m_missed; }

private:
    struct Rule {
        SvgStyle style;
        std::array<int, static_cast<std::size_t>(SvgProperty::Count)> order{};
    };

    void addRule(std::string_view selectors, std::string_view declarations);

    std::deque<std::string> m_texts;
    std::unordered_map<std::string_view, Rule> m_rules;
    int m_ruleCount = 0;
    std::string_view m_missed;
};

} // namespace camber
