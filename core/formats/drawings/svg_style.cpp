#include "core/formats/drawings/svg_style.h"

#include "core/base/ascii.h"
#include "core/formats/drawings/svg_syntax.h"

#include <algorithm>

namespace camber {
namespace {

constexpr std::size_t mostCssItems = 1'000'000;

enum class CssRole {
    Looks,    ///< Also an attribute.
    Geometry, ///< Also an attribute. It moves, shapes or hides something.
    CssOnly   ///< The same, but an attribute of this name means something else or nothing.
};

/// The properties that bear on a path.
const std::unordered_map<std::string_view, CssRole>& cssProperties()
{
    static const auto table = [] {
        std::unordered_map<std::string_view, CssRole> roles;
        for (const char* name : {"stroke", "stroke-width", "font-size", "clip-path", "mask"})
            roles[name] = CssRole::Looks;
        for (const char* name :
             {"display", "visibility", "transform", "transform-origin", "transform-box", "cx", "cy",
              "r", "rx", "ry", "x", "y", "width", "height", "d"})
            roles[name] = CssRole::Geometry;
        for (const char* name :
             {"translate", "rotate", "scale", "offset", "offset-path", "offset-distance",
              "offset-rotate", "offset-anchor", "animation", "animation-name", "animation-duration",
              "animation-delay", "animation-direction", "animation-iteration-count",
              "animation-timing-function"})
            roles[name] = CssRole::CssOnly;
        return roles;
    }();
    return table;
}

/// With spaces for comments and for escaped line ends.
std::string withoutCssComments(std::string css)
{
    for (std::size_t at = 0; (at = css.find_first_of("/\\", at)) != std::string::npos;) {
        if (css.compare(at, 2, "/*") == 0) {
            const std::size_t end = std::min(css.find("*/", at + 2), css.size() - 2) + 2;
            while (at < end)
                css[at++] = ' ';
        } else if (css.compare(at++, 2, "\\\n") == 0) {
            css[at - 1] = ' ';
        }
    }
    return css;
}

} // namespace

std::string_view SvgStyle::operator[](std::string_view name) const
{
    if (const auto declared = m_declared.find(name); declared != m_declared.end())
        return declared->second;
    const std::string_view attribute = trimmed(m_element->get(name));
    if (attribute.empty() || attribute == "inherit")
        return attribute.empty() || !m_outer ? std::string_view() : (*m_outer)[name];
    const auto known = cssProperties().find(name);
    return known != cssProperties().end() && known->second == CssRole::CssOnly ? "" : attribute;
}

std::optional<std::string> SvgStyle::substituted(std::string_view value, int depth,
                                                 std::int64_t& work) const
{
    work -= 64 + std::ssize(value);
    if (depth > 16 || work < 0)
        return std::nullopt;
    std::string result;
    for (std::size_t at = 0; (at = value.find("var(")) != std::string_view::npos;) {
        result += value.substr(0, at);
        value.remove_prefix(at + 4);
        std::string_view given = takeUntil(value, ")");
        const std::string_view name = takeUntil(given, ",");
        const SvgStyle* holder = this;
        while (holder && !holder->m_declared.contains(name))
            holder = holder->m_outer;
        const std::optional<std::string> text =
            holder ? holder->substituted(holder->m_declared.at(name), depth + 1, work)
                   : substituted(trimmed(given), depth + 1, work);
        if (!text || text->empty())
            return std::nullopt;
        result += *text;
    }
    return result.append(value);
}

SvgStyleSheet::SvgStyleSheet(const SvgDocument& document) : m_document(document)
{
    for (const XmlElement* sheet : document.styleSheets()) {
        if (sheet->get("media") != "print")
            addRules(m_texts.emplace_back(withoutCssComments(sheet->text)), {}, 0);
    }
}

SvgStyleSheet::Declarations SvgStyleSheet::declarationsIn(std::string_view text)
{
    Declarations declarations;
    while (!text.empty() && declarations.size() < mostCssItems) {
        std::string_view rest = takeUntil(text, ";");
        const std::string_view name = takeUntil(rest, ":");
        const std::string_view value = takeUntil(rest, "!");
        const bool important = equalButForCase(trimmed(rest), "important");
        const auto known = cssProperties().find(lowerAscii(name));
        if (!value.empty() && (known != cssProperties().end() || name.starts_with("--")))
            declarations.push_back(
                {name.starts_with("--") ? name : known->first, value, important});
    }
    return declarations;
}

void SvgStyleSheet::addRules(std::string_view text, std::string_view condition, int depth)
{
    while (!text.empty()) {
        std::string_view head = takeUntil(text, "{");
        head = trimmed(head.substr(head.rfind(';') + 1));
        const std::string_view body = takeUntil(text, "}");
        std::string_view rest = head;
        const std::string_view keyword = takeUntil(rest, " \t\r\n(");
        rest = trimmed(rest);
        if (keyword == "@keyframes") {
            addKeyframes(unquoted(rest), body);
        } else if (keyword == "@media" || keyword == "@supports" || keyword == "@layer") {
            const bool holds = keyword != "@media" || rest == "screen" || rest == "all";
            if (rest != "print" && depth < 8)
                addRules(body, holds ? condition : head, depth + 1);
        } else if (Declarations block = declarationsIn(body);
                   !block.empty() && !head.starts_with('@')) {
            const bool matters = std::ranges::any_of(block, [](const Declaration& each) {
                return each.name.starts_with("--")
                       || cssProperties().at(each.name) != CssRole::Looks;
            });
            const std::size_t earlier = m_size;
            while (!head.empty()) {
                const std::string_view written = takeUntil(head, ",");
                std::optional<CssSelector> selector = CssSelector::parse(written);
                if (selector && condition.empty() && m_size < mostCssItems) {
                    m_rules[selector->key()].push_back({*selector, m_blocks.size()});
                    m_size += m_size == earlier ? block.size() : 1;
                } else if (matters) {
                    m_missed = condition.empty() ? written : condition;
                }
            }
            if (m_size > earlier)
                m_blocks.push_back(std::move(block));
        }
    }
}

void SvgStyleSheet::addKeyframes(std::string_view name, std::string_view text)
{
    std::vector<Keyframe>& frames = m_keyframes[name] = {};
    while (!text.empty()) {
        std::string_view times = takeUntil(text, "{");
        Keyframe frame{};
        for (const Declaration& each : declarationsIn(takeUntil(text, "}"))) {
            if (each.name == "offset-distance")
                frame.distance = each.value;
            else if (each.name == "animation-timing-function")
                frame.easing = each.value;
        }
        while (!times.empty() && !frame.distance.empty() && ++m_size < mostCssItems) {
            const std::string_view time = takeUntil(times, ",");
            frame.time = time == "to" ? 1 : NumberScanner(time).number().value_or(0) / 100;
            if (frame.time >= 0 && frame.time <= 1)
                frames.push_back(frame);
        }
    }
    std::ranges::stable_sort(frames, {}, &Keyframe::time);
}

std::span<const SvgStyleSheet::Keyframe> SvgStyleSheet::keyframes(std::string_view name) const
{
    const auto found = m_keyframes.find(name);
    if (found == m_keyframes.end())
        return {};
    return found->second;
}

SvgStyle SvgStyleSheet::styleOf(const XmlElement& element, const SvgStyle* outer,
                                std::int64_t& work) const
{
    std::vector<std::pair<std::int64_t, std::size_t>> matched;
    const auto match = [&](const std::string& key) {
        const auto rules = m_rules.find(key);
        if (rules == m_rules.end())
            return;
        for (const auto& [selector, block] : rules->second) {
            if (work >= 0 && selector.matches(m_document, element, work))
                matched.emplace_back(selector.specificity(), block);
        }
    };
    if (!m_rules.empty()) {
        match("");
        match(std::string(m_document.tagOf(element)));
        match(std::string("#").append(element.get("id")));
        for (std::string_view classes = element.get("class"); !classes.empty() && work >= 0;)
            match(std::string(".").append(takeUntil(classes, cssBlanks)));
    }
    std::ranges::sort(matched);

    SvgStyle style;
    style.m_element = &element;
    style.m_outer = outer;
    Declarations own;
    if (const std::string_view text = element.get("style"); !text.empty())
        own = declarationsIn(style.m_texts.emplace_front(withoutCssComments(std::string(text))));
    for (const bool important : {false, true}) {
        const auto declare = [&](const Declarations& block) {
            for (auto each = block.begin(); each != block.end() && work >= 0; ++each) {
                work -= 4 + std::ssize(each->value);
                if (each->important == important)
                    style.m_declared[each->name] = each->value;
            }
        };
        for (const auto& [specificity, block] : matched)
            declare(m_blocks[block]);
        declare(own);
    }
    for (auto& [name, value] : style.m_declared) {
        if (name.starts_with("--"))
            continue;
        if (value.find("var(") != std::string_view::npos)
            value = style.m_texts.emplace_front(style.substituted(value, 0, work).value_or(""));
        if (value == "inherit" || value == "initial" || value == "unset" || value == "revert")
            value = value == "inherit" && outer ? (*outer)[name] : std::string_view();
    }
    return style;
}

} // namespace camber
