// string.find, match, gmatch and gsub, on a matcher that keeps to the budget.
#include "core/sim/sandbox/matcher.h"

#include <algorithm>

namespace camber::script {
namespace {

/// An optional position, which counts from 1 or back from the end, as an offset.
std::size_t startAt(lua_State* lua, int index, std::size_t size)
{
    const lua_Integer given = luaL_optinteger(lua, index, 1);
    const auto length = static_cast<lua_Integer>(size);
    if (given > 0)
        return static_cast<std::size_t>(std::min(given - 1, length + 1));
    return given == 0 || given < -length ? 0 : static_cast<std::size_t>(length + given);
}

bool takeAnchor(std::string_view& pattern)
{
    const bool anchored = pattern.starts_with('^');
    pattern.remove_prefix(anchored ? 1 : 0);
    return anchored;
}

std::size_t findPlain(lua_State* lua, std::string_view text, std::string_view wanted,
                      std::size_t at)
{
    while (at <= text.size() && !wanted.empty()) {
        const std::size_t next = text.find(wanted.front(), at);
        chargeBytes(lua, 32 + std::min(next, text.size()) - at + wanted.size());
        if (next == Matcher::none || text.substr(next).starts_with(wanted))
            return next;
        at = next + 1;
    }
    return at <= text.size() ? at : Matcher::none;
}

void pushSpan(lua_State* lua, std::size_t start, std::size_t end)
{
    lua_pushinteger(lua, static_cast<lua_Integer>(start) + 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(end));
}

template <bool WithSpan>
int searchString(lua_State* lua)
{
    const std::string_view text = checkText(lua, 1);
    std::string_view pattern = checkText(lua, 2);
    std::size_t at = startAt(lua, 3, text.size());
    charge(lua, 12 + std::ssize(pattern));
    if (WithSpan
        && (lua_toboolean(lua, 4) != 0 || pattern.find_first_of("^$*+?.([%-") == Matcher::none)) {
        at = findPlain(lua, text, pattern, at);
        if (at != Matcher::none) {
            pushSpan(lua, at, at + pattern.size());
            return 2;
        }
    }
    const std::size_t last = takeAnchor(pattern) ? std::min(at, text.size()) : text.size();
    for (Matcher matcher(lua, text, pattern); at <= last; ++at) {
        if (const std::size_t end = matcher.matchAt(at); end != Matcher::none) {
            if (WithSpan)
                pushSpan(lua, at, end);
            return (WithSpan ? 2 : 0) + matcher.pushCaptures(!WithSpan);
        }
    }
    lua_pushnil(lua);
    return 1;
}

/// Its upvalues are the text, the pattern, where to go on from, and the end of the last match.
int nextMatch(lua_State* lua)
{
    const std::string_view text = checkText(lua, lua_upvalueindex(1));
    Matcher matcher(lua, text, checkText(lua, lua_upvalueindex(2)));
    const auto lastEnd = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(4)));
    for (auto at = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(3)));
         at <= text.size(); ++at) {
        if (const std::size_t end = matcher.matchAt(at); end != Matcher::none && end != lastEnd) {
            lua_pushinteger(lua, static_cast<lua_Integer>(end));
            lua_copy(lua, -1, lua_upvalueindex(3));
            lua_replace(lua, lua_upvalueindex(4));
            return matcher.pushCaptures();
        }
    }
    return 0;
}

int eachMatch(lua_State* lua)
{
    const std::size_t start = startAt(lua, 3, checkText(lua, 1).size());
    checkText(lua, 2);
    lua_settop(lua, 2);
    lua_pushinteger(lua, static_cast<lua_Integer>(start));
    lua_pushinteger(lua, -1);
    lua_pushcclosure(lua, nextMatch, 4);
    return 1;
}

void addExpansion(lua_State* lua, luaL_Buffer& out, const Matcher& matcher, std::string_view whole)
{
    const std::string_view form = checkText(lua, 3);
    charge(lua, std::ssize(form));
    for (std::size_t i = 0; i < form.size(); ++i) {
        if (form[i] != '%') {
            luaL_addchar(&out, form[i]);
            continue;
        }
        const char next = ++i < form.size() ? form[i] : '\0';
        if (next == '%') {
            luaL_addchar(&out, next);
        } else if (next == '0') {
            luaL_addlstring(&out, whole.data(), whole.size());
        } else if (next >= '1' && next <= '9') {
            matcher.pushCapture(next - '1');
            luaL_addvalue(&out);
        } else {
            luaL_error(lua, "invalid use of '%%' in replacement string");
        }
        Sandbox::of(lua).allowString(lua, double(luaL_bufflen(&out)));
    }
}

void addReplacement(lua_State* lua, luaL_Buffer& out, const Matcher& matcher,
                    std::string_view whole)
{
    charge(lua, 10);
    if (lua_isfunction(lua, 3)) {
        lua_pushvalue(lua, 3);
        lua_call(lua, matcher.pushCaptures(), 1);
    } else if (lua_istable(lua, 3)) {
        matcher.pushCapture(0);
        lua_gettable(lua, 3);
    } else {
        addExpansion(lua, out, matcher, whole);
        return;
    }
    if (lua_toboolean(lua, -1) == 0) {
        lua_pop(lua, 1);
        pushString(lua, whole);
    } else if (lua_isstring(lua, -1) == 0) {
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    }
    luaL_addvalue(&out);
}

int substitute(lua_State* lua)
{
    const std::string_view text = checkText(lua, 1);
    std::string_view pattern = checkText(lua, 2);
    luaL_argexpected(lua, lua_isstring(lua, 3) || lua_isfunction(lua, 3) || lua_istable(lua, 3), 3,
                     "string/function/table");
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    const bool anchored = takeAnchor(pattern);
    Matcher matcher(lua, text, pattern);
    luaL_Buffer out;
    luaL_buffinit(lua, &out);
    lua_Integer count = 0;
    std::size_t at = 0;
    for (std::size_t lastEnd = Matcher::none; count < most;) {
        if (const std::size_t end = matcher.matchAt(at); end != Matcher::none && end != lastEnd) {
            ++count;
            addReplacement(lua, out, matcher, text.substr(at, end - at));
            Sandbox::of(lua).allowString(lua, double(luaL_bufflen(&out)));
            at = lastEnd = end;
        } else if (at < text.size()) {
            luaL_addchar(&out, text[at++]);
        } else {
            break;
        }
        if (anchored)
            break;
    }
    luaL_addlstring(&out, text.data() + at, text.size() - at);
    luaL_pushresult(&out);
    lua_pushinteger(lua, count);
    return 2;
}

} // namespace

void replacePatternCalls(lua_State* lua)
{
    setCalls(lua, LUA_STRLIBNAME,
             {{"find", searchString<true>},
              {"match", searchString<false>},
              {"gmatch", eachMatch},
              {"gsub", substitute}});
}

} // namespace camber::script
