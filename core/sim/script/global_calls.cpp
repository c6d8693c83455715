#include "core/base/input_limits.h"
#include "core/sim/script/world.h"
#include "core/sim/stage/tweens.h"

#include <algorithm>

namespace camber::script {
namespace {

/// Lets `Tween:to(...)` stand for `Tween.to(...)`. The running closure's upvalue is its table.
void dropOwnTable(lua_State* lua)
{
    if (lua_rawequal(lua, 1, lua_upvalueindex(1)) != 0)
        lua_remove(lua, 1);
}

int stopTween(lua_State* lua)
{
    World& world = World::of(lua);
    world.charge(lua, 20 + world.tweens.count() / 8);
    world.tweens.stop(lua_tointeger(lua, lua_upvalueindex(1)));
    return 0;
}

int isTweenRunning(lua_State* lua)
{
    World& world = World::of(lua);
    world.charge(lua, 20 + world.tweens.count() / 8);
    lua_pushboolean(lua, world.tweens.running(lua_tointeger(lua, lua_upvalueindex(1))) ? 1 : 0);
    return 1;
}

int tweenTo(lua_State* lua)
{
    dropOwnTable(lua);
    lua_settop(lua, 5);
    World& world = World::of(lua);
    world.charge(lua, 200 + world.tweens.count() / 8);
    const Node& node = checkNode(lua, 1);
    std::string_view key = checkText(lua, 2);
    if (key == "global_position") {
        key = "position";
        const Vec3 place = checkVector(lua, 3, node.dimension());
        world.toWorld(lua, node.id);
        pushVector(lua, world.stage.parentToWorld(node.id).inverse() * place, node.dimension());
        lua_replace(lua, 3);
    }
    const Property& property = checkProperty(lua, node, key);
    const Value to = checkValue(lua, 3, property);
    const double seconds = checkFinite(lua, 4);
    const std::string_view easingName = lua_isnil(lua, 5) ? "linear" : checkText(lua, 5);
    const std::optional<Easing> easing = easingFromName(easingName);
    if (!easing) {
        world.raise(lua, {CAMBER_TR("Script", "There is no easing \"%1\". There are \"linear\", "
                                              "\"in_quad\", \"in_out_sine\" and their like."),
                          excerptOf(easingName)});
    }
    if (property.check(node, to))
        world.chargeChange(lua, node, property, to);
    const Result<std::int64_t> tween = world.tweens.start(node.id, property, to, seconds, *easing);
    if (!tween)
        world.raise(lua, tween.error().message);
    constexpr std::array<luaL_Reg, 3> calls{
        {{"stop", stopTween}, {"is_running", isTweenRunning}, {}}};
    lua_createtable(lua, 0, 2);
    lua_pushinteger(lua, *tween);
    luaL_setfuncs(lua, calls.data(), 1);
    return 1;
}

int inputPressed(lua_State* lua)
{
    dropOwnTable(lua);
    charge(lua, 20);
    const std::string_view key = checkText(lua, 1);
    if (!Input::keyIndex(key)) {
        raiseError(lua,
                   {CAMBER_TR("Script", "There is no key \"%1\". There are the letters, the "
                                        "digits, and %2."),
                    excerptOf(key), "space, shift, ctrl, alt, enter, tab, left, right, up, down"});
    }
    lua_pushboolean(lua, World::of(lua).input.pressed(key) ? 1 : 0);
    return 1;
}

/// What samplePath() gives, without its allocations.
int sampleListedPath(lua_State* lua)
{
    World& world = World::of(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    const bool closed = lua_toboolean(lua, 2) != 0;
    const bool smooth = lua_isnoneornil(lua, 3) || lua_toboolean(lua, 3) != 0;
    const lua_Integer steps = std::clamp<lua_Integer>(luaL_optinteger(lua, 4, 8), 1, 10'000'000);
    const auto count =
        static_cast<lua_Integer>(std::min<lua_Unsigned>(lua_rawlen(lua, 1), 1 << 24));
    world.charge(lua, 100 + count * (60 + 30 * steps));

    // Reading a point may run a script's __index, and so this function again. Read them all first.
    int dimension = 0;
    lua_settop(lua, 1);
    lua_createtable(lua, static_cast<int>(count), 0);
    for (lua_Integer i = 1; i <= count; ++i) {
        lua_rawgeti(lua, 1, i);
        if (Vec3 first; i == 1)
            dimension = toVector(lua, 3, first) == 2 ? 2 : 3;
        pushVector(lua, checkVector(lua, 3, dimension), dimension);
        lua_rawseti(lua, 2, i);
        lua_pop(lua, 1);
    }
    Curve3D& curve = world.sampled;
    curve.clearPoints();
    curve.setClosed(closed);
    for (lua_Integer i = 1; i <= count; ++i) {
        CurvePoint3D point;
        lua_rawgeti(lua, 2, i);
        toVector(lua, 3, point.position);
        lua_pop(lua, 1);
        if (!curve.addPoint(point)) {
            world.raise(
                lua, {CAMBER_TR("Script", "Coordinates must lie within ±%1."), limits::coordinate});
        }
    }
    for (int i = 0; i < curve.pointCount(); ++i)
        curve.setPointSmooth(i);

    lua_newtable(lua);
    lua_Integer made = 0;
    const auto add = [&](const Vec3& position) {
        world.charge(lua, 0);
        pushVector(lua, position, dimension);
        lua_rawseti(lua, 3, ++made);
    };
    for (int segment = 0; segment < curve.segmentCount(); ++segment) {
        const Vec3& from = curve.point(segment).position;
        const Vec3& to = curve.point((segment + 1) % curve.pointCount()).position;
        for (lua_Integer step = 0; step < steps; ++step) {
            const double t = double(step) / double(steps);
            add(smooth ? curve.sample(segment, t) : Vec3(from + (to - from) * t));
        }
    }
    if (count > 0)
        add(curve.point(closed ? 0 : curve.pointCount() - 1).position);
    return 1;
}

int findShortestWay(lua_State* lua)
{
    World& world = World::of(lua);
    Vec3 from;
    const int dimension = toVector(lua, 1, from) == 2 ? 2 : 3;
    from = checkVector(lua, 1, dimension);
    const Vec3 to = checkVector(lua, 2, dimension);
    world.settle(lua);
    const Network& network = world.stage.network();
    world.charge(lua, 2000 + 10 * std::int64_t{network.stepCount()}
                          + 10 * std::int64_t{world.scene().nodeCount()});
    const std::optional<Way> way = network.shortest(from, to, dimension);
    if (!way) {
        lua_pushnil(lua);
        return 1;
    }
    const auto setNumber = [&](const char* key, double number) {
        lua_pushnumber(lua, number);
        lua_setfield(lua, -2, key);
    };
    lua_newtable(lua);
    setNumber("length", way->length);
    lua_newtable(lua);
    for (lua_Integer index = 0; const Leg& leg : way->legs) {
        lua_newtable(lua);
        pushNode(lua, leg.path);
        lua_setfield(lua, -2, "node");
        setNumber("from", leg.from);
        setNumber("to", leg.to);
        lua_rawseti(lua, -2, ++index);
    }
    lua_setfield(lua, -2, "legs");
    return 1;
}

constexpr std::array globalTable{
    Call{"Tween.to", tweenTo,
         "node Node; property string; value number|Vec2|Vec3|string; seconds number; "
         "easing? Easing",
         "Tween", "Takes a number, a vector or a colour to a value, replacing any tween of it."},
    Call{"Input.pressed", inputPressed, "key string", "boolean",
         "Whether a key is down: a letter, a digit, space, shift, ctrl, alt, enter, tab, left, "
         "right, up or down."},
    Call{"find_route", findShortestWay, "from Vec2|Vec3; to Vec2|Vec3", "Route?",
         "The shortest way along linked paths, between the places on them that are nearest to two "
         "in the world."},
    Call{"sample_path", sampleListedPath,
         "points Vec2[]|Vec3[]; closed? boolean; smooth? boolean; steps? integer", "Vec2[]|Vec3[]",
         "A polyline through points, with `steps` pieces between neighbours: the curve of a "
         "waypoint path."},
};

} // namespace

std::span<const Call> globalCalls()
{
    return globalTable;
}

void openGlobals(lua_State* lua)
{
    for (const Call& call : globalTable) {
        const std::string_view name = call.name;
        const std::size_t dot = name.find('.');
        lua_pushglobaltable(lua);
        if (dot != std::string_view::npos)
            luaL_getsubtable(lua, -1, std::string(name.substr(0, dot)).c_str());
        lua_pushvalue(lua, -1);
        lua_pushcclosure(lua, call.function, 1);
        lua_setfield(lua, -2, call.name + (dot + 1));
    }
}

} // namespace camber::script
