#include "core/sim/script/world.h"

#include "core/base/json.h"

#include <algorithm>

namespace camber::script {
namespace {

constexpr int mostSamples = 2'000'000;
constexpr std::int64_t sampleCost = 8;

int newRegistryTable(lua_State* lua)
{
    lua_newtable(lua);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

void pushJson(lua_State* lua, JsonValue json)
{
    charge(lua, 40);
    luaL_checkstack(lua, 4, nullptr);
    switch (json.kind()) {
    case JsonValue::Kind::Null:
        lua_pushnil(lua);
        break;
    case JsonValue::Kind::Bool:
        lua_pushboolean(lua, json.boolean() ? 1 : 0);
        break;
    case JsonValue::Kind::Number:
        // Lua keeps 3 an integer and 3.0 a float.
        if (lua_stringtonumber(lua, json.text().c_str()) == 0)
            lua_pushnumber(lua, json.number());
        break;
    case JsonValue::Kind::String:
        pushString(lua, json.string());
        break;
    case JsonValue::Kind::Array:
    case JsonValue::Kind::Object:
        lua_newtable(lua);
        lua_Integer index = 0;
        for (const JsonValue item : json) {
            const bool isKey = json.kind() == JsonValue::Kind::Object;
            if (isKey)
                pushJson(lua, item);
            else
                lua_pushinteger(lua, ++index);
            pushJson(lua, isKey ? item.value() : item);
            lua_rawset(lua, -3);
        }
    }
}

/// Replaces the value on top of the stack by a deep copy.
void copyDeeply(lua_State* lua)
{
    if (!lua_istable(lua, -1))
        return;
    luaL_checkstack(lua, 12, nullptr);
    const int source = lua_gettop(lua);
    const lua_Integer count = pushSortedKeys(lua, source);
    lua_newtable(lua);
    for (lua_Integer i = 1; i <= count; ++i) {
        lua_rawgeti(lua, source + 1, i);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, source);
        copyDeeply(lua);
        lua_rawset(lua, -3);
    }
    lua_replace(lua, source);
    lua_settop(lua, source);
}

} // namespace

World::World(Stage& running, Physics& bodies, Tweens& moving, const Input& keysDown)
    : stage(running), physics(bodies), tweens(moving), input(keysDown), m_cache(running.cache())
{
    lua_State* const lua = state();
    nodeValues = newRegistryTable(lua);
    instances = newRegistryTable(lua);
    markerData = newRegistryTable(lua);
    openVectors(lua);
    openNodes(lua);
    openGlobals(lua);
    lua_settop(lua, 0);
}

void World::chargeEdit(lua_State* lua, NodeId path, double samples)
{
    const Node& node = scene().node(path);
    if (samples > 0 && m_cache.baked(path).sampleCount() + samples > mostSamples) {
        raise(lua, {CAMBER_TR("Script", "\"%1\" would be too long for its bake interval. A script "
                                        "can make a path of up to %2 samples."),
                    node.name, mostSamples});
    }
    // A 2D path is baked twice.
    charge(lua, 100 + sampleCost * static_cast<std::int64_t>(samples) * (4 - node.dimension()));
    if (std::ranges::find(m_edited, path) == m_edited.end())
        m_edited.push_back(path);
}

void World::chargeChange(lua_State* lua, const Node& node, const Property& property,
                         const Value& to)
{
    const bool reshapes = (node.as<Body>() && property.key != "velocity") || node.as<Shape>();
    const bool moves = property.key == "position" || property.key == "rotation";
    charge(lua, (reshapes && !moves) || property.key == "scale" ? 400 : 30);
    if (isProgress(property)) {
        settle(lua);
    } else if (property.key == "position" && scene().isWaypoint(node.id)) {
        const Vec3* const place = std::get_if<Vec3>(&to);
        const BakedCurve3D& baked = m_cache.baked(node.parent);
        // A smooth path changes in four segments.
        const double around =
            4.0 * baked.sampleCount() / std::max(4, m_cache.curve(node.parent).segmentCount());
        const double further = place != nullptr ? (*place - node.position).norm() : 0;
        chargeEdit(lua, node.parent, around + 3 * further / baked.interval());
    } else if (node.as<Path>() && !moves && property.type() != PropertyType::Color
               && property.key != "scale" && property.key != "visible"
               && property.key != "editorVisibility" && property.key != "lineWidth") {
        const BakedCurve3D& baked = settle(lua).baked(node.id);
        chargeEdit(lua, node.id,
                   property.key == "bakeInterval" ? baked.length() / std::get<double>(to)
                                                  : baked.sampleCount());
    }
}

void World::chargeRebakes()
{
    // Whatever changed, a rebake goes through every point, and a speed plan through every sample.
    for (const NodeId path : m_edited) {
        if (!scene().contains(path) || !scene().node(path).as<Path>())
            continue;
        const Node& node = scene().node(path);
        const std::int64_t points = node.as<Path>()->curve.pointCount() + std::ssize(node.children);
        owe(200 + 12 * points * (4 - node.dimension())
            + m_cache.baked(path).sampleCount() / (node.children.empty() ? 16 : 1));
    }
    m_edited.clear();
}

const SceneCache& World::settle(lua_State* lua)
{
    chargeRebakes();
    charge(lua, 0);
    return stage.cache();
}

Transform World::toWorld(lua_State* lua, NodeId id)
{
    settle(lua);
    for (NodeId at = id; at != NodeId::Root; at = scene().node(at).parent)
        charge(lua, 40);
    return stage.toWorld(id);
}

void pushData(lua_State* lua, const std::string& json)
{
    if (json.empty()) {
        lua_pushnil(lua);
        return;
    }
    // Decoding allocates, so it is done once.
    lua_rawgeti(lua, LUA_REGISTRYINDEX, World::of(lua).markerData);
    pushString(lua, json);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pop(lua, 1);
        if (const auto document = JsonDocument::parse(json))
            pushJson(lua, (*document)->root());
        else
            lua_pushnil(lua);
        pushString(lua, json);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_remove(lua, -2);
    copyDeeply(lua);
}

} // namespace camber::script
