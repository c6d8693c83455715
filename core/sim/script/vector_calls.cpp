#include "core/sim/script/world.h"

#include <cmath>

namespace camber::script {
namespace {

/// The vectors that a method is called with.
struct Operands {
    Operands(lua_State* lua, int count) : thread(lua)
    {
        charge(lua, 10);
        a = operandAt(lua, 1, dimension);
        b = count > 1 ? operandAt(lua, 2, dimension) : Vec3::Zero();
    }

    [[nodiscard]] int give(double number) const
    {
        lua_pushnumber(thread, number);
        return 1;
    }
    [[nodiscard]] int giveVector(const Vec3& value) const
    {
        pushVector(thread, value, dimension);
        return 1;
    }

    lua_State* thread;
    int dimension = 0;
    Vec3 a;
    Vec3 b;
};

Vec3 unitOrZero(const Vec3& vector)
{
    const double length = vector.norm();
    return length > 0 ? Vec3(vector / length) : Vec3::Zero();
}

int crossProduct(lua_State* lua)
{
    const Operands in(lua, 2);
    return in.dimension == 2 ? in.give(in.a.cross(in.b).z()) : in.giveVector(in.a.cross(in.b));
}

int angleBetween(lua_State* lua)
{
    const Operands in(lua, 2);
    const Vec3 normal = in.a.cross(in.b);
    return in.give(std::atan2(in.dimension == 2 ? normal.z() : normal.norm(), in.a.dot(in.b)));
}

int rotatedVector(lua_State* lua)
{
    Operands in(lua, 1);
    const Vec3 axis = in.dimension == 2 ? Vec3::UnitZ() : unitOrZero(checkVector(lua, 2, 3));
    const double angle = checkFinite(lua, in.dimension);
    const Vec3 along = axis * axis.dot(in.a);
    return in.giveVector(along + (in.a - along) * std::cos(angle)
                         + axis.cross(in.a) * std::sin(angle));
}

Vec3 limited(const Vec3& vector, double length)
{
    return vector.norm() > length ? Vec3(unitOrZero(vector) * length) : vector;
}

int unpackVector(lua_State* lua)
{
    const Operands in(lua, 1);
    for (int i = 0; i < in.dimension; ++i)
        lua_pushnumber(lua, in.a[i]);
    return in.dimension;
}

// clang-format off
constexpr std::array vectorTable{
    Call{"length", [](lua_State* lua) { const Operands in(lua, 1); return in.give(in.a.norm()); },
         "", "number", "Its length."},
    Call{"length_squared",
         [](lua_State* lua) { const Operands in(lua, 1); return in.give(in.a.squaredNorm()); },
         "", "number", "The square of its length."},
    Call{"normalized",
         [](lua_State* lua) { const Operands in(lua, 1); return in.giveVector(unitOrZero(in.a)); },
         "", "Vec$", "The same direction with a length of 1. Zero stays zero."},
    Call{"dot", [](lua_State* lua) { const Operands in(lua, 2); return in.give(in.a.dot(in.b)); },
         "other Vec$", "number", "The dot product."},
    Call{"cross", crossProduct, "other Vec2", "number", "The z of the cross product.", 2},
    Call{"cross", crossProduct, "other Vec3", "Vec3", "The cross product.", 3},
    Call{"distance_to",
         [](lua_State* lua) { const Operands in(lua, 2); return in.give((in.b - in.a).norm()); },
         "other Vec$", "number", "The distance between two points."},
    Call{"direction_to", [](lua_State* lua) {
             const Operands in(lua, 2);
             return in.giveVector(unitOrZero(in.b - in.a));
         }, "other Vec$", "Vec$", "The unit vector from this point towards another."},
    Call{"lerp", [](lua_State* lua) {
             const Operands in(lua, 2);
             const double part = luaL_checknumber(lua, 3);
             return in.giveVector(in.a * (1 - part) + in.b * part);
         }, "other Vec$; part number", "Vec$", "Part of the way to another vector, from 0 to 1."},
    Call{"move_toward", [](lua_State* lua) {
             const Operands in(lua, 2);
             const double step = luaL_checknumber(lua, 3);
             const Vec3 gap = in.b - in.a;
             return in.giveVector(gap.norm() <= step ? in.b : Vec3(in.a + unitOrZero(gap) * step));
         }, "other Vec$; distance number", "Vec$", "Nearer to another point, and never past it."},
    Call{"limit_length", [](lua_State* lua) {
             const Operands in(lua, 1);
             return in.giveVector(limited(in.a, luaL_optnumber(lua, 2, 1)));
         }, "length? number", "Vec$", "Shortened to a length, 1 by default, if it is longer."},
    Call{"angle", [](lua_State* lua) {
             const Operands in(lua, 1);
             return lua_gettop(lua) > 1 ? angleBetween(lua) : in.give(std::atan2(in.a.y(), in.a.x()));
         }, "", "number", "The angle from +X towards +Y, in radians.", 2},
    Call{"angle", angleBetween, "other Vec3", "number", "The same as angle_to.", 3},
    Call{"angle_to", angleBetween, "other Vec$", "number",
         "The angle to another vector, in radians. In 2D it has a sign."},
    Call{"rotated", rotatedVector, "angle number", "Vec2", "Turned from +X towards +Y.", 2},
    Call{"rotated", rotatedVector, "axis Vec3; angle number", "Vec3",
         "Turned right-handed about an axis.", 3},
    Call{"copy", [](lua_State* lua) { const Operands in(lua, 1); return in.giveVector(in.a); },
         "", "Vec$", "Another vector with the same numbers."},
    Call{"unpack", unpackVector, "", "number x; number y", "Its numbers.", 2},
    Call{"unpack", unpackVector, "", "number x; number y; number z", "Its numbers.", 3},
};
// clang-format on

} // namespace

std::span<const Call> vectorCalls()
{
    return vectorTable;
}

} // namespace camber::script
