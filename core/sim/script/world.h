#pragma once

#include "core/sim/sandbox/sandbox.h"
#include "core/sim/script/calls.h"
#include "core/sim/stage/input.h"
#include "core/sim/stage/stage.h"

namespace camber {
class Physics;
class Tweens;
} // namespace camber

namespace camber::script {

struct Connection {
    Account* owner;
    unsigned events; ///< One bit for each EventType.
    int handler;     ///< In the registry.
};

/// A sandbox, and all that its scripts can reach.
class World : public Sandbox {
public:
    World(Stage& running, Physics& bodies, Tweens& moving, const Input& keysDown);

    [[nodiscard]] static World& of(lua_State* lua) { return static_cast<World&>(Sandbox::of(lua)); }
    [[nodiscard]] const Scene& scene() const { return stage.scene(); }

    /// Charges for baking about this many samples of a path, before the change that needs it is
    /// made. Refuses a change that would make the path too big.
    void chargeEdit(lua_State* lua, NodeId path, double samples);
    /// Charges for what a change of property sets off.
    void chargeChange(lua_State* lua, const Node& node, const Property& property, const Value& to);
    /// For the rebakes that are due. It never throws: a debt stops the script at its next line.
    void chargeRebakes();
    /// Charges for those rebakes and does them. To be called before whatever reads a bake or a
    /// place.
    const SceneCache& settle(lua_State* lua);
    Transform toWorld(lua_State* lua, NodeId id);

    Stage& stage;
    Physics& physics;
    Tweens& tweens;
    const Input& input;
    bool inPhysicsStep = false;
    std::unordered_map<NodeId, std::vector<Connection>> connections;
    /// Of each follower, when a script last asked about its speed plan.
    std::unordered_map<NodeId, TravelSettings> plannedFor;
    // Room that calls keep from one to the next.
    std::vector<std::pair<double, int>> markerOrder;
    Curve3D sampled;

    // Tables in the registry.
    int nodeValues = 0; ///< By id.
    int instances = 0;  ///< What each node's script returned, by id.
    int markerData = 0; ///< Decoded, by its text.
    int nodeMetatable = 0;
    std::array<int, 2> vectorMetatables{};

private:
    const SceneCache& m_cache; ///< As of the last rebake.
    std::vector<NodeId> m_edited;
};

// Vectors.

struct Vector {
    Object object;
    int dimension;
    Vec3 value; ///< z is 0 in 2D.

    /// Where it was read from, for `node.position.x = 1`.
    NodeId node = NodeId::Root;
    std::string_view key;
    int line = 0;
};

void openVectors(lua_State* lua);
Vector& pushVector(lua_State* lua, const Vec3& value, int dimension);
/// A Vec2 or Vec3, or a table such as {1, 2} or {x = 1, y = 2}. Returns its dimension, or 0.
int toVector(lua_State* lua, int index, Vec3& value);
/// Of any dimension if that is 0, which it then sets.
Vec3 operandAt(lua_State* lua, int index, int& dimension);
/// Takes finite numbers only.
Vec3 checkVector(lua_State* lua, int index, int dimension);
/// Also takes the numbers as arguments of their own, and moves `index` past what it took.
Vec3 takeVector(lua_State* lua, int& index, int dimension);
double checkFinite(lua_State* lua, int index);
/// "Vec2", "node", "string" and so on, for messages.
[[nodiscard]] std::string_view kindOf(lua_State* lua, int index);

// Nodes.

void openNodes(lua_State* lua);
/// The same value each time for one node. The root is nil.
void pushNode(lua_State* lua, NodeId id);
[[nodiscard]] std::optional<NodeId> toNode(lua_State* lua, int index);
/// Refuses a node that has been removed.
const Node& checkNode(lua_State* lua, int index);
/// Pushes the table that a node's script returned, or nil and gives false.
bool pushInstance(lua_State* lua, NodeId id);
/// Empty for a function that has none.
[[nodiscard]] std::string_view firstParameter(lua_State* lua, int function);

/// The calls that a node has beside nodeCalls().
[[nodiscard]] std::span<const Call> callsOfKind(const Node& node);
/// Pushes what a key of the node at index 1 gives, or gives false.
bool pushMember(lua_State* lua, const Node& node, std::string_view key);
/// Sets a key of a node to the value at `index`.
void setMember(lua_State* lua, const Node& node, std::string_view key, int index);

// Properties.

/// By its key or another name for it.
[[nodiscard]] const Property* propertyNamed(const Node& node, std::string_view key);
const Property& checkProperty(lua_State* lua, const Node& node, std::string_view key);
/// An error that says what was perhaps meant, or else what there is.
[[noreturn]] void refuseKey(lua_State* lua, const Node& node, std::string_view key);
void pushProperty(lua_State* lua, const Node& node, const Property& property);
/// A vector that knows where it was read from. `key` must last as long as the program.
void pushVectorOf(lua_State* lua, const Node& node, std::string_view key, const Vec3& value,
                  int dimension);
Value checkValue(lua_State* lua, int index, const Property& property);
void setProperty(lua_State* lua, const Node& node, const Property& property, int index);

// Events.

struct EventName {
    std::string_view name;
    unsigned events;
};

[[nodiscard]] constexpr unsigned bitOf(EventType type)
{
    return 1U << static_cast<unsigned>(type);
}
[[nodiscard]] std::span<const EventName> eventsOf(const Node& node);
/// Pushes a fresh copy of a marker's data or a node's metadata, or nil.
void pushData(lua_State* lua, const std::string& json);

void openGlobals(lua_State* lua);

} // namespace camber::script
