// The calls of every node, of followers and of characters.
#include "core/runtime/travellers.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"
#include "core/sim/physics/physics.h"
#include "core/sim/script/world.h"

#include <algorithm>
#include <utility>

namespace camber::script {
namespace {

int getParent(lua_State* lua)
{
    pushNode(lua, checkNode(lua, 1).parent);
    return 1;
}

int getChildren(lua_State* lua)
{
    const Node& node = checkNode(lua, 1);
    lua_createtable(lua, static_cast<int>(node.children.size()), 0);
    lua_Integer index = 0;
    for (const NodeId child : node.children) {
        charge(lua, 10);
        pushNode(lua, child);
        lua_rawseti(lua, -2, ++index);
    }
    return 1;
}

int getCopies(lua_State* lua)
{
    const NodeId own = checkNode(lua, 1).id;
    const std::span<const NodeId> copies = World::of(lua).stage.copiesOf(own);
    lua_newtable(lua);
    lua_Integer index = 0;
    for (const NodeId copy : copies.empty() ? std::span(&own, 1) : copies) {
        charge(lua, 10);
        pushNode(lua, copy);
        lua_rawseti(lua, -2, ++index);
    }
    return 1;
}

int getNode(lua_State* lua)
{
    const Scene& scene = World::of(lua).scene();
    const NodeId from = checkNode(lua, 1).id;
    const std::string_view path = checkText(lua, 2);
    const auto find = [&](std::string_view text) {
        const std::optional<NodeId> end = scene.find(text, from);
        // Each step of a path is a scan of the children of one node.
        std::int64_t widest = end ? 0 : scene.nodeCount();
        for (NodeId at = end.value_or(NodeId::Root); at != NodeId::Root;) {
            at = scene.node(at).parent;
            widest = std::max<std::int64_t>(widest, std::ssize(scene.node(at).children));
        }
        charge(lua, std::ssize(text) + (1 + std::ranges::count(text, '/')) * (10 + widest));
        return end;
    };
    std::optional<NodeId> found = find(path);
    if (!found && !path.empty() && !path.starts_with('/')) {
        lua_pushliteral(lua, "./");
        lua_pushvalue(lua, 2);
        lua_concat(lua, 2);
        found = find(checkText(lua, -1));
    }
    pushNode(lua, found.value_or(NodeId::Root));
    return 1;
}

int hasMember(lua_State* lua)
{
    charge(lua, 60);
    lua_pushboolean(lua, pushMember(lua, checkNode(lua, 1), checkText(lua, 2)) ? 1 : 0);
    return 1;
}

int nodeExists(lua_State* lua)
{
    lua_pushboolean(lua, World::of(lua).scene().contains(*toNode(lua, 1)) ? 1 : 0);
    return 1;
}

int getMetadata(lua_State* lua)
{
    const OtherKeys& keys = checkNode(lua, 1).otherKeys;
    const auto found = std::ranges::find(keys, "metadata", &OtherKey::key);
    if (found == keys.end())
        lua_newtable(lua);
    else
        pushData(lua, found->json);
    return 1;
}

int connectEvent(lua_State* lua)
{
    World& world = World::of(lua);
    const Node& node = checkNode(lua, 1);
    const std::string_view name = checkText(lua, 2);
    const std::span<const EventName> events = eventsOf(node);
    const auto event = std::ranges::find(events, name, &EventName::name);
    world.charge(lua, 500);
    if (events.empty()) {
        world.raise(lua, {CAMBER_TR("Script", "The %1 \"%2\" has no events. Followers, paths and "
                                              "areas do."),
                          typeName(node), node.name});
    }
    if (event == events.end()) {
        std::string names;
        for (const EventName& each : events)
            names.append(names.empty() ? "" : ", ").append(each.name);
        world.raise(lua, {CAMBER_TR("Script", "The %1 \"%2\" has no event \"%3\". It has: %4."),
                          typeName(node), node.name, excerptOf(name), names});
    }
    luaL_checktype(lua, 3, LUA_TFUNCTION);
    if (event->events == bitOf(EventType::Marker) && world.scene().followsPath(node.id)) {
        // Decoded now, so that passing a marker allocates nothing.
        for (const Marker& marker : world.settle(lua).curve(node.parent).markers()) {
            world.charge(lua, 10);
            pushData(lua, marker.data);
            lua_pop(lua, 1);
        }
    }
    lua_settop(lua, 3);
    world.connections[node.id].push_back(
        {&world.account(), event->events, luaL_ref(lua, LUA_REGISTRYINDEX)});
    return 0;
}

int followRatio(lua_State* lua)
{
    pushMember(lua, checkNode(lua, 1), "progressRatio");
    return 1;
}

int followSetRatio(lua_State* lua)
{
    lua_settop(lua, 2);
    setMember(lua, checkNode(lua, 1), "progressRatio", 2);
    return 0;
}

int followRestart(lua_State* lua)
{
    World& world = World::of(lua);
    world.settle(lua);
    world.stage.travellers().restart(checkNode(lua, 1).id);
    return 0;
}

/// A speed plan may have to be made again, which goes through every sample.
template <double (Travellers::*Query)(NodeId)>
int askOfPlan(lua_State* lua)
{
    World& world = World::of(lua);
    const Node& node = checkNode(lua, 1);
    if (world.scene().followsPath(node.id)) {
        const TravelSettings travel = node.as<Follower>()->travel();
        const int samples = world.settle(lua).baked(node.parent).sampleCount();
        const bool changed = std::exchange(world.plannedFor[node.id], travel) != travel;
        world.charge(lua, changed ? std::int64_t{16} * samples : 20);
    }
    lua_pushnumber(lua, (world.stage.travellers().*Query)(node.id));
    return 1;
}

int moveAndSlide(lua_State* lua)
{
    World& world = World::of(lua);
    const Node& node = checkNode(lua, 1);
    if (!lua_isnoneornil(lua, 2) && lua_type(lua, 2) != LUA_TNUMBER)
        setMember(lua, node, "velocity", 2);
    // At any other time, the next fixed step moves it by the velocity that it has then.
    if (world.inPhysicsStep) {
        world.settle(lua);
        // A longer sweep meets more of the ground. The speed is in metres a second.
        const double speed =
            node.as<Body>()->velocity.norm() / (node.dimension() == 2 ? pixelsPerMetre : 1);
        world.charge(lua, 5000 + 4 * std::int64_t{world.scene().nodeCount()}
                              + static_cast<std::int64_t>(20 * std::min(1e4, speed)));
        world.physics.moveAndSlide(node.id);
    }
    return 0;
}

int isOnFloor(lua_State* lua)
{
    lua_pushboolean(lua, World::of(lua).physics.isOnFloor(checkNode(lua, 1).id) ? 1 : 0);
    return 1;
}

int getPlatformVelocity(lua_State* lua)
{
    const Node& node = checkNode(lua, 1);
    pushVector(lua, World::of(lua).physics.platformVelocity(node.id), node.dimension());
    return 1;
}

constexpr std::array nodeTable{
    Call{"get_parent", getParent, "", "Node?", "Its parent, or nil at the top of the scene."},
    Call{"get_children", getChildren, "", "Node[]", "Its children, in order."},
    Call{"get_copies", getCopies, "", "Node[]",
         "Itself and then its copies, if it is a wave's follower or is carried by one."},
    Call{"get_node", getNode, "path string", "any",
         "The node at a path from the top, or else from this node, or nil. A path may start with "
         "./ or ../."},
    Call{"connect", connectEvent, "event Event; handler function", "",
         "Calls a function each time that an event happens."},
    Call{"has", hasMember, "key string", "boolean",
         "Whether it has a property, a call, or a field of its script by this name."},
    Call{"get_metadata", getMetadata, "", "table", "A copy of its custom properties."},
    Call{"exists", nodeExists, "", "boolean", "False while an edit has removed it."},
};

constexpr std::array followerTable{
    Call{"follow_ratio", followRatio, "", "number", "Its progress, from 0 to 1."},
    Call{"follow_set_ratio", followSetRatio, "ratio number", "", "Jumps, with no event."},
    Call{"follow_restart", followRestart, "", "", "Goes back to where it sets out from."},
    Call{"follow_speed", askOfPlan<&Travellers::speedOf>, "", "number",
         "How fast it is going now, after limits and waits."},
    Call{"follow_trip_time", askOfPlan<&Travellers::tripTime>, "", "number",
         "The seconds that one trip takes, or 0 if it does not move."},
};

constexpr std::array characterTable{
    Call{"move_and_slide", moveAndSlide, "velocity? Vec$", "",
         "Moves by its velocity for one fixed step, sliding along what it meets."},
    Call{"is_on_floor", isOnFloor, "", "boolean",
         "Whether it stood on a floor after it last moved."},
    Call{"get_platform_velocity", getPlatformVelocity, "", "Vec$",
         "The velocity of the floor that carries it."},
};

} // namespace

std::span<const Call> nodeCalls()
{
    return nodeTable;
}

std::span<const Call> followerCalls()
{
    return followerTable;
}

std::span<const Call> characterCalls()
{
    return characterTable;
}

std::span<const Call> callsOfKind(const Node& node)
{
    if (node.as<Path>())
        return pathCalls();
    if (node.as<Follower>())
        return followerCalls();
    if (const Body* body = node.as<Body>(); body && body->kind == BodyKind::Character)
        return characterCalls();
    return {};
}

std::span<const EventName> eventsOf(const Node& node)
{
    using enum EventType;
    static constexpr std::array ofFollower{
        EventName{"path_finished", bitOf(Finished)},
        EventName{"path_looped", bitOf(Looped) | bitOf(Turned)},
        EventName{"end_reached", bitOf(Finished) | bitOf(Turned)},
        EventName{"marker", bitOf(EventType::Marker)},
        EventName{"finished", bitOf(Finished)},
        EventName{"looped", bitOf(Looped)},
        EventName{"turned", bitOf(Turned)}};
    static constexpr std::array ofPath{EventName{"curve_changed", bitOf(CurveChanged)}};
    static constexpr std::array ofArea{EventName{"body_entered", bitOf(BodyEntered)},
                                       EventName{"body_exited", bitOf(BodyExited)}};
    if (node.as<Follower>())
        return ofFollower;
    if (node.as<Path>())
        return ofPath;
    if (const Body* body = node.as<Body>(); body && body->kind == BodyKind::Area)
        return ofArea;
    return {};
}

} // namespace camber::script
