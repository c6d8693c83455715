#pragma once

#include "core/formats/drawings/svg_document.h"

#include <cstdint>

namespace camber {

/// One CSS selector: tags, classes, ids, attributes, places among siblings, `:not`, and the four
/// combinators. It points into the text that it was parsed from.
class CssSelector {
public:
    /// Nothing if it is not understood.
    [[nodiscard]] static std::optional<CssSelector> parse(std::string_view text);

    /// Gives up once `work` is spent, since backtracking could take very long.
    [[nodiscard]] bool matches(const SvgDocument& document, const XmlElement& element,
                               std::int64_t& work) const;
    [[nodiscard]] std::int64_t specificity() const { return m_specificity; }
    /// What a matching element must have: "#id", ".class" or a tag. Empty if it could be any.
    [[nodiscard]] const std::string& key() const { return m_key; }

private:
    struct Test {
        enum class Kind { Tag, Attribute, Place, Root, Never };

        Kind kind = Kind::Never;
        bool negated = false;
        std::string_view name;
        /// What comes before "=": one of "~|^$*", or "=" for nothing. 0 asks only that it is there.
        char comparison = 0;
        std::string_view value;
        // The places `first + n * step` among its siblings, counted from 1.
        double step = 0;
        double first = 1;
        bool fromEnd = false;
        bool ofType = false;
    };
    /// The tests on one element.
    struct Compound {
        char combinator = ' '; ///< To the compound before.
        std::vector<Test> tests;
    };

    static std::optional<Test> takeTest(std::string_view& text);
    static std::optional<Test> pseudoClass(std::string_view name, std::string_view argument);
    static bool passes(const Test& test, const SvgDocument& document, const XmlElement& element,
                       std::int64_t& work);
    bool matchesUpTo(std::size_t last, const SvgDocument& document, const XmlElement& element,
                     std::int64_t& work) const;

    std::vector<Compound> m_compounds;
    std::int64_t m_specificity = 0;
    std::string m_key;
};

} // namespace camber
