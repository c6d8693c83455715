// Going through tables in a fixed order, and the table library with its loops charged for. Lua's
// own order comes from addresses and a random seed, and its sort picks pivots by the clock.
#include "core/sim/sandbox/sandbox.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <tuple>

namespace camber::script {
namespace {

constexpr std::int64_t elementCost = 4;

/// Whole numbers from 1, other numbers, strings, false, true, and the rest in the order of making.
SortedKey keyAt(lua_State* lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: {
        const lua_Integer whole = lua_tointeger(lua, index);
        return {.rank = whole > 0 ? 0 : 1, .number = lua_tonumber(lua, index), .integer = whole};
    }
    case LUA_TSTRING:
        return {.rank = 2, .text = checkText(lua, index)};
    case LUA_TBOOLEAN:
        return {.rank = 3, .integer = lua_toboolean(lua, index)};
    default:
        return {.rank = 4,
                .integer = static_cast<lua_Integer>(Sandbox::serialOf(lua, index)),
                .address = reinterpret_cast<std::uintptr_t>(lua_topointer(lua, index))};
    }
}

bool keyIsBefore(const SortedKey& a, const SortedKey& b)
{
    return std::tie(a.rank, a.number, a.integer, a.text, a.address)
           < std::tie(b.rank, b.number, b.integer, b.text, b.address);
}

/// A table that has been emptied still has all its slots to go through, and does not say how many.
void chargeTraversal(lua_State* lua)
{
    charge(lua, 10 + static_cast<std::int64_t>(Sandbox::of(lua).account().largestBlock / 2048));
}

/// Pushes the first key after `position` in a list that still has a value, and that value.
bool pushEntry(lua_State* lua, int table, int list, lua_Integer& position)
{
    while (lua_rawgeti(lua, list, ++position) != LUA_TNIL) {
        charge(lua, elementCost);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) != LUA_TNIL)
            return true;
        lua_pop(lua, 2);
    }
    return false;
}

int nextPair(lua_State* lua)
{
    lua_Integer position = lua_tointeger(lua, lua_upvalueindex(3));
    const bool found = pushEntry(lua, lua_upvalueindex(1), lua_upvalueindex(2), position);
    lua_pushinteger(lua, position);
    lua_replace(lua, lua_upvalueindex(3));
    return found ? 2 : 1;
}

int orderedPairs(lua_State* lua)
{
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, 1);
    pushSortedKeys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextPair, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/// `next(table)`, which needs no sorting. The stack holds the table and nil.
int firstEntry(lua_State* lua)
{
    lua_pushinteger(lua, 1);
    if (lua_rawgeti(lua, 1, 1) != LUA_TNIL)
        return 2;
    lua_settop(lua, 2);
    chargeTraversal(lua);
    SortedKey least{.rank = INT_MAX};
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        lua_pop(lua, 1);
        const SortedKey key = keyAt(lua, -1);
        charge(lua, 6 + std::ssize(key.text) / 64);
        if (keyIsBefore(key, least)) {
            least = key;
            lua_copy(lua, -1, 2);
        }
    }
    if (lua_isnil(lua, 2))
        return 1;
    lua_pushvalue(lua, 2);
    lua_rawget(lua, 1);
    return 2;
}

/// Its upvalue has the sorted keys of each table that is being gone through, with the position of
/// the last key that was given at index 0.
int orderedNext(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    charge(lua, 20);
    const auto remember = [&](int list) {
        lua_pushvalue(lua, 1);
        lua_pushvalue(lua, list);
        lua_rawset(lua, lua_upvalueindex(1));
    };
    if (lua_isnil(lua, 2)) {
        remember(2);
        return firstEntry(lua);
    }
    lua_Integer position = 0;
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TTABLE) {
        lua_rawgeti(lua, 3, 0);
        lua_rawgeti(lua, 3, lua_tointeger(lua, 4));
        position = lua_rawequal(lua, 2, 5) != 0 ? lua_tointeger(lua, 4) : 0;
    }
    lua_settop(lua, position != 0 ? 3 : 2);
    if (position == 0) {
        pushSortedKeys(lua, 1);
        const std::vector<SortedKey>& keys = Sandbox::of(lua).keys;
        position = std::ranges::upper_bound(keys, keyAt(lua, 2), keyIsBefore) - keys.begin();
        remember(3);
    }
    if (!pushEntry(lua, 1, 3, position)) {
        remember(lua_gettop(lua));
        return 1;
    }
    lua_pushinteger(lua, position);
    lua_rawseti(lua, 3, 0);
    return 2;
}

lua_Integer lengthOf(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    charge(lua, 10);
    return luaL_len(lua, 1);
}

void copyElement(lua_State* lua, int from, lua_Integer index, int to, lua_Integer toIndex)
{
    charge(lua, 2 * elementCost);
    lua_geti(lua, from, index);
    lua_seti(lua, to, toIndex);
}

/// Lua's own insert and remove cannot be charged for beforehand: they would ask __len again, and
/// could get another answer.
int insertElement(lua_State* lua)
{
    const lua_Integer end = luaL_intop(+, lengthOf(lua), 1);
    if (lua_gettop(lua) != 2 && lua_gettop(lua) != 3)
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    const lua_Integer position = lua_gettop(lua) == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, position == end || (position >= 1 && position < end), 2,
                  "position out of bounds");
    for (lua_Integer i = end; i > position; --i)
        copyElement(lua, 1, i - 1, 1, i);
    lua_seti(lua, 1, position);
    return 0;
}

int removeElement(lua_State* lua)
{
    const lua_Integer size = lengthOf(lua);
    lua_Integer position = luaL_optinteger(lua, 2, size);
    luaL_argcheck(lua, position == size || (position >= 1 && position - 1 <= size), 2,
                  "position out of bounds");
    lua_geti(lua, 1, position);
    for (; position < size; ++position)
        copyElement(lua, 1, position + 1, 1, position);
    lua_pushnil(lua);
    lua_seti(lua, 1, position);
    return 1;
}

/// How many there are from `first` to the argument at `lastIndex`, up to far more than any budget.
std::int64_t sizeOfRange(lua_State* lua, lua_Integer first, int lastIndex)
{
    const lua_Integer last = luaL_checkinteger(lua, lastIndex);
    const lua_Unsigned span = lua_Unsigned(last) - lua_Unsigned(first);
    return first > last ? 0 : 1 + static_cast<std::int64_t>(std::min<lua_Unsigned>(span, INT_MAX));
}

/// The same for two optional arguments. It fills in the last, so that __len cannot change it later.
std::int64_t fixRange(lua_State* lua, int firstIndex)
{
    const lua_Integer first = luaL_optinteger(lua, firstIndex, 1);
    if (lua_isnoneornil(lua, firstIndex + 1)) {
        lua_settop(lua, firstIndex);
        lua_pushinteger(lua, luaL_len(lua, 1));
    }
    return sizeOfRange(lua, first, firstIndex + 1);
}

int moveElements(lua_State* lua)
{
    charge(lua, 2 * elementCost * sizeOfRange(lua, luaL_checkinteger(lua, 2), 3));
    return callOriginal(lua);
}

int joinElements(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    const std::size_t gap = lua_isnoneornil(lua, 2) ? 0 : checkText(lua, 2).size();
    const std::int64_t count = fixRange(lua, 3);
    // The allocator charges for the elements' bytes, and refuses too many of them.
    Sandbox::of(lua).allowString(lua, double(gap) * double(count - 1));
    charge(lua, 8 * elementCost * count);
    return callOriginal(lua);
}

int unpackElements(lua_State* lua)
{
    charge(lua, elementCost * fixRange(lua, 2));
    return callOriginal(lua);
}

/// Whether the top value belongs before the one under it.
bool topIsLess(lua_State* lua)
{
    charge(lua, 16);
    if (lua_isnil(lua, 2)) {
        if (lua_type(lua, -1) == LUA_TSTRING)
            chargeBytes(lua, lua_rawlen(lua, -1));
        return lua_compare(lua, -1, -2, LUA_OPLT) != 0;
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);
    const bool less = lua_toboolean(lua, -1) != 0;
    lua_pop(lua, 1);
    return less;
}

/// A merge sort: it is stable, and ends whatever the comparison says.
int sortElements(lua_State* lua)
{
    const lua_Integer size = lengthOf(lua);
    if (!lua_isnoneornil(lua, 2))
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    lua_newtable(lua);
    lua_newtable(lua);
    int from = 3;
    int to = 4;
    for (lua_Integer i = 1; i <= size; ++i)
        copyElement(lua, 1, i, from, i);
    for (lua_Integer width = 1; width < size; width *= 2, std::swap(from, to)) {
        for (lua_Integer start = 1; start <= size; start += 2 * width) {
            const lua_Integer middle = std::min(start + width, size + 1);
            const lua_Integer end = std::min(middle + width, size + 1);
            for (lua_Integer left = start, right = middle, out = start; out < end; ++out) {
                lua_rawgeti(lua, from, left);
                lua_rawgeti(lua, from, right);
                const bool takesRight = left == middle || (right < end && topIsLess(lua));
                lua_remove(lua, takesRight ? -2 : -1);
                lua_rawseti(lua, to, out);
                ++(takesRight ? right : left);
            }
        }
    }
    for (lua_Integer i = 1; i <= size; ++i)
        copyElement(lua, from, i, 1, i);
    return 0;
}

} // namespace

lua_Integer pushSortedKeys(lua_State* lua, int table)
{
    table = lua_absindex(lua, table);
    chargeTraversal(lua);
    std::vector<SortedKey>& keys = Sandbox::of(lua).keys;
    keys.clear();
    std::size_t textBytes = 0;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        charge(lua, 12);
        lua_copy(lua, -2, -1);
        keys.push_back(keyAt(lua, -1));
        keys.back().slot = std::ssize(keys);
        textBytes += keys.back().text.size();
        lua_rawseti(lua, -3, std::ssize(keys));
    }
    // A list comes out in order. Whether any other table does is chance, which must not show.
    const auto isListed = [&](const SortedKey& key) {
        return key.rank == 0 && key.integer <= std::ssize(keys);
    };
    if (!std::ranges::all_of(keys, isListed)) {
        const std::size_t perLevel = 3 * keys.size() + textBytes / 64;
        charge(lua, static_cast<std::int64_t>(perLevel * std::bit_width(keys.size())));
    }
    if (!std::ranges::is_sorted(keys, keyIsBefore))
        std::ranges::sort(keys, keyIsBefore);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer i = 0; i < std::ssize(keys); ++i) {
        lua_rawgeti(lua, -2, keys[i].slot);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_remove(lua, -2);
    return std::ssize(keys);
}

void replaceTableCalls(lua_State* lua)
{
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_pushcclosure(lua, orderedNext, 1);
    lua_setglobal(lua, "next");
    setCalls(lua, nullptr, {{"pairs", orderedPairs}});
    setCalls(lua, LUA_TABLIBNAME,
             {{"insert", insertElement},
              {"remove", removeElement},
              {"move", moveElements},
              {"concat", joinElements},
              {"unpack", unpackElements},
              {"sort", sortElements}});
}

} // namespace camber::script
