// Values as text: for scripts, for the Console and for messages.
#include "core/sim/sandbox/sandbox.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace camber::script {
namespace {

constexpr std::size_t longestLine = 10'000;
constexpr std::int64_t printCost = 2000;

/// By doubling. Lua's own makes one copy at a time, even of nothing.
int repeatString(lua_State* lua)
{
    const std::string_view each = checkText(lua, 1);
    const lua_Integer count = luaL_checkinteger(lua, 2);
    const std::string_view gap = lua_isnoneornil(lua, 3) ? "" : checkText(lua, 3);
    const double bytes =
        count > 0 ? double(count) * double(each.size() + gap.size()) - double(gap.size()) : 0;
    Sandbox::of(lua).allowString(lua, bytes);
    const auto size = static_cast<std::size_t>(bytes);
    charge(lua, 10);
    luaL_Buffer repeated;
    char* const out = luaL_buffinitsize(lua, &repeated, size);
    std::size_t filled = each.copy(out, size);
    filled += gap.copy(out + filled, size - filled);
    for (; filled < size; filled *= 2)
        std::copy_n(out, std::min(filled, size - filled), out + filled);
    luaL_pushresultsize(&repeated, size);
    return 1;
}

int toText(lua_State* lua)
{
    luaL_checkany(lua, 1);
    pushText(lua, 1);
    return 1;
}

int printLine(lua_State* lua)
{
    const int count = lua_gettop(lua);
    for (int i = 1; i <= count; ++i) {
        pushText(lua, i);
        lua_replace(lua, i);
    }
    Sandbox& box = Sandbox::of(lua);
    box.line.clear();
    for (int i = 1; i <= count && box.line.size() < longestLine; ++i) {
        if (i > 1)
            box.line += '\t';
        appendReadable(box.line, checkText(lua, i), longestLine - box.line.size());
    }
    const std::int64_t lines = 1 + std::ranges::count(box.line, '\n');
    box.charge(lua, printCost * lines + 10 * std::ssize(box.line));
    if (box.print)
        box.print(box.line);
    return 0;
}

/// The length of the character at the start of `text`, or 0 if that is not UTF-8.
std::size_t characterLength(std::string_view text)
{
    const auto byte = [&](std::size_t i) {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
    };
    const int lead = byte(0);
    if (lead < 0x80)
        return lead != 0 ? 1 : 0;
    const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    const int lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    const int highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    bool valid = lead >= 0xc2 && lead <= 0xf4 && byte(1) >= lowest && byte(1) <= highest;
    for (std::size_t i = 2; i < length; ++i)
        valid = valid && (byte(i) & 0xc0) == 0x80;
    return valid ? length : 0;
}

} // namespace

void appendReadable(std::string& to, std::string_view text, std::size_t limit)
{
    for (const std::size_t end = to.size() + limit; !text.empty() && to.size() < end;) {
        const std::size_t length = characterLength(text);
        to += length != 0 ? text.substr(0, length) : "\xef\xbf\xbd";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    if (!text.empty())
        to += "…";
}

std::string excerptOf(std::string_view text)
{
    std::string excerpt;
    appendReadable(excerpt, text, 60);
    return excerpt;
}

std::string_view pushText(lua_State* lua, int index)
{
    index = lua_absindex(lua, index);
    charge(lua, lua_type(lua, index) == LUA_TSTRING ? 4 : 80);
    if (lua_type(lua, index) < LUA_TTABLE) {
        luaL_tolstring(lua, index, nullptr);
    } else if (luaL_callmeta(lua, index, "__tostring") != 0) {
        if (lua_isstring(lua, -1) == 0)
            luaL_error(lua, "'__tostring' must return a string");
    } else {
        std::array<char, 48> text{};
        std::snprintf(text.data(), text.size(), "%s: 0x%08llx", luaL_typename(lua, index),
                      static_cast<unsigned long long>(Sandbox::serialOf(lua, index)));
        lua_pushstring(lua, text.data());
    }
    return checkText(lua, -1);
}

void replaceTextCalls(lua_State* lua)
{
    setCalls(lua, nullptr, {{"print", printLine}, {"warn", printLine}, {"tostring", toText}});
    setCalls(lua, LUA_STRLIBNAME, {{"rep", repeatString}});
}

} // namespace camber::script
