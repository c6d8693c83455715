#include "core/base/input_limits.h"
#include "core/curve/editing/handles.h"
#include "core/scene/edits/path_edits.h"
#include "core/sim/script/world.h"

#include "core/scene/edits/rounded_corners.h"
#include <algorithm>
#include <array>
#include <numeric>

namespace camber::script {
namespace {

/// The path that a call is on.
struct CalledPath {
    explicit CalledPath(lua_State* lua)
        : thread(lua), world(World::of(lua)), node(checkNode(lua, 1)), dimension(node.dimension())
    {
    }

    [[nodiscard]] bool hasWaypoints() const { return node.type == NodeType::WaypointPath3D; }
    [[nodiscard]] const BakedCurve3D& baked() const { return world.settle(thread).baked(node.id); }
    [[nodiscard]] const Curve3D& curve() const
    {
        return hasWaypoints() ? world.settle(thread).curve(node.id) : node.as<Path>()->curve;
    }

    [[noreturn]] void refusePoint(lua_Integer number, lua_Integer count) const
    {
        world.stop(
            thread,
            {CAMBER_TR("Script", "\"%1\" has no point %2. Points count from 1, and it has %3 now."),
             node.name, number, count});
    }

    /// The point that argument 2 names, counted from 0.
    [[nodiscard]] int pointIndex() const
    {
        const lua_Integer number = luaL_checkinteger(thread, 2);
        const int count = curve().pointCount();
        if (number < 1 || number > count)
            refusePoint(number, count);
        return static_cast<int>(number) - 1;
    }

    /// Reads a position and any handles from the arguments into `point`.
    void readPoint(int index, CurvePoint3D& point) const
    {
        point.position = takeVector(thread, index, dimension);
        for (Vec3* handle : {&point.in, &point.out}) {
            if (lua_isnoneornil(thread, index)) {
                ++index;
                continue;
            }
            *handle = takeVector(thread, index, dimension);
            point.mode = HandleMode::Free;
        }
        for (const Vec3* vector : {&point.position, &point.in, &point.out}) {
            if (vector->cwiseAbs().maxCoeff() > limits::coordinate) {
                world.raise(thread, {CAMBER_TR("Script", "Coordinates must lie within ±%1."),
                                     limits::coordinate});
            }
        }
    }

    /// At most how many samples lie between a point and the one at `index`, if there is one.
    [[nodiscard]] double samplesTo(const CurvePoint3D& point, int index) const
    {
        if (index < 0)
            return 0;
        const CurvePoint3D& other = curve().point(index);
        const double handles =
            point.in.norm() + point.out.norm() + other.in.norm() + other.out.norm();
        return 1 + ((point.position - other.position).norm() + handles) / curve().bakeInterval();
    }

    [[nodiscard]] Path& edit(double samples) const
    {
        if (hasWaypoints()) {
            world.raise(thread, {CAMBER_TR("Script", "The points of \"%1\" are its children. A "
                                                     "script can move them, but not add or remove "
                                                     "any."),
                                 node.name});
        }
        world.chargeEdit(thread, node.id, samples);
        Path& path = world.stage.editPath(node.id);
        path.pointKeys.clear(); // Only saving needs them.
        return path;
    }

    /// Adding or removing a point moves markers and channel values. Markers need a copy of the
    /// curve.
    void chargeMarks() const
    {
        std::int64_t cost = 200 * std::ssize(curve().markers());
        if (cost > 0)
            cost += 4 * std::int64_t{curve().pointCount()};
        for (const Channel& channel : curve().channels())
            cost += std::ssize(channel.values);
        world.charge(thread, cost);
    }

    lua_State* thread;
    World& world;
    const Node& node;
    int dimension;
};

int pathLength(lua_State* lua)
{
    lua_pushnumber(lua, CalledPath(lua).baked().length());
    return 1;
}

int pathPointAt(lua_State* lua)
{
    const CalledPath path(lua);
    const double offset = checkFinite(lua, 2);
    const Transform toWorld = path.world.toWorld(lua, path.node.id);
    const BakedCurve3D& baked = path.baked();
    const Vec3 tangent =
        path.dimension == 2 && baked.length() == 0 ? Vec3::UnitX() : baked.sampleTangent(offset);
    pushVector(lua, toWorld * baked.sample(offset), path.dimension);
    pushVector(lua, (toWorld.linear() * tangent).normalized(), path.dimension);
    return 2;
}

int pathClosestOffset(lua_State* lua)
{
    const CalledPath path(lua);
    int next = 2;
    const Vec3 place = takeVector(lua, next, path.dimension);
    const Vec3 local = path.world.toWorld(lua, path.node.id).inverse() * place;
    const BakedCurve3D& baked = path.baked();
    // The index usually makes a search quick. From the middle of a circle it is a scan.
    if (lua_isnoneornil(lua, next)) {
        charge(lua, 100 + baked.sampleCount() / 4);
        lua_pushnumber(lua, baked.closestOffset(local));
        return 1;
    }
    const double hint = checkFinite(lua, next);
    const double window = luaL_optnumber(lua, next + 1, baked.length() / 10);
    const double part = window > 0 && baked.length() > 0 ? 2 * window / baked.length() : 0;
    charge(lua, 100 + static_cast<std::int64_t>(std::min(part, 1.0) * baked.sampleCount() / 4));
    lua_pushnumber(lua, baked.closestOffset(local, hint, window));
    return 1;
}

int pathPointCount(lua_State* lua)
{
    lua_pushinteger(lua, CalledPath(lua).curve().pointCount());
    return 1;
}

int pathGetPoint(lua_State* lua)
{
    const CalledPath path(lua);
    const CurvePoint3D point = path.curve().point(path.pointIndex());
    for (const Vec3& vector : {point.position, point.in, point.out})
        pushVector(lua, vector, path.dimension);
    return 3;
}

/// Without asking for the curve, which would bake it again for each waypoint of a loop.
void setWaypoint(const CalledPath& path)
{
    const Scene& scene = path.world.scene();
    lua_State* const lua = path.thread;
    const lua_Integer number = luaL_checkinteger(lua, 2);
    lua_Integer passed = 0;
    const auto waypoint = std::ranges::find_if(path.node.children, [&](NodeId child) {
        return scene.isWaypoint(child) && ++passed == number;
    });
    if (waypoint == path.node.children.end())
        path.refusePoint(number, passed);
    path.world.charge(lua, passed / 4);
    CurvePoint3D point;
    path.readPoint(3, point);
    pushVector(lua, point.position, scene.node(*waypoint).dimension());
    setMember(lua, scene.node(*waypoint), "position", lua_gettop(lua));
}

int pathSetPoint(lua_State* lua)
{
    const CalledPath path(lua);
    if (path.hasWaypoints()) {
        setWaypoint(path);
        return 0;
    }
    const int index = path.pointIndex();
    CurvePoint3D point = path.curve().point(index);
    path.readPoint(3, point);
    Curve3D& curve = path.edit(path.samplesTo(point, neighbourOf(path.curve(), index, Side::In))
                               + path.samplesTo(point, neighbourOf(path.curve(), index, Side::Out)))
                         .curve;
    curve.setPoint(index, point);
    refreshAutoAround(curve, index);
    return 0;
}

int pathAddPoint(lua_State* lua)
{
    const CalledPath path(lua);
    const int count = path.curve().pointCount();
    if (count >= limits::points / 5) {
        raiseError(lua, {CAMBER_TR("Script", "A script can make a path of up to %1 points."),
                         limits::points / 5});
    }
    CurvePoint3D point;
    if (count > 0)
        point = continuingFrom(path.curve().point(count - 1), point);
    path.readPoint(2, point);
    path.chargeMarks();
    Path& edited = path.edit(path.samplesTo(point, count - 1)
                             + path.samplesTo(point, count > 0 && path.curve().closed() ? 0 : -1));
    insertPoint(edited, count, point);
    lua_pushinteger(lua, count + 1);
    return 1;
}

int pathRemovePoint(lua_State* lua)
{
    const CalledPath path(lua);
    const int index = path.pointIndex();
    const int before = neighbourOf(path.curve(), index, Side::In);
    const int after = neighbourOf(path.curve(), index, Side::Out);
    path.chargeMarks();
    charge(lua, 2 * std::int64_t{path.curve().pointCount() - index});
    removePoints(path.edit(before < 0 ? 0 : path.samplesTo(path.curve().point(before), after)),
                 std::array{index});
    return 0;
}

int pathRoundCorners(lua_State* lua)
{
    const CalledPath path(lua);
    const double radius = checkFinite(lua, 2);
    const int count = path.curve().pointCount();
    if (count >= limits::points / 10) {
        raiseError(lua, {CAMBER_TR("Script", "A script can make a path of up to %1 points."),
                         limits::points / 5});
    }
    path.chargeMarks();
    charge(lua, 200 * std::int64_t{count});
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    Path& edited = path.edit(2.0 * count);
    radius > 0 ? roundCorners(edited, all, radius) : sharpenCorners(edited, all);
    return 0;
}

int pathClear(lua_State* lua)
{
    CalledPath(lua).edit(0).curve.clearPoints();
    return 0;
}

int pathMarkers(lua_State* lua)
{
    const CalledPath path(lua);
    const BakedCurve3D& baked = path.baked();
    const std::vector<Marker>& markers = path.curve().markers();
    charge(lua, 300 * std::ssize(markers));
    std::vector<std::pair<double, int>>& order = path.world.markerOrder;
    order.clear();
    for (int i = 0; i < std::ssize(markers); ++i)
        order.emplace_back(baked.markerOffset(i), i);
    std::ranges::sort(order);
    lua_newtable(lua);
    lua_Integer count = 0;
    for (const auto& [offset, index] : order) {
        const Marker& marker = markers[index];
        lua_createtable(lua, 0, 5);
        pushString(lua, marker.name);
        lua_setfield(lua, -2, "name");
        lua_pushnumber(lua, offset);
        lua_setfield(lua, -2, "offset");
        lua_pushnumber(lua, marker.wait);
        lua_setfield(lua, -2, "wait");
        if (marker.speed) {
            lua_pushnumber(lua, *marker.speed);
            lua_setfield(lua, -2, "speed");
        }
        if (marker.facing) {
            lua_pushnumber(lua, *marker.facing);
            lua_setfield(lua, -2, "facing");
        }
        if (!marker.lookAt.empty()) {
            pushString(lua, marker.lookAt);
            lua_setfield(lua, -2, "lookAt");
        }
        pushData(lua, marker.data);
        lua_setfield(lua, -2, "data");
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

int pathChannel(lua_State* lua)
{
    const CalledPath path(lua);
    if (const auto value = path.baked().sampleChannel(checkText(lua, 2), checkFinite(lua, 3)))
        lua_pushnumber(lua, *value);
    else
        lua_pushnil(lua);
    return 1;
}

constexpr std::array pathTable{
    Call{"path_length", pathLength, "", "number", "Its length, in its own units as progress is."},
    Call{"path_point_at", pathPointAt, "distance number", "Vec$ position; Vec$ direction",
         "The place at a distance along it, and the unit direction there, in world space."},
    Call{"path_closest_offset", pathClosestOffset,
         "position Vec$|number; hint? number; window? number", "number",
         "The distance along it to the place nearest a position in world space. With a hint it "
         "looks only within a window either side of that."},
    Call{"path_point_count", pathPointCount, "", "integer", "How many points it has."},
    Call{"path_get_point", pathGetPoint, "index integer",
         "Vec$ position; Vec$ handle_in; Vec$ handle_out",
         "A point in the path's own space. Points count from 1, and handles are relative."},
    Call{"path_set_point", pathSetPoint,
         "index integer; position Vec$; handle_in? Vec$; handle_out? Vec$", "",
         "Moves a point. A handle that is left out is kept."},
    Call{"path_add_point", pathAddPoint, "position Vec$; handle_in? Vec$; handle_out? Vec$",
         "integer index", "Adds a last point."},
    Call{"path_remove_point", pathRemovePoint, "index integer", "", "Removes a point."},
    Call{"path_round_corners", pathRoundCorners, "radius number", "",
         "Joins its points by straight sides and arcs. A radius of 0 makes those sharp again."},
    Call{"path_clear", pathClear, "", "", "Removes every point, marker and channel."},
    Call{"path_markers", pathMarkers, "", "Marker[]", "Its markers, in order along it."},
    Call{"path_channel", pathChannel, "name string; distance number", "number?",
         "A channel's value at a distance along it, or nil if there is no such channel."},
};

} // namespace

std::span<const Call> pathCalls()
{
    return pathTable;
}

} // namespace camber::script
