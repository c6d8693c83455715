// Properties to and from Lua values.
#include "core/base/ascii.h"
#include "core/scene/nodes/node_types.h"
#include "core/sim/script/world.h"

#include <algorithm>

namespace camber::script {
namespace {

/// Whether one is the other but for letter case, underscores and a slip of one letter.
bool looksLike(std::string_view typed, std::string_view key)
{
    const auto plain = [](std::string_view text) {
        std::string letters = lowerAscii(text);
        std::erase(letters, '_');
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

/// Where a follower is on its path is not kept in its node.
Value shownValue(lua_State* lua, const Node& node, const Property& property)
{
    World& world = World::of(lua);
    if (isProgress(property))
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

std::string_view checkChoice(lua_State* lua, int index, const Property& property)
{
    if (property.key == "endMode" && lua_isboolean(lua, index))
        return lua_toboolean(lua, index) != 0 ? "Loop" : "Stop";
    const std::string_view given = pushText(lua, index);
    for (const std::string_view choice : property.choices) {
        if (equalButForCase(choice, given))
            return choice;
    }
    std::string choices;
    for (const std::string_view choice : property.choices)
        choices.append(choices.empty() ? "\"" : ", \"").append(choice).append("\"");
    raiseError(lua, {CAMBER_TR("Script", "\"%1\" must be one of %2, not %3."), property.key,
                     choices, excerptOf(given)});
}

} // namespace

const Property* propertyNamed(const Node& node, std::string_view key)
{
    if (node.type == NodeType::PathFollow2D)
        key = key == "rotate" ? "rotates" : key == "loop" ? "endMode" : key;
    return findProperty(node, key);
}

void refuseKey(lua_State* lua, const Node& node, std::string_view key)
{
    charge(lua, 2000);
    const std::string typed = excerptOf(key);
    std::string_view meant = looksLike(typed, "global_position") ? "global_position" : "";
    std::string keys;
    for (const Property& property : typeInfo(node).properties) {
        keys.append(keys.empty() ? "" : ", ").append(property.key);
        meant = meant.empty() && looksLike(typed, property.key) ? property.key : meant;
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

void pushVectorOf(lua_State* lua, const Node& node, std::string_view key, const Vec3& value,
                  int dimension)
{
    Vector& vector = pushVector(lua, value, dimension);
    if (lua_Debug frame; lua_getstack(lua, 1, &frame) != 0 && lua_getinfo(lua, "l", &frame) != 0) {
        vector.node = node.id;
        vector.key = key;
        vector.line = frame.currentline;
    }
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
        pushVectorOf(lua, node, property.key, {pair->x(), pair->y(), 0}, 2);
    else if (const auto* triple = std::get_if<Vec3>(&value))
        pushVectorOf(lua, node, property.key, *triple, 3);
    else if (const auto* color = std::get_if<Color>(&value))
        pushString(lua, colorName(*color));
    else
        pushString(lua, std::get<std::string>(value));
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
    case PropertyType::Text:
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

} // namespace camber::script
