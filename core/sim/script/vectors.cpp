// Vec2 and Vec3. Both are a Vec3 here, so one function serves the two.
#include "core/sim/script/world.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace camber::script {
namespace {

constexpr std::array<const char*, 3> axisNames{"x", "y", "z"};

Vector* asVector(lua_State* lua, int index)
{
    void* const memory = lua_touserdata(lua, index);
    const bool isVector = memory && static_cast<Object*>(memory)->kind == Object::Kind::Vector;
    return isVector ? static_cast<Vector*>(memory) : nullptr;
}

double checkNumber(lua_State* lua, int index)
{
    if (lua_type(lua, index) != LUA_TNUMBER)
        raiseError(lua,
                   {CAMBER_TR("Script", "Expected a number, but got %1."), kindOf(lua, index)});
    return lua_tonumber(lua, index);
}

/// If it `Scales`, either operand may be a number.
template <class Operator, bool Scales = false>
int combineVectors(lua_State* lua)
{
    charge(lua, 10);
    int dimension = 0;
    const auto operand = [&](int index) -> Vec3 {
        if (Scales && lua_type(lua, index) == LUA_TNUMBER)
            return Vec3::Constant(lua_tonumber(lua, index));
        return operandAt(lua, index, dimension);
    };
    const Vec3 a = operand(1);
    const Vec3 b = operand(2);
    pushVector(lua, a.binaryExpr(b, Operator()), dimension);
    return 1;
}

int negateVector(lua_State* lua)
{
    const Vector& vector = *asVector(lua, 1);
    pushVector(lua, Vec3::Zero() - vector.value, vector.dimension);
    return 1;
}

int equalVectors(lua_State* lua)
{
    const Vector* a = asVector(lua, 1);
    const Vector* b = asVector(lua, 2);
    lua_pushboolean(lua, a && b && a->dimension == b->dimension && a->value == b->value ? 1 : 0);
    return 1;
}

int vectorText(lua_State* lua)
{
    const Vector& vector = *asVector(lua, 1);
    charge(lua, 250);
    for (int i = 0; i < vector.dimension; ++i) {
        lua_pushstring(lua, i == 0 ? "(" : ", ");
        const double number = vector.value[i];
        if (number == std::floor(number) && std::abs(number) < 1e15)
            lua_pushinteger(lua, static_cast<lua_Integer>(number));
        else
            lua_pushnumber(lua, number);
    }
    lua_pushliteral(lua, ")");
    lua_concat(lua, 2 * vector.dimension + 1);
    return 1;
}

int joinVectorText(lua_State* lua)
{
    pushText(lua, 1);
    pushText(lua, 2);
    lua_concat(lua, 2);
    return 1;
}

/// The axis that the key at index 2 names, or -1.
int axisOfKey(lua_State* lua, int dimension)
{
    lua_Integer axis = -1;
    if (lua_type(lua, 2) == LUA_TNUMBER)
        axis = std::max<lua_Integer>(lua_tointeger(lua, 2), 0) - 1;
    else if (lua_type(lua, 2) == LUA_TSTRING && lua_rawlen(lua, 2) == 1)
        axis = *lua_tostring(lua, 2) - 'x';
    return axis >= 0 && axis < dimension ? static_cast<int>(axis) : -1;
}

int readVectorKey(lua_State* lua)
{
    charge(lua, 6);
    const Vector& vector = *asVector(lua, 1);
    if (const int axis = axisOfKey(lua, vector.dimension); axis >= 0)
        lua_pushnumber(lua, vector.value[axis]);
    else
        lua_rawget(lua, lua_upvalueindex(1));
    return 1;
}

/// Whether the caller is running `node.key.x = value`: the vector at index 1 was read on this very
/// line, and no variable holds it.
bool standsForProperty(lua_State* lua, const Vector& vector)
{
    lua_Debug frame;
    if (vector.key.empty() || lua_getstack(lua, 1, &frame) == 0)
        return false;
    lua_getinfo(lua, "l", &frame);
    bool unnamed = frame.currentline == vector.line;
    for (int i = 1; unnamed; ++i) {
        const char* const name = lua_getlocal(lua, &frame, i);
        if (name == nullptr)
            break;
        unnamed = name[0] == '(' || lua_rawequal(lua, 1, -1) == 0;
        lua_pop(lua, 1);
    }
    return unnamed;
}

int writeVectorKey(lua_State* lua)
{
    charge(lua, 30);
    Vector& vector = *asVector(lua, 1);
    const int axis = axisOfKey(lua, vector.dimension);
    if (axis < 0) {
        raiseError(lua, {CAMBER_TR("Script", "A %1 has no \"%2\" to set."), kindOf(lua, 1),
                         excerptOf(pushText(lua, 2))});
    }
    const double number = checkNumber(lua, 3);
    vector.value[axis] = number;
    if (standsForProperty(lua, vector)) {
        // Read afresh, so that `node.scale.x, node.scale.y = 2, 3` sets both.
        const std::string_view key = vector.key;
        pushNode(lua, vector.node);
        lua_insert(lua, 1);
        const Node& node = checkNode(lua, 1);
        if (Vector* now = pushMember(lua, node, key) ? asVector(lua, -1) : nullptr) {
            now->value[axis] = number;
            setMember(lua, node, key, lua_gettop(lua));
        }
    }
    return 0;
}

/// Its upvalues are the dimension and the type's table.
int makeVector(lua_State* lua)
{
    charge(lua, 10);
    int dimension = static_cast<int>(lua_tointeger(lua, lua_upvalueindex(1)));
    const int first = lua_rawequal(lua, 1, lua_upvalueindex(2)) != 0 ? 2 : 1;
    Vec3 value = Vec3::Zero();
    if (lua_type(lua, first) >= LUA_TTABLE) {
        value = operandAt(lua, first, dimension);
    } else {
        for (int i = 0; i < dimension; ++i) {
            // A numeral will do, and what is left out is 0.
            const bool converts = lua_isnumber(lua, first + i) != 0 || lua_isnone(lua, first + i);
            value[i] = converts ? lua_tonumber(lua, first + i) : checkNumber(lua, first + i);
        }
    }
    pushVector(lua, value, dimension);
    return 1;
}

} // namespace

Vector& pushVector(lua_State* lua, const Vec3& value, int dimension)
{
    World& world = World::of(lua);
    void* const memory = lua_newuserdatauv(lua, sizeof(Vector), 0);
    auto* vector =
        new (memory) Vector{{Object::Kind::Vector, world.lastSerial()}, dimension, value};
    if (dimension == 2)
        vector->value.z() = 0;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, world.vectorMetatables[dimension - 2]);
    lua_setmetatable(lua, -2);
    return *vector;
}

int toVector(lua_State* lua, int index, Vec3& value)
{
    if (const Vector* vector = asVector(lua, index)) {
        value = vector->value;
        return vector->dimension;
    }
    if (!lua_istable(lua, index))
        return 0;
    charge(lua, 20);
    index = lua_absindex(lua, index);
    const lua_Unsigned listed = lua_rawlen(lua, index);
    value = Vec3::Zero();
    int count = 0;
    for (; count < 3; ++count) {
        const int type = listed > 0 ? lua_rawgeti(lua, index, count + 1)
                                    : lua_getfield(lua, index, axisNames[count]);
        value[count] = type == LUA_TNUMBER ? lua_tonumber(lua, -1) : 0;
        lua_pop(lua, 1);
        if (type != LUA_TNUMBER)
            break;
    }
    return count >= 2 && listed <= lua_Unsigned(count) ? count : 0;
}

Vec3 operandAt(lua_State* lua, int index, int& dimension)
{
    Vec3 value;
    const int found = toVector(lua, index, value);
    if (found == 0 || (dimension != 0 && found != dimension)) {
        raiseError(lua, {CAMBER_TR("Script", "Expected a %1, but got %2."),
                         dimension == 0   ? "Vec2 / Vec3"
                         : dimension == 2 ? "Vec2"
                                          : "Vec3",
                         kindOf(lua, index)});
    }
    dimension = found;
    return value;
}

Vec3 checkVector(lua_State* lua, int index, int dimension)
{
    const Vec3 value = operandAt(lua, index, dimension);
    if (!value.allFinite()) {
        raiseError(lua, {CAMBER_TR("Script", "Expected finite numbers, but got %1."),
                         excerptOf(pushText(lua, index))});
    }
    return value;
}

Vec3 takeVector(lua_State* lua, int& index, int dimension)
{
    if (lua_type(lua, index) != LUA_TNUMBER)
        return checkVector(lua, index++, dimension);
    Vec3 value = Vec3::Zero();
    for (int i = 0; i < dimension; ++i)
        value[i] = checkFinite(lua, index++);
    return value;
}

double checkFinite(lua_State* lua, int index)
{
    if (!std::isfinite(checkNumber(lua, index))) {
        raiseError(lua, {CAMBER_TR("Script", "Expected finite numbers, but got %1."),
                         pushText(lua, index)});
    }
    return lua_tonumber(lua, index);
}

void openVectors(lua_State* lua)
{
    for (const int dimension : {2, 3}) {
        lua_newtable(lua);
        const int type = lua_gettop(lua);
        for (const Call& call : vectorCalls()) {
            if (call.dimension == 0 || call.dimension == dimension) {
                lua_pushnil(lua);
                lua_pushcclosure(lua, call.function, 1);
                lua_setfield(lua, type, call.name);
            }
        }
        lua_newtable(lua);
        lua_pushinteger(lua, dimension);
        lua_pushvalue(lua, type);
        lua_pushcclosure(lua, makeVector, 2);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, type, "new");
        lua_setfield(lua, -2, "__call");
        lua_setmetatable(lua, type);

        constexpr std::array<luaL_Reg, 11> operators{
            {{"__add", combineVectors<std::plus<double>>},
             {"__sub", combineVectors<std::minus<double>>},
             {"__mul", combineVectors<std::multiplies<double>, true>},
             {"__div", combineVectors<std::divides<double>, true>},
             {"__unm", negateVector},
             {"__eq", equalVectors},
             {"__tostring", vectorText},
             {"__concat", joinVectorText},
             {"__index", readVectorKey},
             {"__newindex", writeVectorKey},
             {}}};
        const char* const name = dimension == 2 ? "Vec2" : "Vec3";
        lua_newtable(lua);
        lua_pushvalue(lua, type);
        luaL_setfuncs(lua, operators.data(), 1);
        for (const char* key : {"__name", "__metatable"}) {
            lua_pushstring(lua, name);
            lua_setfield(lua, -2, key);
        }
        World::of(lua).vectorMetatables[dimension - 2] = luaL_ref(lua, LUA_REGISTRYINDEX);
        lua_setglobal(lua, name);
    }
}

} // namespace camber::script
