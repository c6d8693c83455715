#include "core/formats/drawings/svg_style.h"

#include "core/load/ascii.h"

#include <algorithm>

namespace camber {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(SvgProperty::Count)> cssNames{
    "display",          "visibility",    "stroke",    "font-size", "transform",
    "transform-origin", "transform-box", "clip-path", "mask"};

/// Removes and returns what comes before the first of `separators`, trimmed.
std::string_view takeUntil(std::string_view& text, std::string_view separators)
{
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    const std::string_view piece = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return trimmed(piece);
}

void setCssProperty(SvgStyle& style, std::string_view name, std::string_view value)
{
    const auto* const found = std::ranges::find(cssNames, name);
    if (found != cssNames.end())
        style.values[found - cssNames.begin()] = takeUntil(value, "!");
}

void declareCss(SvgStyle& style, std::string_view declarations)
{
    while (!declarations.empty()) {
        std::string_view declaration = takeUntil(declarations, ";");
        const std::string_view name = takeUntil(declaration, ":");
        setCssProperty(style, name, declaration);
    }
}

} // namespace

void SvgStyleSheet::add(std::string css)
{
    for (std::size_t at = 0; (at = css.find("/*", at)) != std::string::npos;) {
        const std::size_t end = std::min(css.find("*/", at + 2), css.size() - 2) + 2;
        while (at < end)
            css[at++] = ' ';
    }
    std::string_view rest = m_texts.emplace_back(std::move(css));
    while (!rest.empty()) {
        std::string_view selectors = takeUntil(rest, "{");
        selectors = trimmed(selectors.substr(selectors.rfind(';') + 1));
        std::size_t end = 0;
        for (int depth = 1; end < rest.size(); ++end) {
            depth += rest[end] == '{' ? 1 : rest[end] == '}' ? -1 : 0;
            if (depth == 0)
                break;
        }
        if (!selectors.starts_with('@'))
            addRule(selectors, rest.substr(0, end));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
}

void SvgStyleSheet::addRule(std::string_view selectors, std::string_view declarations)
{
    SvgStyle style;
    declareCss(style, declarations);
    ++m_ruleCount;
    while (!selectors.empty()) {
        const std::string_view selector = takeUntil(selectors, ",");
        if (selector.find_first_of(" \t\n>+~[:*") != std::string_view::npos
            || std::ranges::count_if(selector, [](char c) { return c == '.' || c == '#'; }) > 1) {
            if (!style[SvgProperty::Placement].empty() || !style[SvgProperty::Display].empty())
                m_missed = selector;
            continue;
        }
        Rule& rule = m_rules[selector];
        for (std::size_t i = 0; i < cssNames.size(); ++i) {
            if (!style.values[i].empty()) {
                rule.style.values[i] = style.values[i];
                rule.order[i] = m_ruleCount;
            }
        }
    }
}

SvgStyle SvgStyleSheet::styleOf(const XmlElement& element, std::string_view tag) const
{
    SvgStyle style;
    for (const auto& [name, value] : element.attributes)
        setCssProperty(style, name, value);
    std::array<std::pair<int, int>, cssNames.size()> ranks{};
    const auto match = [&](std::string_view qualifier, std::string_view name, int specificity) {
        for (const bool tagged : {false, true}) {
            const auto rule =
                m_rules.find(std::string(tagged ? tag : "").append(qualifier).append(name));
            for (std::size_t i = 0; rule != m_rules.end() && i < cssNames.size(); ++i) {
                const std::pair rank(specificity + (tagged ? 1 : 0), rule->second.order[i]);
                if (rank.second > 0 && rank > ranks[i]) {
                    ranks[i] = rank;
                    style.values[i] = rule->second.style.values[i];
                }
            }
        }
    };
    if (!m_rules.empty()) {
        match("", "", 0);
        for (std::string_view classes = element.get("class"); !classes.empty();)
            match(".", takeUntil(classes, " "), 2);
        match("#", element.get("id"), 4);
    }
    declareCss(style, element.get("style"));
    return style;
}

} // namespace camber
