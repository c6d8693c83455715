// The half of Sandbox that stops a script, and says where and why.
#include "core/sim/sandbox/sandbox.h"

#include <charconv>
#include <cstdlib>

namespace camber::script {
namespace {

/// No sound script has this many calls open when it runs out of something.
constexpr int deepStack = 10'000;

bool isDeep(lua_State* lua)
{
    lua_Debug frame;
    return lua_getstack(lua, deepStack, &frame) != 0;
}

} // namespace

void Sandbox::check(lua_State* lua)
{
    if (!m_stop && overMemory()) {
        m_left -= static_cast<std::int64_t>(m_account->bytes) / budget::bytesPerUnit;
        lua_gc(lua, LUA_GCCOLLECT);
        if (overMemory())
            beginStop(isDeep(lua) ? recursionMessage() : memoryMessage());
    }
    if (!m_stop && m_left < 0)
        beginStop(workMessage(lua));
    m_alert = stopping();
    if (m_stop)
        stop(lua, {});
}

void Sandbox::beginStop(Message message)
{
    if (!m_stop)
        m_stop = Error{std::move(message)};
    m_alert = true;
}

void Sandbox::stop(lua_State* lua, const Message& message)
{
    beginStop(message);
    locateStop(lua);
    lua_sethook(lua, onCount, LUA_MASKCOUNT, 1);
    lua_pushnil(lua);
    lua_error(lua);
    std::abort();
}

void Sandbox::raise(lua_State* lua, const Message& message)
{
    m_raised = message;
    luaL_error(lua, "%s", message.english().c_str());
    std::abort();
}

void Sandbox::allowString(lua_State* lua, double bytes)
{
    if (bytes > double(budget::longestString))
        stop(lua, memoryMessage());
}

Message Sandbox::memoryMessage() const
{
    return {CAMBER_TR("Script", "The script of \"%1\" uses too much memory. A script may hold %2 "
                                "MiB, and a string %3 MiB."),
            m_account->node, budget::memory >> 20, budget::longestString >> 20};
}

Message Sandbox::recursionMessage() const
{
    return {CAMBER_TR("Script", "The script of \"%1\" has too many calls inside each other. Is "
                                "there an endless recursion?"),
            m_account->node};
}

Message Sandbox::workMessage(lua_State* lua) const
{
    if (isDeep(lua))
        return recursionMessage();
    if (m_allowed < m_account->work) {
        return {CAMBER_TR("Script", "The script of \"%1\" ran too long, together with the other "
                                    "nodes that have this script."),
                m_account->node};
    }
    if (m_allowed + m_account->spent < budget::burst / 2) {
        return {CAMBER_TR("Script", "The script of \"%1\" does too much work in every step for the "
                                    "simulation to keep up."),
                m_account->node};
    }
    return {CAMBER_TR("Script", "The script of \"%1\" ran too long. Is there an endless loop?"),
            m_account->node};
}

void Sandbox::inspectError(lua_State* thread)
{
    if (m_stop || lua_gettop(thread) == 0 || lua_type(thread, -1) != LUA_TSTRING)
        return;
    const std::string_view text = checkText(thread, -1).substr(0, 200);
    if (text.find("C stack overflow") != std::string_view::npos
        || (text.find("stack overflow") != std::string_view::npos && isDeep(thread))) {
        beginStop(recursionMessage());
        locateStop(thread);
    }
}

int Sandbox::onError(lua_State* lua)
{
    Sandbox& box = of(lua);
    box.inspectError(lua);
    if (box.m_stop)
        return 1;
    box.m_thrownAt = {};
    box.locate(lua, box.m_thrownAt);
    pushText(lua, 1);
    return 1;
}

void Sandbox::locateStop(lua_State* thread)
{
    if (m_stop && m_stop->place.line == 0)
        locate(thread, *m_stop);
}

void Sandbox::locate(lua_State* thread, Error& error) const
{
    lua_Debug frame;
    for (int level = 0; level < 256 && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "Sl", &frame);
        for (const auto& [name, file] : m_files) {
            if (frame.currentline > 0 && file.chunkName == frame.source) {
                error.file = name;
                error.place.line = frame.currentline;
                return;
            }
        }
    }
}

Error Sandbox::errorFrom(std::string_view text) const
{
    // A place in the text beats that on the stack: the error may have been thrown again, or have
    // blamed a caller.
    Error error = m_thrownAt;
    for (const auto& [name, file] : m_files) {
        const std::string prefix = file.chunkName.substr(1) + ':';
        if (!text.starts_with(prefix))
            continue;
        int number = 0;
        const char* const end = text.data() + text.size();
        const std::string_view rest(std::from_chars(text.data() + prefix.size(), end, number).ptr,
                                    end);
        if (number > 0 && rest.starts_with(": ")) {
            error = {{}, {.line = number}, name};
            text = rest.substr(2);
            break;
        }
    }
    if (!text.empty() && text == m_raised.english()) {
        error.message = m_raised;
    } else {
        std::string readable;
        appendReadable(readable, text, 1000);
        error.message = m_account->node.empty()
                            ? Message(CAMBER_TR("Script", "%1."), readable)
                            : Message(CAMBER_TR("Script", "%1 (in the script of \"%2\")"), readable,
                                      m_account->node);
    }
    return error;
}

} // namespace camber::script
