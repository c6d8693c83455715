#include "core/sim/sandbox/matcher.h"

#include "core/base/ascii.h"

#include <locale>

namespace camber::script {
namespace {

bool isBetween(char c, char low, char high)
{
    const auto code = [](char value) { return static_cast<unsigned char>(value); };
    return code(c) >= code(low) && code(c) <= code(high);
}

/// `name` is what follows a %.
bool inClass(char c, char name)
{
    using Type = std::ctype<char>;
    static constexpr std::string_view letters = "acdglpsuwx";
    static constexpr std::array masks{Type::alpha, Type::cntrl, Type::digit, Type::graph,
                                      Type::lower, Type::punct, Type::space, Type::upper,
                                      Type::alnum, Type::xdigit};
    const char letter = lowerAscii(name);
    const bool negated = letter != name;
    if (letter == 'z')
        return (c == 0) != negated;
    const std::size_t index = letters.find(letter);
    if (index == std::string_view::npos)
        return c == name;
    return ((Type::classic_table()[static_cast<unsigned char>(c)] & masks[index]) != 0) != negated;
}

} // namespace

std::size_t Matcher::matchAt(std::size_t start)
{
    m_count = 0;
    m_whole = {start, match(start, 0), false};
    return m_whole.end;
}

std::size_t Matcher::match(std::size_t at, std::size_t item)
{
    if (++m_depth > 200)
        luaL_error(m_lua, "pattern too complex");
    const std::size_t end = matchItems(at, item);
    --m_depth;
    return end;
}

std::size_t Matcher::matchItems(std::size_t at, std::size_t item)
{
    m_box.charge(m_lua, 2);
    while (at != none && item < m_pattern.size()) {
        const char first = m_pattern[item];
        const char second = patternAt(item + 1);
        if (first == '(')
            return openCapture(at, item);
        if (first == ')')
            return closeCapture(at, item);
        if (first == '$' && item + 1 == m_pattern.size())
            return at == m_text.size() ? at : none;
        if (first == '%' && (second == 'b' || second == 'f' || isBetween(second, '0', '9'))) {
            at = matchSpecial(at, item);
            continue;
        }
        const std::size_t end = endOfClass(item);
        const bool accepted = accepts(at, item, end);
        const char repeat = patternAt(end);
        const bool optional = repeat == '*' || repeat == '-' || repeat == '?';
        if (accepted && (optional || repeat == '+'))
            return matchRepeated(at, item, end);
        at = accepted ? at + 1 : optional ? at : none;
        item = optional ? end + 1 : end;
    }
    return at;
}

std::size_t Matcher::matchRepeated(std::size_t at, std::size_t item, std::size_t end)
{
    const char repeat = m_pattern[end];
    if (repeat == '-') {
        for (;; ++at) {
            const std::size_t found = match(at, end + 1);
            if (found != none || !accepts(at, item, end))
                return found;
        }
    }
    const std::size_t shortest = repeat == '+' ? at + 1 : at;
    ++at;
    while (repeat != '?' && accepts(at, item, end))
        ++at;
    for (;; --at) {
        const std::size_t found = match(at, end + 1);
        if (found != none || at == shortest)
            return found;
    }
}

std::size_t Matcher::openCapture(std::size_t at, std::size_t item)
{
    if (m_count == std::ssize(m_captures))
        luaL_error(m_lua, "too many captures");
    const bool isPosition = patternAt(item + 1) == ')';
    m_captures[m_count++] = {at, isPosition ? at : none, isPosition};
    const std::size_t found = match(at, item + (isPosition ? 2 : 1));
    if (found == none)
        --m_count;
    return found;
}

std::size_t Matcher::closeCapture(std::size_t at, std::size_t item)
{
    int open = m_count - 1;
    while (open >= 0 && m_captures[open].end != none)
        --open;
    if (open < 0)
        return luaL_error(m_lua, "invalid pattern capture");
    m_captures[open].end = at;
    const std::size_t found = match(at, item + 1);
    if (found == none)
        m_captures[open].end = none;
    return found;
}

std::size_t Matcher::matchSpecial(std::size_t at, std::size_t& item)
{
    const char kind = m_pattern[item + 1];
    item += 2;
    m_box.charge(m_lua, 2);
    if (kind == 'f') {
        if (patternAt(item) != '[')
            luaL_error(m_lua, "missing '[' after '%%f' in pattern");
        const std::size_t set = item;
        item = endOfClass(set);
        m_box.charge(m_lua, static_cast<std::int64_t>(item - set));
        const bool before = inSet(at > 0 ? m_text[at - 1] : '\0', set, item);
        return !before && inSet(at < m_text.size() ? m_text[at] : '\0', set, item) ? at : none;
    }
    if (kind == 'b') {
        if (item + 2 > m_pattern.size())
            luaL_error(m_lua, "malformed pattern (missing arguments to '%%b')");
        const char opening = m_pattern[item++];
        const char closing = m_pattern[item++];
        if (at == m_text.size() || m_text[at] != opening)
            return none;
        for (int open = 1; ++at < m_text.size();) {
            m_box.charge(m_lua, 1);
            open += m_text[at] == closing ? -1 : m_text[at] == opening ? 1 : 0;
            if (open == 0)
                return at + 1;
        }
        return none;
    }
    const int index = kind - '1';
    if (index < 0 || index >= m_count || m_captures[index].end == none)
        return luaL_error(m_lua, "invalid capture index %%%d in pattern", index + 1);
    const Capture& capture = m_captures[index];
    const std::string_view earlier = m_text.substr(capture.start, capture.end - capture.start);
    chargeBytes(m_lua, earlier.size());
    return !capture.isPosition && m_text.substr(at).starts_with(earlier) ? at + earlier.size()
                                                                         : none;
}

std::size_t Matcher::endOfClass(std::size_t item) const
{
    if (m_pattern[item] == '%' && item + 1 == m_pattern.size())
        luaL_error(m_lua, "malformed pattern (ends with '%%')");
    if (m_pattern[item] != '[')
        return item + (m_pattern[item] == '%' ? 2 : 1);
    // The first member of a set may be a ].
    const std::size_t first = item + (patternAt(item + 1) == '^' ? 2 : 1);
    for (std::size_t i = first; i < m_pattern.size(); i += m_pattern[i] == '%' ? 2 : 1) {
        if (m_pattern[i] == ']' && i != first)
            return i + 1;
    }
    return luaL_error(m_lua, "malformed pattern (missing ']')");
}

bool Matcher::accepts(std::size_t at, std::size_t item, std::size_t end) const
{
    m_box.charge(m_lua, static_cast<std::int64_t>(end - item));
    if (at == m_text.size())
        return false;
    switch (m_pattern[item]) {
    case '.':
        return true;
    case '%':
        return inClass(m_text[at], m_pattern[item + 1]);
    case '[':
        return inSet(m_text[at], item, end);
    default:
        return m_text[at] == m_pattern[item];
    }
}

bool Matcher::inSet(char c, std::size_t item, std::size_t end) const
{
    const bool negated = m_pattern[item + 1] == '^';
    bool found = false;
    for (std::size_t i = item + (negated ? 2 : 1); i + 1 < end && !found; ++i) {
        if (m_pattern[i] == '%') {
            found = inClass(c, m_pattern[++i]);
        } else if (m_pattern[i + 1] == '-' && i + 3 < end) {
            found = isBetween(c, m_pattern[i], m_pattern[i + 2]);
            i += 2;
        } else {
            found = c == m_pattern[i];
        }
    }
    return found != negated;
}

void Matcher::pushCapture(int index) const
{
    if (index > 0 && index >= m_count)
        luaL_error(m_lua, "invalid capture index %%%d in replacement string", index + 1);
    const Capture& capture = m_count > 0 ? m_captures[index] : m_whole;
    m_box.charge(m_lua, 8);
    if (capture.end == none)
        luaL_error(m_lua, "unfinished capture");
    if (capture.isPosition)
        lua_pushinteger(m_lua, static_cast<lua_Integer>(capture.start) + 1);
    else
        pushString(m_lua, m_text.substr(capture.start, capture.end - capture.start));
}

int Matcher::pushCaptures(bool wholeIfNone) const
{
    const int count = m_count == 0 && wholeIfNone ? 1 : m_count;
    luaL_checkstack(m_lua, count, "too many captures");
    for (int i = 0; i < count; ++i)
        pushCapture(i);
    return count;
}

} // namespace camber::script
