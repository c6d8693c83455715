#include "core/formats/drawings/css_selector.h"

#include "core/base/ascii.h"
#include "core/base/input_limits.h"
#include "core/formats/drawings/svg_syntax.h"

#include <cmath>

namespace camber {
namespace {

std::string_view takeCssName(std::string_view& text)
{
    const std::string_view name = text.substr(0, text.find_first_of(" \t\r\n>+~.#:[](),*|\\=^$"));
    text.remove_prefix(name.size());
    return name;
}

bool compareAttribute(std::string_view given, char comparison, std::string_view wanted)
{
    switch (comparison) {
    case '=':
        return given == wanted;
    case '^':
        return given.starts_with(wanted);
    case '$':
        return given.ends_with(wanted);
    case '*':
        return given.find(wanted) != std::string_view::npos;
    case '|':
        return given == wanted || given.starts_with(std::string(wanted) + '-');
    case '~':
        while (!given.empty()) {
            if (takeUntil(given, cssBlanks) == wanted)
                return true;
        }
        return false;
    default:
        return true;
    }
}

} // namespace

std::optional<CssSelector::Test> CssSelector::pseudoClass(std::string_view name,
                                                          std::string_view argument)
{
    using enum Test::Kind;
    if (name == "root")
        return Test{Root};
    if (name == "hover" || name == "active" || name == "target" || name.starts_with("focus"))
        return Test{Never};
    if (name == "not" && argument.find(":not") == std::string_view::npos) {
        std::optional<Test> test = takeTest(argument);
        if (test)
            test->negated = true;
        return argument.empty() ? test : std::nullopt;
    }
    Test test{.kind = Place,
              .fromEnd = name.find("last-") != std::string_view::npos,
              .ofType = name.ends_with("-of-type")};
    if (!test.ofType && !name.ends_with("-child"))
        return std::nullopt;
    if (!name.starts_with("nth-"))
        return name.starts_with("only-") ? std::nullopt : std::optional(test);
    std::string formula(argument == "odd" ? "2n+1" : argument == "even" ? "2n" : argument);
    std::erase(formula, ' ');
    const std::size_t n = formula.find('n');
    if (n != std::string::npos)
        test.step = NumberScanner(formula).number().value_or(formula[0] == '-' ? -1 : 1);
    NumberScanner rest(std::string_view(formula).substr(n + 1));
    test.first = rest.number().value_or(0);
    return rest.atEnd() ? std::optional(test) : std::nullopt;
}

std::optional<CssSelector::Test> CssSelector::takeTest(std::string_view& text)
{
    using enum Test::Kind;
    if (const std::string_view tag = takeCssName(text); !tag.empty())
        return Test{.kind = Tag, .name = tag};
    if (text.empty())
        return std::nullopt;
    const char sign = text.front();
    text.remove_prefix(1);
    if (sign == '*')
        return Test{.kind = Never, .negated = true};
    if (sign == '[') {
        std::string_view inside = takeUntil(text, "]");
        Test test{.kind = Attribute, .name = takeCssName(inside)};
        if (const std::size_t equals = inside.find('='); equals != std::string_view::npos) {
            test.comparison = trimmed(inside).front();
            test.value = unquoted(inside.substr(equals + 1));
        }
        return test;
    }
    const std::string_view name = takeCssName(text);
    if (sign == '#')
        return Test{.kind = Attribute, .name = "id", .comparison = '=', .value = name};
    if (sign == '.')
        return Test{.kind = Attribute, .name = "class", .comparison = '~', .value = name};
    if (sign != ':')
        return std::nullopt;
    if (!text.starts_with('('))
        return pseudoClass(name, {});
    text.remove_prefix(1);
    return pseudoClass(name, takeUntil(text, ")"));
}

std::optional<CssSelector> CssSelector::parse(std::string_view text)
{
    CssSelector selector;
    selector.m_compounds.emplace_back();
    for (int count = 0; !text.empty(); ++count) {
        const std::string_view gap = text.substr(0, text.find_first_not_of(" \t\r\n>+~"));
        if (!gap.empty()) {
            selector.m_compounds.push_back({trimmed(gap).empty() ? ' ' : trimmed(gap).front()});
            selector.m_key.clear();
            text.remove_prefix(gap.size());
        }
        const std::string_view before = text;
        const std::optional<Test> test = takeTest(text);
        if (!test || count > limits::nesting)
            return std::nullopt;
        selector.m_compounds.back().tests.push_back(*test);
        const std::string_view written = before.substr(0, before.size() - text.size());
        const bool isId = written.starts_with('#') || written.starts_with(":not(#");
        const bool isTag = test->kind == Test::Kind::Tag;
        selector.m_specificity += isId ? 1 << 20 : isTag ? 1 : written == "*" ? 0 : 1 << 10;
        if (!test->negated && (isId || isTag || written.starts_with('.')))
            selector.m_key = written;
    }
    return selector.m_compounds.front().tests.empty() ? std::nullopt : std::optional(selector);
}

bool CssSelector::passes(const Test& test, const SvgDocument& document, const XmlElement& element,
                         std::int64_t& work)
{
    using enum Test::Kind;
    work -= 4 + std::ssize(element.attributes);
    if (test.kind == Tag)
        return document.tagOf(element) == test.name;
    if (test.kind == Attribute) {
        const std::optional<std::string_view> given = element.find(test.name);
        work -= given ? std::ssize(*given) : 0;
        return given && compareAttribute(*given, test.comparison, test.value);
    }
    const XmlElement* parent = document.parentOf(element);
    if (test.kind != Place)
        return test.kind == Root && !parent;
    const auto siblings = parent ? std::span(parent->children) : std::span(&element, 1);
    const auto index = static_cast<std::size_t>(&element - siblings.data());
    const auto others = test.fromEnd ? siblings.subspan(index + 1) : siblings.first(index);
    work -= test.ofType ? std::ssize(others) : 0;
    const auto earlier = test.ofType ? std::ranges::count(others, element.name, &XmlElement::name)
                                     : std::ssize(others);
    const double beyond = static_cast<double>(earlier) + 1 - test.first;
    return beyond == 0 || (beyond * test.step > 0 && std::fmod(beyond, test.step) == 0);
}

bool CssSelector::matchesUpTo(std::size_t last, const SvgDocument& document,
                              const XmlElement& element, std::int64_t& work) const
{
    const auto& [combinator, tests] = m_compounds[last];
    for (const Test& test : tests) {
        if (work < 0 || passes(test, document, element, work) == test.negated)
            return false;
    }
    if (last == 0)
        return true;
    const XmlElement* parent = document.parentOf(element);
    const auto next = [&](const XmlElement& from) -> const XmlElement* {
        if (combinator == ' ' || combinator == '>')
            return document.parentOf(from);
        return parent && &from != parent->children.data() ? &from - 1 : nullptr;
    };
    for (const XmlElement* other = next(element); other && work >= 0; other = next(*other)) {
        if (matchesUpTo(last - 1, document, *other, work))
            return true;
        if (combinator == '>' || combinator == '+')
            break;
    }
    return false;
}

bool CssSelector::matches(const SvgDocument& document, const XmlElement& element,
                          std::int64_t& work) const
{
    return matchesUpTo(m_compounds.size() - 1, document, element, work);
}

} // namespace camber
