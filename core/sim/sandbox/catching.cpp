// The functions that catch errors. These let a stop through, and run none of a script's code on
// its way: after an error in a hook Lua runs message handlers and a coroutine's __close unhooked.
#include "core/sim/sandbox/sandbox.h"

namespace camber::script {
namespace {

/// A C++ exception, which is what an error or a yield is.
constexpr std::int64_t throwCost = 1000;

int handleCaught(lua_State* lua)
{
    Sandbox& box = Sandbox::of(lua);
    box.inspectError(lua);
    if (box.stopping() || lua_isnone(lua, lua_upvalueindex(1)))
        return 1;
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, 1, 1);
    return 1;
}

int finishProtected(lua_State* lua, int status, lua_KContext /*context*/)
{
    const bool succeeded = status == LUA_OK || status == LUA_YIELD;
    charge(lua, succeeded ? 10 : throwCost);
    luaL_checkstack(lua, 1, nullptr);
    lua_pushboolean(lua, succeeded ? 1 : 0);
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

/// The stack holds a handler, a function and its arguments.
int callProtected(lua_State* lua)
{
    const int status = lua_pcallk(lua, lua_gettop(lua) - 2, LUA_MULTRET, 1, 0, finishProtected);
    return finishProtected(lua, status, 0);
}

int protectedCall(lua_State* lua)
{
    luaL_checkany(lua, 1);
    lua_pushcfunction(lua, handleCaught);
    lua_insert(lua, 1);
    return callProtected(lua);
}

int handledCall(lua_State* lua)
{
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, handleCaught, 1);
    lua_insert(lua, 1);
    lua_remove(lua, 3);
    return callProtected(lua);
}

/// Set for a coroutine that a stop passed through. It is never run or closed again.
char& abandoned(lua_State* thread)
{
    return *static_cast<char*>(lua_getextraspace(thread));
}

lua_State* checkThread(lua_State* lua, int index)
{
    luaL_checktype(lua, index, LUA_TTHREAD);
    return lua_tothread(lua, index);
}

bool isActive(lua_State* thread)
{
    lua_Debug frame;
    return lua_status(thread) == LUA_OK && lua_getstack(thread, 0, &frame) != 0;
}

/// Passes the top `count` values in. Returns how many came out, or -1 with the error on top.
int resumeThread(lua_State* lua, lua_State* thread, int count)
{
    Sandbox& box = Sandbox::of(lua);
    box.charge(lua, throwCost + count);
    if (abandoned(thread) != 0 || isActive(thread) || lua_checkstack(thread, count + 4) == 0) {
        lua_pushstring(lua, isActive(thread) ? "cannot resume non-suspended coroutine"
                                             : "cannot resume dead coroutine");
        return -1;
    }
    lua_xmove(lua, thread, count);
    lua_State* const outer = box.switchTo(thread);
    int results = 0;
    const int status = lua_resume(thread, lua, count, &results);
    box.switchTo(outer);
    const bool failed = status != LUA_OK && status != LUA_YIELD;
    if (failed) {
        box.inspectError(thread);
        abandoned(thread) = box.stopping() ? 1 : 0;
        results = 1;
    }
    box.charge(lua, results);
    luaL_checkstack(lua, results + 1, "too many results to resume");
    lua_xmove(thread, lua, results);
    return failed ? -1 : results;
}

/// Runs a coroutine's pending __close. Returns false with an error on top if it had one.
bool closeThread(lua_State* lua, lua_State* thread)
{
    Sandbox& box = Sandbox::of(lua);
    box.charge(lua, throwCost);
    if (abandoned(thread) != 0)
        return true;
    // Lua 5.4.4 counts nested C calls afresh in a coroutine that is being closed.
    lua_getfield(lua, LUA_REGISTRYINDEX, "closing");
    const lua_Integer depth = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    const auto setDepth = [&](lua_Integer value) {
        lua_pushinteger(lua, value);
        lua_setfield(lua, LUA_REGISTRYINDEX, "closing");
    };
    if (depth >= 4)
        luaL_error(lua, "C stack overflow");
    setDepth(depth + 1);
    lua_State* const outer = box.switchTo(thread);
    const int status = lua_resetthread(thread);
    box.switchTo(outer);
    setDepth(depth);
    if (status != LUA_OK) {
        box.inspectError(thread);
        lua_xmove(thread, lua, 1);
    }
    box.charge(lua, 0);
    return status == LUA_OK;
}

int resumeCoroutine(lua_State* lua)
{
    const int results = resumeThread(lua, checkThread(lua, 1), lua_gettop(lua) - 1);
    lua_pushboolean(lua, results >= 0 ? 1 : 0);
    lua_replace(lua, 1);
    if (results < 0)
        lua_copy(lua, -1, 2);
    lua_settop(lua, results < 0 ? 2 : results + 1);
    return lua_gettop(lua);
}

int resumeWrapped(lua_State* lua)
{
    lua_State* const thread = lua_tothread(lua, lua_upvalueindex(1));
    const int results = resumeThread(lua, thread, lua_gettop(lua));
    if (results >= 0)
        return results;
    if (lua_status(thread) != LUA_OK && lua_status(thread) != LUA_YIELD) {
        // Closing takes the error from the top of the coroutine's own stack.
        lua_pushvalue(lua, -1);
        lua_xmove(lua, thread, 1);
        closeThread(lua, thread);
    }
    return lua_error(lua);
}

int wrapCoroutine(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_State* const thread = lua_newthread(lua);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, thread, 1);
    lua_pushcclosure(lua, resumeWrapped, 1);
    return 1;
}

int closeCoroutine(lua_State* lua)
{
    lua_State* const thread = checkThread(lua, 1);
    if (isActive(thread))
        return luaL_error(lua, "cannot close a running coroutine");
    const bool closed = closeThread(lua, thread);
    lua_pushboolean(lua, closed ? 1 : 0);
    if (closed)
        return 1;
    lua_insert(lua, -2);
    return 2;
}

} // namespace

void replaceCatchingCalls(lua_State* lua)
{
    setCalls(lua, nullptr, {{"pcall", protectedCall}, {"xpcall", handledCall}});
    setCalls(lua, "coroutine",
             {{"resume", resumeCoroutine}, {"wrap", wrapCoroutine}, {"close", closeCoroutine}});
}

} // namespace camber::script
