#pragma once

#include "core/formats/drawings/css_selector.h"

#include <deque>
#include <forward_list>

namespace camber {

/// The CSS properties that one element is given, before inheritance. It points into the element,
/// the sheet and the style around it.
class SvgStyle {
public:
    SvgStyle() = default;
    SvgStyle(SvgStyle&&) = default;

    /// Empty if it is not given. Attributes that are not CSS properties, such as "x1", are found
    /// too.
    [[nodiscard]] std::string_view operator[](std::string_view name) const;

private:
    friend class SvgStyleSheet;

    /// With each var() replaced. Nothing if one has no value.
    std::optional<std::string> substituted(std::string_view value, int depth,
                                           std::int64_t& work) const;

    const XmlElement* m_element = nullptr;
    const SvgStyle* m_outer = nullptr;
    std::map<std::string_view, std::string_view> m_declared;
    std::forward_list<std::string> m_texts;
};

/// The rules of a drawing's <style> elements, and the cascade.
class SvgStyleSheet {
public:
    struct Keyframe {
        double time; ///< From 0 to 1.
        std::string_view distance;
        std::string_view easing;
    };

    explicit SvgStyleSheet(const SvgDocument& document);

    /// `outer` is the style that it inherits from, or null. Takes what it costs from `work`.
    [[nodiscard]] SvgStyle styleOf(const XmlElement& element, const SvgStyle* outer,
                                   std::int64_t& work) const;
    /// The steps of an @keyframes rule that set "offset-distance", in order of time.
    [[nodiscard]] std::span<const Keyframe> keyframes(std::string_view name) const;
    /// A selector or an at-rule that is not understood, although it moves or hides something.
    [[nodiscard]] std::string_view missedRule() const { return m_missed; }

private:
    struct Declaration {
        std::string_view name;
        std::string_view value;
        bool important;
    };
    using Declarations = std::vector<Declaration>;
    struct Rule {
        CssSelector selector;
        std::size_t block; ///< In m_blocks, which is in the order of the text.
    };

    static Declarations declarationsIn(std::string_view text);
    /// With a `condition` that is not understood, the rules are only looked over.
    void addRules(std::string_view text, std::string_view condition, int depth);
    void addKeyframes(std::string_view name, std::string_view text);

    const SvgDocument& m_document;
    std::deque<std::string> m_texts;
    std::vector<Declarations> m_blocks;
    std::unordered_map<std::string, std::vector<Rule>> m_rules; ///< By their selector's key().
    std::unordered_map<std::string_view, std::vector<Keyframe>> m_keyframes;
    std::size_t m_size = 0; ///< Rules and declarations.
    std::string_view m_missed;
};

} // namespace camber
