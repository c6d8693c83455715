#include "core/sim/sandbox/sandbox.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace camber::script {
namespace {

/// Prime, so that what the hook samples does not keep time with a loop.
constexpr int hookInterval = 97;
constexpr std::size_t longString = 1024;
/// Smaller blocks are paid for by the instructions that fill them.
constexpr std::size_t largeBlock = 16384;

/// Sits just before each block that Lua gets.
struct alignas(16) BlockHeader {
    Account* owner;
    std::uint64_t serial;
};

/// One instruction can copy all of a function's `...`.
std::int64_t varargCost(lua_State* lua, const lua_Debug* frame)
{
    int count = 32;
    for (; lua_getlocal(lua, frame, -count) != nullptr; count *= 2)
        lua_pop(lua, 1);
    return count / 64 * 4;
}

/// One instruction can compare two of a function's strings.
std::int64_t comparisonCost(lua_State* lua, const lua_Debug* frame)
{
    const void* longest = nullptr;
    std::size_t first = 0;
    std::size_t second = 0;
    for (int i = 1; lua_getlocal(lua, frame, i) != nullptr; ++i) {
        if (lua_type(lua, -1) == LUA_TSTRING && lua_topointer(lua, -1) != longest) {
            const std::size_t size = lua_rawlen(lua, -1);
            second = std::max(second, std::min(first, size));
            if (size > first) {
                first = size;
                longest = lua_topointer(lua, -1);
            }
        }
        lua_pop(lua, 1);
    }
    return static_cast<std::int64_t>(second / 256);
}

} // namespace

Sandbox::Sandbox()
{
    // The allocator uses the other members, so they come first.
    m_thread = m_state = lua_newstate(allocate, this);
    if (m_state == nullptr)
        throw std::bad_alloc();
    std::memset(lua_getextraspace(m_state), 0, LUA_EXTRASPACE);
    openLibrary(m_state);
}

Sandbox::~Sandbox()
{
    lua_close(m_state);
}

Sandbox& Sandbox::of(lua_State* lua)
{
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Sandbox*>(self);
}

Account& Sandbox::open(std::string node, const std::string& file)
{
    const auto [entry, isNew] = m_files.try_emplace(file);
    if (isNew) {
        // Lua cuts the names in its messages at 60 bytes.
        std::string name = "=";
        appendReadable(name, std::string_view(file).substr(file.find_last_of("/\\") + 1), 40);
        const auto isTaken = [&](const auto& other) { return other.second.chunkName == name; };
        if (std::ranges::any_of(m_files, isTaken))
            name += " (" + std::to_string(m_files.size()) + ')';
        entry->second = {file, std::move(name)};
    }
    Account& added = m_accounts.emplace_back();
    for (const char c : node)
        added.random = (added.random ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    added.node = std::move(node);
    added.file = &entry->second;
    return added;
}

std::optional<Error> Sandbox::run(Account& payer, std::function<void(lua_State*)> body)
{
    m_account = &payer;
    m_allowed = payer.file->spent < budget::perFile
                    ? payer.work
                    : std::min(payer.work, budget::crowded - payer.spent);
    m_left = m_allowed - hookInterval; // For the instructions after the last hook.
    m_alert = overMemory();
    lua_sethook(m_state, onCount, LUA_MASKCOUNT, m_alert || m_left < 0 ? 1 : hookInterval);

    const lua_CFunction enter = [](lua_State* lua) {
        const auto& given = *static_cast<decltype(body)*>(lua_touserdata(lua, 1));
        lua_settop(lua, 0);
        given(lua);
        return 0;
    };
    lua_pushcfunction(m_state, onError);
    lua_pushcfunction(m_state, enter);
    lua_pushlightuserdata(m_state, &body);
    const int status = lua_pcall(m_state, 1, 0, 1);

    std::optional<Error> error = std::exchange(m_stop, std::nullopt);
    if (!error && status != LUA_OK) {
        error = status == LUA_ERRRUN && lua_type(m_state, -1) == LUA_TSTRING
                    ? errorFrom(checkText(m_state, -1))
                    : Error{status == LUA_ERRERR ? recursionMessage() : memoryMessage()};
    }
    if (error && error->file.empty())
        error->file = payer.file->name;
    lua_settop(m_state, 0);

    const std::int64_t spent = std::min(m_allowed - m_left, budget::burst);
    payer.work -= spent;
    payer.spent += spent;
    payer.file->spent += spent;
    payer.stopped = error.has_value();
    m_account = &m_own;
    m_thread = m_state;
    m_left = budget::burst;
    m_alert = false;
    return error;
}

void Sandbox::refill()
{
    for (Account& each : m_accounts) {
        each.work = budget::burst;
        each.spent = each.file->spent = 0;
    }
}

std::optional<Error> Sandbox::finishStep()
{
    const ScriptFile* busiest = nullptr;
    for (const Account& each : m_accounts) {
        if (each.stopped)
            continue;
        m_lag += each.spent;
        if (busiest == nullptr || each.file->spent > busiest->spent)
            busiest = each.file;
    }
    for (Account& each : m_accounts) {
        each.work = std::min(each.work + budget::perStep, budget::burst);
        each.spent = each.file->spent = 0;
    }
    m_lag = std::max<std::int64_t>(0, m_lag - budget::comfortable);
    if (m_lag <= budget::burst || busiest == nullptr || std::exchange(m_warned, true))
        return std::nullopt;
    return Error{{CAMBER_TR("Script", "Scripts do so much work in each step that the simulation "
                                      "runs slowly. This one does the most.")},
                 {},
                 busiest->name};
}

void* Sandbox::allocate(void* self, void* memory, std::size_t oldSize, std::size_t size)
{
    Sandbox& box = *static_cast<Sandbox*>(self);
    BlockHeader* block = memory != nullptr ? static_cast<BlockHeader*>(memory) - 1 : nullptr;
    const bool isNew = block == nullptr;
    Account* const oldOwner = isNew ? nullptr : block->owner;
    if (size == 0) {
        std::free(block);
        block = nullptr;
    } else {
        // Lua counts on being able to shrink a block. For a new one, `oldSize` is its type.
        if ((isNew || size >= oldSize) && !box.admit(isNew, oldSize, size))
            return nullptr;
        void* const moved = std::realloc(block, sizeof(BlockHeader) + size);
        if (moved == nullptr)
            return nullptr;
        block = static_cast<BlockHeader*>(moved);
        block->owner = box.m_account;
        block->serial = box.m_serial;
        box.m_account->bytes += size;
        box.m_bytes += size;
    }
    if (!isNew) {
        oldOwner->bytes -= oldSize;
        box.m_bytes -= oldSize;
    }
    if (block == nullptr)
        return nullptr;
    // Garbage may be to blame, and it cannot be collected from here. The next instruction will.
    if (!box.m_alert && box.m_account != &box.m_own && (box.m_left < 0 || box.overMemory())) {
        box.m_alert = true;
        lua_sethook(box.m_thread, onCount, LUA_MASKCOUNT, 1);
    }
    return block + 1;
}

bool Sandbox::admit(bool isNew, std::size_t tag, std::size_t size)
{
    const bool isString = isNew && tag == LUA_TSTRING;
    const bool isObject = isNew && tag >= LUA_TTABLE && tag <= LUA_TTHREAD;
    m_serial += isObject ? 1 : 0;
    if (m_account == &m_own)
        return true;
    if (size > (isString ? budget::longestString + 64 : 2 * budget::memory)) {
        beginStop(memoryMessage());
        // Any other block may be the stack itself, on its way to a new place.
        if (isString)
            locateStop(m_thread);
        return false;
    }
    if (isString || isObject)
        m_left -= 24;
    if (isString || size >= largeBlock)
        m_left -= static_cast<std::int64_t>(size) / budget::bytesPerUnit;
    if (isString)
        m_longStrings = m_longStrings || size >= longString;
    else
        m_account->largestBlock = std::max(m_account->largestBlock, size);
    return true;
}

bool Sandbox::overMemory() const
{
    // A small script is not to blame for what the others hold.
    return m_account->bytes > (m_bytes > budget::allMemory ? budget::memory / 256 : budget::memory);
}

void Sandbox::onCount(lua_State* lua, lua_Debug* frame)
{
    Sandbox& box = of(lua);
    const int count = lua_gethookcount(lua);
    const std::int64_t each =
        1 + varargCost(lua, frame) + (box.m_longStrings ? comparisonCost(lua, frame) : 0);
    box.charge(lua, count * each);
    if (count != hookInterval)
        lua_sethook(lua, onCount, LUA_MASKCOUNT, hookInterval);
}

lua_State* Sandbox::switchTo(lua_State* thread)
{
    if (m_alert)
        lua_sethook(thread, onCount, LUA_MASKCOUNT, 1);
    return std::exchange(m_thread, thread);
}

std::uint64_t Sandbox::serialOf(lua_State* lua, int index)
{
    // Lua 5.4 puts a table or a closure at the start of its block, and a thread after its extra
    // space. A C function with no upvalues has no block.
    const void* block = lua_topointer(lua, index);
    if (lua_type(lua, index) == LUA_TUSERDATA)
        return static_cast<const Object*>(block)->serial;
    if (lua_type(lua, index) == LUA_TTHREAD) {
        block = lua_getextraspace(lua_tothread(lua, index));
    } else if (lua_iscfunction(lua, index) != 0) {
        if (lua_getupvalue(lua, index, 1) == nullptr)
            return 0;
        lua_pop(lua, 1);
    }
    return (static_cast<const BlockHeader*>(block) - 1)->serial;
}

} // namespace camber::script
