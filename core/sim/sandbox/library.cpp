// Lua's own library: what is kept of it, what is charged for, and what is refused.
#include "core/sim/sandbox/sandbox.h"

#include <algorithm>
#include <array>
#include <bit>

namespace camber::script {
namespace {

/// For a function that goes through the whole of its strings.
int callReader(lua_State* lua)
{
    for (int i = 1; i <= lua_gettop(lua); ++i) {
        if (lua_type(lua, i) == LUA_TSTRING)
            charge(lua, static_cast<std::int64_t>(lua_rawlen(lua, i) / 4));
    }
    return callOriginal(lua);
}

int formatString(lua_State* lua)
{
    const std::string_view format = checkText(lua, 1);
    for (std::size_t at = 0; (at = format.find('%', at)) != std::string_view::npos; ++at) {
        at = format.find_first_not_of("-+ #0123456789.", at + 1);
        if (at == std::string_view::npos)
            break;
        if (format[at] == 'p') {
            raiseError(lua, {CAMBER_TR("Script", "Addresses differ from run to run, so they cannot "
                                                 "be formatted. Use tostring.")});
        }
    }
    double bytes = 0;
    for (int i = 2; i <= lua_gettop(lua); ++i) {
        charge(lua, 80);
        if (lua_type(lua, i) >= LUA_TTABLE) {
            pushText(lua, i);
            lua_replace(lua, i);
        }
        bytes += double(lua_rawlen(lua, i));
    }
    Sandbox::of(lua).allowString(lua, bytes);
    return callReader(lua);
}

int packString(lua_State* lua)
{
    const int results = callReader(lua);
    charge(lua, static_cast<std::int64_t>(lua_rawlen(lua, -1) / 4));
    return results;
}

int setMetatable(lua_State* lua)
{
    if (lua_istable(lua, 2)) {
        lua_pushliteral(lua, "__gc");
        if (lua_rawget(lua, 2) != LUA_TNIL) {
            Sandbox::of(lua).stop(lua, {CAMBER_TR("Script", "Scripts cannot use __gc, which would "
                                                            "run at no set time.")});
        }
        lua_pop(lua, 1);
        // What a weak table holds would depend on when garbage was last collected.
        lua_pushliteral(lua, "__mode");
        lua_pushnil(lua);
        lua_rawset(lua, 2);
    }
    charge(lua, 10);
    return callOriginal(lua);
}

int refuseBytecode(lua_State* lua)
{
    Sandbox::of(lua).stop(lua, {CAMBER_TR("Script", "Scripts cannot make or load bytecode.")});
}

int loadText(lua_State* lua)
{
    if (lua_isnone(lua, 4)) {
        lua_settop(lua, 3);
        pushEnvironment(lua);
    }
    if (lua_isfunction(lua, 1)) {
        luaL_Buffer pieces;
        luaL_buffinit(lua, &pieces);
        for (bool more = true; more;) {
            charge(lua, 20);
            lua_pushvalue(lua, 1);
            lua_call(lua, 0, 1);
            more = !lua_isnil(lua, -1) && !checkText(lua, -1).empty();
            if (more)
                luaL_addvalue(&pieces);
            else
                lua_pop(lua, 1);
        }
        luaL_pushresult(&pieces);
        lua_replace(lua, 1);
    }
    const std::string_view text = checkText(lua, 1);
    if (text.starts_with(LUA_SIGNATURE[0]))
        return refuseBytecode(lua);
    charge(lua, 1000 + 20 * static_cast<std::int64_t>(text.size()));
    lua_pushliteral(lua, "=(load)");
    lua_replace(lua, 2);
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    return callOriginal(lua);
}

/// The __index of every script's globals.
int missingGlobal(lua_State* lua)
{
    constexpr std::array<std::string_view, 7> refused{"io",    "os",     "require", "package",
                                                      "debug", "dofile", "loadfile"};
    if (lua_type(lua, 2) == LUA_TSTRING && std::ranges::count(refused, checkText(lua, 2)) != 0) {
        Sandbox::of(lua).stop(
            lua, {CAMBER_TR("Script", "Scripts cannot use \"%1\": they have no access to files, "
                                      "modules, processes, the clock or the debugger."),
                  checkText(lua, 2)});
    }
    charge(lua, 10);
    return 0;
}

int collectNothing(lua_State* lua)
{
    lua_pushinteger(lua, 0);
    return 1;
}

/// SplitMix64 (Steele, Lea and Flood 2014).
std::uint64_t nextRandom(lua_State* lua)
{
    std::uint64_t bits = Sandbox::of(lua).account().random += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

int randomNumber(lua_State* lua)
{
    charge(lua, 8);
    const int count = lua_gettop(lua);
    std::uint64_t bits = nextRandom(lua);
    if (count == 0) {
        lua_pushnumber(lua, double(bits >> 11) * 0x1p-53);
        return 1;
    }
    if (count > 2)
        return luaL_error(lua, "wrong number of arguments");
    const lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, count);
    if (count == 2 || high != 0) {
        luaL_argcheck(lua, low <= high, count, "interval is empty");
        const std::uint64_t size = std::uint64_t(high) - std::uint64_t(low) + 1;
        // Drawing again below 2^64 mod size keeps every result equally likely.
        while (size != 0 && bits < (0 - size) % size)
            bits = nextRandom(lua);
        bits = std::uint64_t(low) + (size != 0 ? bits % size : bits);
    }
    lua_pushinteger(lua, static_cast<lua_Integer>(bits));
    return 1;
}

int seedRandom(lua_State* lua)
{
    Sandbox::of(lua).account().random = std::bit_cast<std::uint64_t>(luaL_optnumber(lua, 1, 0))
                                        ^ std::uint64_t(luaL_optinteger(lua, 2, 0));
    return 0;
}

/// Makes every function of the table on top of the stack charge for its work.
void wrapAll(lua_State* lua, bool allRead)
{
    constexpr std::array<std::string_view, 12> quick{"assert", "byte",   "ipairs", "len",
                                                     "pack",   "rawget", "rawlen", "rawset",
                                                     "select", "sub",    "type",   "yield"};
    const int table = lua_gettop(lua);
    for (lua_Integer i = 1, count = pushSortedKeys(lua, table); i <= count; ++i) {
        lua_rawgeti(lua, table + 1, i);
        const std::string_view name = checkText(lua, -1);
        if (lua_getfield(lua, table, lua_tostring(lua, -1)) == LUA_TFUNCTION) {
            const bool reads = allRead || std::ranges::count(quick, name) == 0;
            lua_pushcclosure(lua, reads ? callReader : callOriginal, 1);
        }
        lua_rawset(lua, table);
    }
    lua_settop(lua, table);
}

} // namespace

int callOriginal(lua_State* lua)
{
    // When memory is refused, Lua unwinds with no word to a message handler.
    struct Locator {
        lua_State* thread;
        ~Locator() { Sandbox::of(thread).locateStop(thread); }
    } const locator{lua};
    const int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    charge(lua, 8 + lua_gettop(lua));
    return results;
}

void setCalls(lua_State* lua, const char* table, std::initializer_list<luaL_Reg> calls)
{
    lua_getglobal(lua, table != nullptr ? table : LUA_GNAME);
    for (const luaL_Reg& call : calls) {
        // Lua's own function passes from the wrapper that wrapAll() gave it to the new one.
        lua_getfield(lua, -1, call.name);
        lua_getupvalue(lua, -1, 1);
        lua_pushcclosure(lua, call.func, 1);
        lua_setfield(lua, -3, call.name);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

void pushEnvironment(lua_State* lua)
{
    const Account* const owner = &Sandbox::of(lua).account();
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, owner) != LUA_TNIL)
        return;
    lua_pop(lua, 1);
    lua_createtable(lua, 0, 48);
    const int environment = lua_gettop(lua);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, environment + 1) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, environment);
    }
    lua_pop(lua, 1);
    lua_pushvalue(lua, environment);
    lua_setfield(lua, environment, LUA_GNAME);
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, missingGlobal);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, environment);
    lua_pushvalue(lua, environment);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, owner);
}

void openLibrary(lua_State* lua)
{
    for (const luaL_Reg& library : {luaL_Reg{LUA_GNAME, luaopen_base},
                                    {LUA_COLIBNAME, luaopen_coroutine},
                                    {LUA_TABLIBNAME, luaopen_table},
                                    {LUA_STRLIBNAME, luaopen_string},
                                    {LUA_UTF8LIBNAME, luaopen_utf8},
                                    {LUA_MATHLIBNAME, luaopen_math}}) {
        luaL_requiref(lua, library.name, library.func, 1);
        wrapAll(lua, library.func == luaopen_utf8);
        lua_pop(lua, 1);
    }
    for (const char* name : {"dofile", "loadfile"}) {
        lua_pushnil(lua);
        lua_setglobal(lua, name);
    }
    // Arithmetic on strings reads them, and all scripts share what does it.
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    wrapAll(lua, true);
    lua_createtable(lua, 0, 1);
    lua_getglobal(lua, LUA_STRLIBNAME);
    lua_setfield(lua, -2, "__index");
    lua_setfield(lua, -2, "__metatable");
    lua_settop(lua, 0);

    setCalls(
        lua, nullptr,
        {{"load", loadText}, {"collectgarbage", collectNothing}, {"setmetatable", setMetatable}});
    setCalls(lua, LUA_STRLIBNAME,
             {{"dump", refuseBytecode}, {"format", formatString}, {"pack", packString}});
    setCalls(lua, LUA_MATHLIBNAME, {{"random", randomNumber}, {"randomseed", seedRandom}});
    replaceCatchingCalls(lua);
    replaceTableCalls(lua);
    replaceTextCalls(lua);
    replacePatternCalls(lua);
}

} // namespace camber::script
