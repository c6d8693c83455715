#include "core/sim/script/scripts.h"

#include "core/sim/sandbox/source.h"
#include "core/sim/script/world.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace camber {

using namespace script;

namespace {

/// A stopped script that holds more than this is let go of. Otherwise others can still read it.
constexpr std::size_t keptWhenStopped = std::size_t{256} << 10;

/// Whether a function was written as `function M.update(dt)`, with no self.
bool takesOnlyTime(lua_State* lua, int function)
{
    constexpr std::array<std::string_view, 4> names{"dt", "delta", "delta_time", "deltaTime"};
    return std::ranges::count(names, firstParameter(lua, function)) != 0;
}

} // namespace

class Scripts::Running {
public:
    Running(Stage& stage, Physics& physics, Tweens& tweens, const Input& input, ScriptHost host)
        : world(stage, physics, tweens, input), m_host(std::move(host))
    {
        world.print = m_host.print;
    }

    void loadAll()
    {
        std::map<std::string, Result<std::string>> sources;
        world.scene().forEach([&](const Node& node) {
            if (node.script.empty())
                return;
            auto source = sources.find(node.script);
            const bool isNew = source == sources.end();
            if (isNew)
                source = sources.emplace(node.script, sourceOf(m_host.read(node.script))).first;
            if (source->second) {
                Account& account = world.open(world.scene().pathOf(node.id), node.script);
                m_nodeOf[&account] = node.id;
                m_accounts.emplace_back(node.id, &account);
                run(account, [&](lua_State* lua) { load(lua, node.id, *source->second); });
            } else if (isNew && m_host.fail) {
                source->second.error().file = node.script;
                m_host.fail(source->second.error());
            }
        });
    }

    void callAll(const char* name, std::optional<double> seconds)
    {
        for (const auto& [id, account] : m_accounts) {
            // A node that an edit has removed waits, since undo may bring it back.
            if (account->stopped || !world.scene().contains(id))
                continue;
            run(*account, [&, node = id](lua_State* lua) {
                pushInstance(lua, node);
                const int type = lua_getfield(lua, 1, name);
                if (type == LUA_TNIL || (type == LUA_TBOOLEAN && !seconds))
                    return;
                if (type != LUA_TFUNCTION) {
                    world.raise(lua, {CAMBER_TR("Script", "\"%1\" must be a function, not %2."),
                                      name, kindOf(lua, 2)});
                }
                if (!takesOnlyTime(lua, 2))
                    lua_pushvalue(lua, 1);
                if (seconds)
                    lua_pushnumber(lua, *seconds);
                lua_call(lua, lua_gettop(lua) - 2, 0);
            });
        }
    }

    void deliver(const SimulationEvent& event)
    {
        const auto found = world.connections.find(event.node);
        if (found == world.connections.end() || !world.scene().contains(event.node))
            return;
        // A handler may connect more, which hear only of later events.
        const std::vector<Connection>& connections = found->second;
        const std::size_t count = connections.size();
        for (std::size_t i = 0; i < count; ++i) {
            const Connection connection = connections[i];
            const NodeId owner = m_nodeOf.at(connection.owner);
            if ((connection.events & bitOf(event.type)) == 0 || connection.owner->stopped
                || !world.scene().contains(owner))
                continue;
            run(*connection.owner, [&](lua_State* lua) {
                lua_rawgeti(lua, LUA_REGISTRYINDEX, connection.handler);
                if (firstParameter(lua, 1) == "self")
                    pushInstance(lua, owner);
                if (pushArguments(lua, event))
                    lua_call(lua, lua_gettop(lua) - 1, 0);
            });
        }
    }

    void finishStep()
    {
        if (std::exchange(m_anyStopped, false)) {
            for (auto& [node, connections] : world.connections)
                std::erase_if(connections, [](const auto& each) { return each.owner->stopped; });
        }
        const std::optional<Error> warning = world.finishStep();
        if (warning && m_host.warn)
            m_host.warn(*warning);
    }

    World world;

private:
    template <class Body>
    void run(Account& account, const Body& body)
    {
        const auto charged = [&](lua_State* lua) {
            body(lua);
            world.chargeRebakes();
        };
        const std::optional<Error> error = world.run(account, std::cref(charged));
        if (!error)
            return;
        release(account);
        if (m_host.fail)
            m_host.fail(*error);
    }

    void load(lua_State* lua, NodeId id, const std::string& source)
    {
        world.charge(lua, 2 * std::ssize(source));
        const char* const name = world.account().file->chunkName.c_str();
        if (luaL_loadbufferx(lua, source.data(), source.size(), name, "t") != LUA_OK)
            lua_error(lua);
        pushEnvironment(lua);
        lua_setupvalue(lua, 1, 1);
        lua_call(lua, 0, 1);
        if (!lua_istable(lua, 1)) {
            const auto lines =
                std::count(source.begin(), source.end() - (source.empty() ? 0 : 1), '\n');
            luaL_error(lua, "%s:%d: %s", name + 1, static_cast<int>(lines) + 1,
                       "a script must end by returning a table");
        }
        lua_pushliteral(lua, "node");
        pushNode(lua, id);
        lua_rawset(lua, 1);
        pushEnvironment(lua);
        lua_pushliteral(lua, "self");
        lua_pushvalue(lua, 1);
        lua_rawset(lua, -3);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, world.instances);
        lua_pushvalue(lua, 1);
        lua_rawseti(lua, -2, static_cast<lua_Integer>(id));
    }

    /// Returns false if an earlier handler has taken away what the event is about.
    bool pushArguments(lua_State* lua, const SimulationEvent& event)
    {
        if (event.type == EventType::BodyEntered || event.type == EventType::BodyExited)
            pushNode(lua, event.body);
        if (event.type != EventType::Marker)
            return true;
        const NodeId path = event.path;
        if (!world.scene().contains(path) || !world.scene().node(path).as<Path>())
            return false;
        const std::vector<Marker>& markers = world.scene().node(path).as<Path>()->curve.markers();
        if (event.marker < 0 || event.marker >= std::ssize(markers))
            return false;
        pushString(lua, markers[event.marker].name);
        pushData(lua, markers[event.marker].data);
        return true;
    }

    void release(const Account& account)
    {
        m_anyStopped = true;
        if (account.bytes <= keptWhenStopped)
            return;
        lua_State* const lua = world.state();
        for (const auto& [node, connections] : world.connections) {
            for (const Connection& each : connections) {
                if (each.owner == &account)
                    luaL_unref(lua, LUA_REGISTRYINDEX, each.handler);
            }
        }
        lua_pushnil(lua);
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &account);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, world.instances);
        const auto id = static_cast<lua_Integer>(m_nodeOf.at(&account));
        // What is left may be garbage, so the table stays unless it is what holds the memory.
        lua_gc(lua, LUA_GCCOLLECT);
        if (account.bytes > keptWhenStopped) {
            lua_pushnil(lua);
            lua_rawseti(lua, -2, id);
            lua_gc(lua, LUA_GCCOLLECT);
        }
        lua_settop(lua, 0);
    }

    ScriptHost m_host;
    std::vector<std::pair<NodeId, Account*>> m_accounts; ///< In tree order.
    std::unordered_map<const Account*, NodeId> m_nodeOf;
    bool m_anyStopped = false;
};

Scripts::Scripts(Stage& stage, Physics& physics, Tweens& tweens, const Input& input,
                 ScriptHost host)
{
    bool any = false;
    stage.scene().forEach([&](const Node& node) { any = any || !node.script.empty(); });
    if (any && host.read)
        m_running = std::make_unique<Running>(stage, physics, tweens, input, std::move(host));
}

Scripts::~Scripts() = default;

void Scripts::start()
{
    if (!m_running)
        return;
    m_running->loadAll();
    m_running->callAll("ready", std::nullopt);
    m_running->world.refill();
}

void Scripts::physicsUpdate(double seconds)
{
    if (!m_running)
        return;
    m_running->world.inPhysicsStep = true;
    m_running->callAll("physics_update", seconds);
    m_running->world.inPhysicsStep = false;
}

void Scripts::update(double seconds)
{
    if (!m_running)
        return;
    m_running->callAll("update", seconds);
    m_running->finishStep();
}

void Scripts::deliver(const SimulationEvent& event)
{
    if (m_running)
        m_running->deliver(event);
}

} // namespace camber
