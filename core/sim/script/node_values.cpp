// A node as a Lua value: its properties, its calls and what its script holds, all by key.
#include "core/scene/nodes/node_types.h"
#include "core/sim/script/world.h"

#include <algorithm>

namespace camber::script {
namespace {

struct NodeValue {
    Object object;
    NodeId id;
};

const Call* callNamed(std::span<const Call> calls, std::string_view key)
{
    const auto found = std::ranges::find(calls, key, &Call::name);
    return found != calls.end() ? &*found : nullptr;
}

/// Its upvalues are a node and a Call. It works with a colon and with a dot.
int callBuiltIn(lua_State* lua)
{
    charge(lua, 30);
    if (!toNode(lua, 1)) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
    }
    const auto* call = static_cast<const Call*>(lua_touserdata(lua, lua_upvalueindex(2)));
    if (!callNamed(nodeCalls(), call->name)) {
        const Node& node = checkNode(lua, 1);
        if (!callNamed(callsOfKind(node), call->name))
            refuseKey(lua, node, call->name);
    }
    return call->function(lua);
}

void pushBuiltIn(lua_State* lua, const Call& call)
{
    lua_getiuservalue(lua, 1, 1);
    if (lua_rawgetp(lua, -1, &call) != LUA_TNIL)
        return;
    lua_pushvalue(lua, 1);
    lua_pushlightuserdata(lua, const_cast<Call*>(&call));
    lua_pushcclosure(lua, callBuiltIn, 2);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, -4, &call);
}

int finishMethod(lua_State* lua, int /*status*/, lua_KContext /*context*/)
{
    return lua_gettop(lua);
}

/// Its upvalues are a node, its script's table and a function of that, which gets the table as
/// self.
int callMethod(lua_State* lua)
{
    charge(lua, 20 + lua_gettop(lua));
    if (lua_rawequal(lua, 1, lua_upvalueindex(1)) != 0) {
        lua_copy(lua, lua_upvalueindex(2), 1);
    } else if (lua_rawequal(lua, 1, lua_upvalueindex(2)) == 0
               && firstParameter(lua, lua_upvalueindex(3)) == "self") {
        lua_pushvalue(lua, lua_upvalueindex(2));
        lua_insert(lua, 1);
    }
    lua_pushvalue(lua, lua_upvalueindex(3));
    lua_insert(lua, 1);
    lua_callk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, finishMethod);
    return lua_gettop(lua);
}

/// Pushes a node's script's table and what that has under a key, or gives false.
bool pushScriptField(lua_State* lua, NodeId id, std::string_view key)
{
    if (!pushInstance(lua, id))
        return false;
    pushString(lua, key);
    return lua_gettable(lua, -2) != LUA_TNIL;
}

int readNodeKey(lua_State* lua)
{
    const std::string_view key = checkText(lua, 2);
    charge(lua, 40);
    // A removed node keeps its calls, so that exists() can be asked.
    if (const Call* call = callNamed(nodeCalls(), key))
        pushBuiltIn(lua, *call);
    else if (const Node& node = checkNode(lua, 1); !pushMember(lua, node, key))
        refuseKey(lua, node, key);
    return 1;
}

int writeNodeKey(lua_State* lua)
{
    setMember(lua, checkNode(lua, 1), checkText(lua, 2), 3);
    return 0;
}

int nodeText(lua_State* lua)
{
    const Scene& scene = World::of(lua).scene();
    const NodeId id = *toNode(lua, 1);
    if (!scene.contains(id)) {
        lua_pushliteral(lua, "(removed node)");
        return 1;
    }
    pushString(lua, scene.node(id).name);
    for (NodeId at = id; (at = scene.node(at).parent) != NodeId::Root;) {
        charge(lua, 30);
        lua_pushfstring(lua, "%s/%s", scene.node(at).name.c_str(), lua_tostring(lua, -1));
        lua_remove(lua, -2);
    }
    return 1;
}

} // namespace

void openNodes(lua_State* lua)
{
    constexpr std::array<luaL_Reg, 4> operators{
        {{"__index", readNodeKey}, {"__newindex", writeNodeKey}, {"__tostring", nodeText}, {}}};
    lua_newtable(lua);
    luaL_setfuncs(lua, operators.data(), 0);
    for (const char* key : {"__name", "__metatable"}) {
        lua_pushliteral(lua, "node");
        lua_setfield(lua, -2, key);
    }
    World::of(lua).nodeMetatable = luaL_ref(lua, LUA_REGISTRYINDEX);
}

void pushNode(lua_State* lua, NodeId id)
{
    World& world = World::of(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, world.nodeValues);
    if (lua_rawgeti(lua, -1, static_cast<lua_Integer>(id)) == LUA_TNIL && id != NodeId::Root) {
        lua_pop(lua, 1);
        void* const memory = lua_newuserdatauv(lua, sizeof(NodeValue), 1);
        new (memory) NodeValue{{Object::Kind::Node, world.lastSerial()}, id};
        lua_newtable(lua);
        lua_setiuservalue(lua, -2, 1);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, world.nodeMetatable);
        lua_setmetatable(lua, -2);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, static_cast<lua_Integer>(id));
    }
    lua_remove(lua, -2);
}

std::optional<NodeId> toNode(lua_State* lua, int index)
{
    const void* const memory = lua_touserdata(lua, index);
    if (memory == nullptr || static_cast<const Object*>(memory)->kind != Object::Kind::Node)
        return std::nullopt;
    return static_cast<const NodeValue*>(memory)->id;
}

const Node& checkNode(lua_State* lua, int index)
{
    const Scene& scene = World::of(lua).scene();
    const std::optional<NodeId> id = toNode(lua, index);
    if (!id)
        raiseError(lua, {CAMBER_TR("Script", "Expected a node, but got %1."), kindOf(lua, index)});
    if (!scene.contains(*id))
        raiseError(lua, {CAMBER_TR("Script", "That node has been removed from the scene.")});
    return scene.node(*id);
}

std::string_view kindOf(lua_State* lua, int index)
{
    if (lua_isuserdata(lua, index) == 0)
        return lua_isnone(lua, index) ? "nil" : luaL_typename(lua, index);
    Vec3 value;
    return toNode(lua, index) ? "node" : toVector(lua, index, value) == 2 ? "Vec2" : "Vec3";
}

bool pushInstance(lua_State* lua, NodeId id)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, World::of(lua).instances);
    const bool found = lua_rawgeti(lua, -1, static_cast<lua_Integer>(id)) == LUA_TTABLE;
    lua_remove(lua, -2);
    return found;
}

std::string_view firstParameter(lua_State* lua, int function)
{
    lua_pushvalue(lua, function);
    const char* const name = lua_getlocal(lua, nullptr, 1);
    lua_pop(lua, 1);
    return name != nullptr ? name : "";
}

bool pushMember(lua_State* lua, const Node& node, std::string_view key)
{
    if (const Property* property = propertyNamed(node, key)) {
        pushProperty(lua, node, *property);
    } else if (key == "global_position") {
        pushVectorOf(lua, node, "global_position",
                     World::of(lua).toWorld(lua, node.id).translation(), node.dimension());
    } else if (key == "name" || key == "type") {
        pushString(lua, key == "name" ? std::string_view(node.name) : typeName(node));
    } else if (key == "velocity" && node.as<Body>()) {
        pushVectorOf(lua, node, "velocity", node.as<Body>()->velocity, node.dimension());
    } else if (const Call* own = callNamed(callsOfKind(node), key)) {
        pushBuiltIn(lua, *own);
    } else if (const Call* common = callNamed(nodeCalls(), key)) {
        pushBuiltIn(lua, *common);
    } else if (!pushScriptField(lua, node.id, key)) {
        return false;
    } else if (lua_isfunction(lua, -1)) {
        lua_pushvalue(lua, 1);
        lua_insert(lua, -3);
        lua_pushcclosure(lua, callMethod, 3);
    }
    return true;
}

void setMember(lua_State* lua, const Node& node, std::string_view key, int index)
{
    World& world = World::of(lua);
    world.charge(lua, 60);
    if (const Property* property = propertyNamed(node, key)) {
        setProperty(lua, node, *property, index);
    } else if (key == "global_position") {
        const Vec3 place = checkVector(lua, index, node.dimension());
        world.toWorld(lua, node.id);
        const Vec3 local = world.stage.parentToWorld(node.id).inverse() * place;
        // Under a parent that is scaled flat, no position leads there.
        if (local.allFinite()) {
            pushVector(lua, local, node.dimension());
            setProperty(lua, node, checkProperty(lua, node, "position"), lua_gettop(lua));
        }
    } else if (key == "name" || key == "type" || (key == "velocity" && node.as<Body>())
               || callNamed(nodeCalls(), key) || callNamed(callsOfKind(node), key)) {
        world.raise(lua, {CAMBER_TR("Script", "\"%1\" of the %2 \"%3\" can be read but not set."),
                          key, typeName(node), node.name});
    } else if (pushScriptField(lua, node.id, key)) {
        pushString(lua, key);
        lua_pushvalue(lua, index);
        lua_settable(lua, -4);
    } else {
        refuseKey(lua, node, key);
    }
}

} // namespace camber::script
