// A node as a Lua value: its properties, its calls and what its script holds, all by key.
#include "core/scene/node_types.h"
#include "core/sim/script/world.h"

#include <algorithm>

namespace camber::script {
namespace {

struct NodeValue {
    Object object;
    NodeId id;
};

char lowered(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

const Property* propertyNamed(const Node& node, std::string_view key)
{
    if (node.type == NodeType::PathFollow2D)
        key = key == "rotate" ? "rotates" : key == "loop" ? "endMode" : key;
    return findProperty(node, key);
}

const Call* callNamed(std::span<const Call> calls, std::string_view key)
{
    const auto found = std::ranges::find(calls, key, &Call::name);
    return found != calls.end() ? &*found : nullptr;
}

/// Whether one is the other but for letter case, underscores and a slip of one letter.
bool looksLike(std::string_view typed, std::string_view key)
{
    const auto plain = [](std::string_view text) {
        std::string letters;
        for (const char c : text) {
            if (c != '_')
                letters += lowered(c);
        }
        return letters;
    };
    const std::string a = plain(typed);
    const std::string b = plain(key);
    const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
    const auto end = std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first
                     - a.rbegin();
    const auto differing = std::max(std::ssize(a), std::ssize(b)) - start - end;
    return differing <= 1 || (differing == 2 && std::ranges::is_permutation(a, b));
}

[[noreturn]] void refuseKey(lua_State* lua, const Node& node, std::string_view key)
{
    charge(lua, 2000);
    const std::string typed = excerptOf(key);
    std::string_view meant = looksLike(typed, "global_position") ? "global_position" : "";
    std::string keys;
    for (const Property& property : typeInfo(node).properties) {
        keys.append(keys.empty() ? "" : ", ").append(property.key);
        meant = looksLike(typed, property.key) ? property.key : meant;
    }
    for (const std::span<const Call> calls : {nodeCalls(), callsOfKind(node)}) {
        for (const Call& call : calls)
            meant = looksLike(typed, call.name) ? call.name : meant;
    }
    if (!meant.empty() && meant != key) {
        raiseError(lua, {CAMBER_TR("Script", "The %1 \"%2\" has no \"%3\". Did you mean \"%4\"?"),
                         typeName(node), node.name, typed, meant});
    }
    raiseError(lua, {CAMBER_TR("Script", "The %1 \"%2\" has no \"%3\". Its properties are: %4."),
                     typeName(node), node.name, typed, keys});
}

/// `key` must be a literal or a property's, which end in a zero and last.
void pushVectorOf(lua_State* lua, const Node& node, const char* key, const Vec3& value,
                  int dimension)
{
    Vector& vector = pushVector(lua, value, dimension);
    if (lua_Debug frame; lua_getstack(lua, 1, &frame) != 0 && lua_getinfo(lua, "l", &frame) != 0) {
        vector.node = node.id;
        vector.key = key;
        vector.line = frame.currentline;
    }
}

/// Where a follower is on its path is not kept in its node.
Value shownValue(lua_State* lua, const Node& node, const Property& property)
{
    World& world = World::of(lua);
    if (property.ofPathLength || property.key == "progress")
        world.settle(lua);
    if ((property.key != "position" && property.key != "rotation")
        || !world.scene().followsPath(node.id))
        return world.stage.get(node.id, property);
    const Transform local = world.toWorld(lua, node.parent).inverse() * world.toWorld(lua, node.id);
    if (!local.matrix().allFinite())
        return property.get(node);
    Node placed;
    placed.type = node.type;
    placed.setTransform(local);
    return property.get(placed);
}

void pushProperty(lua_State* lua, const Node& node, const Property& property)
{
    // These three could be too long to be copied without allocating.
    if (property.type() == PropertyType::Choice) {
        const double choice = std::get<double>(property.access.get(node));
        pushString(lua, property.choices[static_cast<std::size_t>(choice)]);
        return;
    }
    if (property.key == "script" || (property.key == "lookAt" && node.as<Follower>())) {
        pushString(lua, property.key == "script" ? node.script : node.as<Follower>()->lookAt);
        return;
    }
    const Value value = shownValue(lua, node, property);
    if (const auto* flag = std::get_if<bool>(&value))
        lua_pushboolean(lua, *flag ? 1 : 0);
    else if (property.type() == PropertyType::Integer)
        lua_pushinteger(lua, static_cast<lua_Integer>(std::get<double>(value)));
    else if (const auto* number = std::get_if<double>(&value))
        lua_pushnumber(lua, *number);
    else if (const auto* pair = std::get_if<Vec2>(&value))
        pushVectorOf(lua, node, property.key.data(), {pair->x(), pair->y(), 0}, 2);
    else if (const auto* triple = std::get_if<Vec3>(&value))
        pushVectorOf(lua, node, property.key.data(), *triple, 3);
    else if (const auto* color = std::get_if<Color>(&value))
        pushString(lua, colorName(*color));
    else
        pushString(lua, std::get<std::string>(value));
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

std::string_view checkChoice(lua_State* lua, int index, const Property& property)
{
    if (property.key == "endMode" && lua_isboolean(lua, index))
        return lua_toboolean(lua, index) != 0 ? "Loop" : "Stop";
    const std::string_view given = pushText(lua, index);
    for (const std::string_view choice : property.choices) {
        if (std::ranges::equal(choice, given, {}, lowered, lowered))
            return choice;
    }
    std::string choices;
    for (const std::string_view choice : property.choices)
        choices.append(choices.empty() ? "\"" : ", \"").append(choice).append("\"");
    raiseError(lua, {CAMBER_TR("Script", "\"%1\" must be one of %2, not %3."), property.key,
                     choices, excerptOf(given)});
}

void setProperty(lua_State* lua, const Node& node, const Property& property, int index)
{
    World& world = World::of(lua);
    if (property.type() == PropertyType::Choice) {
        const double now = std::get<double>(property.access.get(node));
        if (checkChoice(lua, index, property) == property.choices[static_cast<std::size_t>(now)])
            return;
    }
    const Value value = checkValue(lua, index, property);
    Result<> done = property.check(node, value);
    if (done) {
        if (property.ofPathLength || property.get(node) != value)
            world.chargeChange(lua, node, property, value);
        done = world.stage.set(node.id, property, value);
    }
    if (!done)
        world.raise(lua, done.error().message);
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

const Property& checkProperty(lua_State* lua, const Node& node, std::string_view key)
{
    const Property* const property = propertyNamed(node, key);
    if (property == nullptr)
        refuseKey(lua, node, key);
    return *property;
}

Value checkValue(lua_State* lua, int index, const Property& property)
{
    const int type = lua_type(lua, index);
    Vec3 vector;
    Text wanted;
    switch (property.type()) {
    case PropertyType::Bool:
        if (type == LUA_TBOOLEAN)
            return lua_toboolean(lua, index) != 0;
        wanted = CAMBER_TR("Script", "\"%1\" must be true or false, not %2.");
        break;
    case PropertyType::Integer:
    case PropertyType::Number:
        if (type == LUA_TNUMBER)
            return lua_tonumber(lua, index);
        wanted = CAMBER_TR("Script", "\"%1\" must be a number, not %2.");
        break;
    case PropertyType::Choice:
        return std::string(checkChoice(lua, index, property));
    case PropertyType::File:
    case PropertyType::NodePath:
        if (type == LUA_TNIL)
            return std::string();
        if (type == LUA_TSTRING || toNode(lua, index)) {
            const std::string_view text = pushText(lua, index);
            charge(lua, std::ssize(text));
            return std::string(text);
        }
        wanted = CAMBER_TR("Script", "\"%1\" must be a name, not %2.");
        break;
    case PropertyType::Vector2:
        if (toVector(lua, index, vector) == 2)
            return Vec2(vector.head<2>());
        wanted = CAMBER_TR("Script", "\"%1\" must be a Vec2, not %2.");
        break;
    case PropertyType::Vector3:
        if (toVector(lua, index, vector) == 3)
            return vector;
        wanted = CAMBER_TR("Script", "\"%1\" must be a Vec3, not %2.");
        break;
    case PropertyType::Color:
        if (type == LUA_TSTRING) {
            if (const auto color = colorFromName(checkText(lua, index).substr(0, 10)))
                return *color;
        }
        wanted = CAMBER_TR("Script", "\"%1\" must be a colour such as \"#61a6fa\", not %2.");
    }
    const std::string given = type == LUA_TNONE ? "nil" : excerptOf(pushText(lua, index));
    raiseError(lua, {wanted, property.key, type == LUA_TSTRING ? '"' + given + '"' : given});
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
