#pragma once

#include "core/base/result.h"

#include <lua.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>

namespace camber::script {

/// Work is counted, never timed, so that a run repeats on any machine. A unit is one Lua
/// instruction, and whatever runs outside Lua is charged by about how long it takes.
namespace budget {

/// What a script can save up, and so spend at once.
inline constexpr std::int64_t burst = 20'000'000;
inline constexpr std::int64_t perStep = 2'000'000;
/// Once the nodes that share a file have spent this in one step, each gets only `crowded`.
inline constexpr std::int64_t perFile = 50'000'000;
inline constexpr std::int64_t crowded = 100'000;
/// All scripts together. Going over this for long gives a warning.
inline constexpr std::int64_t comfortable = 1'000'000;
inline constexpr std::int64_t bytesPerUnit = 16;

inline constexpr std::size_t memory = std::size_t{64} << 20;
inline constexpr std::size_t allMemory = std::size_t{512} << 20;
inline constexpr std::size_t longestString = std::size_t{16} << 20;

} // namespace budget

struct ScriptFile {
    std::string name;
    std::string chunkName; ///< What Lua knows it by: "=" and a short name that no other has.
    std::int64_t spent = 0;
};

/// What one node's script has used.
struct Account {
    std::string node;
    ScriptFile* file = nullptr;
    std::int64_t work = budget::burst;
    std::int64_t spent = 0; ///< In this step.
    std::size_t bytes = 0;
    std::size_t largestBlock = 0;
    std::uint64_t random = 0;
    bool stopped = false;
};

/// How every userdata that a script can hold begins.
struct Object {
    enum class Kind { Vector, Node };

    Kind kind;
    std::uint64_t serial;
};

/// A table's key, in a form that sorts the same way in every run.
struct SortedKey {
    int rank = 0;
    double number = 0;
    lua_Integer integer = 0;
    std::string_view text;
    std::uintptr_t address = 0; ///< Only between the few functions that have no serial.
    lua_Integer slot = 0;
};

/// A Lua state that holds each script to its budgets.
///
/// Stopping is sticky: from stop() until run() returns, every instruction, every charge and every
/// function that catches errors throws again. Lua is built as C++, so its errors run destructors.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    [[nodiscard]] static Sandbox& of(lua_State* lua);
    [[nodiscard]] lua_State* state() const { return m_state; }

    Account& open(std::string node, const std::string& file);
    [[nodiscard]] Account& account() const { return *m_account; }

    /// Calls `body` with an empty stack, at the account's expense. An error stops the account.
    [[nodiscard]] std::optional<Error> run(Account& payer, std::function<void(lua_State*)> body);
    /// Gives every script its whole budget again.
    void refill();
    /// Pays each script for one more step. Warns, once, if together they are too slow.
    [[nodiscard]] std::optional<Error> finishStep();

    void charge(lua_State* lua, std::int64_t units)
    {
        m_left -= units;
        if (m_left < 0 || m_alert)
            check(lua);
    }
    /// As charge(), where there is no line to blame. The next charge or instruction notices.
    void owe(std::int64_t units) { m_left -= units; }
    /// Stops the script if a string may not be this long.
    void allowString(lua_State* lua, double bytes);
    /// An ordinary error, which pcall catches.
    [[noreturn]] void raise(lua_State* lua, const Message& message);
    /// An error that nothing catches.
    [[noreturn]] void stop(lua_State* lua, const Message& message);

    // For the functions that catch errors.
    [[nodiscard]] bool stopping() const { return m_stop.has_value(); }
    /// Looks at the error on top of a thread's stack, and begins to stop if it is an overflow.
    void inspectError(lua_State* thread);
    /// Takes the thread's line as the place of a stop that has none yet.
    void locateStop(lua_State* thread);
    /// Names the coroutine that is about to run, and returns the one that was running.
    lua_State* switchTo(lua_State* thread);

    /// Counts up as tables, functions, coroutines and userdata are made. It stands in for their
    /// addresses, which differ from run to run.
    [[nodiscard]] std::uint64_t lastSerial() const { return m_serial; }
    [[nodiscard]] static std::uint64_t serialOf(lua_State* lua, int index);

    std::function<void(std::string_view)> print;
    // Room that the library keeps from call to call.
    std::string line;
    std::vector<SortedKey> keys;

private:
    static void* allocate(void* self, void* memory, std::size_t oldSize, std::size_t size);
    bool admit(bool isNew, std::size_t tag, std::size_t size);
    static void onCount(lua_State* lua, lua_Debug* frame);
    static int onError(lua_State* lua);
    void check(lua_State* lua);
    void beginStop(Message message);
    [[nodiscard]] bool overMemory() const;
    [[nodiscard]] Message memoryMessage() const;
    [[nodiscard]] Message recursionMessage() const;
    [[nodiscard]] Message workMessage(lua_State* lua) const;
    void locate(lua_State* thread, Error& error) const;
    [[nodiscard]] Error errorFrom(std::string_view text) const;

    std::map<std::string, ScriptFile> m_files;
    std::deque<Account> m_accounts;
    Account m_own; ///< For the libraries.
    Account* m_account = &m_own;
    lua_State* m_state = nullptr;
    lua_State* m_thread = nullptr;

    std::int64_t m_allowed = 0; ///< For this run().
    std::int64_t m_left = budget::burst;
    std::int64_t m_lag = 0;
    std::size_t m_bytes = 0;
    std::uint64_t m_serial = 0;
    bool m_alert = false; ///< Stopping, or perhaps over the limit for memory.
    bool m_longStrings = false;
    bool m_warned = false;

    std::optional<Error> m_stop;
    Error m_thrownAt;
    Message m_raised; ///< The last of raise(), so that it can still be translated if not caught.
};

/// Sets the globals to the safe parts of Lua's own library.
void openLibrary(lua_State* lua);
/// Replace what is unbounded or does not repeat in the libraries that are already open.
void replaceTableCalls(lua_State* lua);
void replaceTextCalls(lua_State* lua);
void replacePatternCalls(lua_State* lua);
void replaceCatchingCalls(lua_State* lua);

/// Pushes the running script's own globals, which are made on first use.
void pushEnvironment(lua_State* lua);
/// Pushes a list of a table's keys in an order that is the same in every run, and gives their
/// count.
lua_Integer pushSortedKeys(lua_State* lua, int table);
/// Pushes what `tostring` gives.
std::string_view pushText(lua_State* lua, int index);
/// Valid UTF-8 of at most about `limit` bytes.
void appendReadable(std::string& to, std::string_view text, std::size_t limit);
/// The same, cut short for a message.
[[nodiscard]] std::string excerptOf(std::string_view text);
/// Replaces functions of one of Lua's libraries, or with no name of its globals.
void setCalls(lua_State* lua, const char* table, std::initializer_list<luaL_Reg> calls);
/// Runs the function of Lua's own that the running one has replaced.
int callOriginal(lua_State* lua);

inline void charge(lua_State* lua, std::int64_t units)
{
    Sandbox::of(lua).charge(lua, units);
}

inline void chargeBytes(lua_State* lua, std::size_t bytes)
{
    charge(lua, static_cast<std::int64_t>(bytes) / budget::bytesPerUnit);
}

[[noreturn]] inline void raiseError(lua_State* lua, const Message& message)
{
    Sandbox::of(lua).raise(lua, message);
}

inline std::string_view checkText(lua_State* lua, int index)
{
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

inline void pushString(lua_State* lua, std::string_view text)
{
    lua_pushlstring(lua, text.data(), text.size());
}

} // namespace camber::script
