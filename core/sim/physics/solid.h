#pragma once

#include "core/scene/nodes/node.h"
#include "core/scene/values/conventions.h"
#include "core/sim/physics/convex.h"
#include "core/sim/physics/surface.h"

namespace camber {

/// In m/s. What changes place faster has jumped, as a follower does when it wraps, and gives its
/// velocity to nothing.
constexpr double fastestPlatform = 100;

/// The scene's units in a metre.
constexpr double metreIn(int dimension)
{
    return dimension == 2 ? pixelsPerMetre : 1;
}

inline Vec3 upIn(int dimension)
{
    return {0, dimension == 2 ? -1.0 : 1.0, 0};
}

inline Box grown(const Box& box, double by)
{
    return {box.min().array() - by, box.max().array() + by};
}

/// Whether its numbers are small enough that products of many such are still finite.
[[nodiscard]] bool isInRange(const Transform& transform);
/// `vector`, made no longer than `length`.
[[nodiscard]] Vec3 limited(const Vec3& vector, double length);

/// One Shape of a body, in the body's frame.
struct Piece {
    Piece(const Shape& shape, const Transform& toFrame, int dimension);

    ShapeKind kind;
    Convex convex;
    Mat3 turn; ///< Its own axes.
    Vec3 half; ///< Its extent along each.
    /// Whether it is still the form that `kind` names, and not sheared or squashed.
    bool regular = false;
};

/// What an engine keeps for a solid. Destroying it takes the solid out of the engine.
struct EngineBody {
    EngineBody() = default;
    EngineBody(const EngineBody&) = delete;
    EngineBody& operator=(const EngineBody&) = delete;
    virtual ~EngineBody() = default;
};

struct Solid;

/// What a character remembers from step to step.
struct Footing {
    const Solid* floor = nullptr;
    Transform floorFrame = Transform::Identity(); ///< As of when it last carried the character.
    Vec3 anchor = Vec3::Zero();       ///< Where it rests on the floor, from its own origin.
    Vec3 carried = Vec3::Zero();      ///< How far it has been carried in this step.
    Vec3 kept = Vec3::Zero();         ///< The level velocity that a player has from its last floor.
    Vec3 lastVelocity = Vec3::Zero(); ///< As its last move left it.
    bool lost = true;      ///< It is new, or was put somewhere else, and must look for its floor.
    bool dragged = false;  ///< Its parent has moved it in this step.
    bool scripted = false; ///< A script has moved it in this step.
    bool wasScripted = false;
};

/// A body, an area, a terrain or a backdrop.
struct Solid {
    enum class Role { Static, Driven, Dynamic, Character, Area };

    /// A Shape child as it was when the pieces were made.
    struct Source {
        const Node* node = nullptr;
        Shape shape;
        Vec3 position = Vec3::Zero();
        Vec3 rotation = Vec3::Zero();
        Vec3 scale = Vec3::Zero();
    };

    NodeId id = NodeId::Root;
    const Node* node = nullptr;
    NodeId holder = NodeId::Root; ///< The nearest rigid body or character above it.
    int dimension = 3;
    Role role = Role::Static;
    Body settings; ///< Its velocity is not kept here.

    // The node's transform is `frame`, which only turns and moves, after `stretch`.
    Transform frame = Transform::Identity();
    Mat3 stretch = Mat3::Identity();
    Transform before = Transform::Identity(); ///< The frame as the last step left it.
    Transform move = Transform::Identity();   ///< Its latest change of frame over one step.
    bool movedLate = false;                   ///< A script moved it during the latest step.
    bool valid = true;                        ///< False while its transform is out of all range.

    // The node as it was last read or written.
    Transform seen = Transform::Identity();
    Vec3 seenPosition = Vec3::Zero();
    Vec3 seenRotation = Vec3::Zero();

    std::vector<Source> sources;
    std::vector<Piece> pieces;
    Surface surface;
    std::vector<Convex> placed; ///< The pieces, in the world.
    Box bounds;                 ///< In the world. Empty if nothing can touch it.

    // For the engines.
    std::unique_ptr<EngineBody> engineBody;
    bool reshaped = true;  ///< Its form or its settings have changed.
    bool displaced = true; ///< Something other than the engine has set its frame or its velocity.
    bool simulated = false;
    Transform driven = Transform::Identity(); ///< Where the engine was last told that it is.
    Vec3 velocity = Vec3::Zero();             ///< Of the centre of mass.
    Vec3 spin = Vec3::Zero();
    std::vector<NodeId> passing; ///< The moved static bodies that are going through it.

    Footing footing;
    int mark = 0;
    int rank = 0; ///< Its place in Solids::all().

    /// Takes `toWorld` apart, and remakes the pieces if it is stretched in another way.
    void setToWorld(const Transform& toWorld);
    /// Remakes the pieces if any of the sources has changed, or if told to.
    void reshape(bool always);
    /// Brings `placed` and `bounds` up to date with the frame.
    void place();
    void translate(const Vec3& by);
    /// About the vertical through its origin.
    void turn(double yaw);

    [[nodiscard]] Transform stretchToFrame() const;
    [[nodiscard]] bool movesItself() const
    {
        return role == Role::Dynamic || role == Role::Character;
    }
    [[nodiscard]] bool hasMoved() const { return frame.matrix() != before.matrix(); }
    /// Of the point of it that is now at `point`, by its latest move.
    [[nodiscard]] Vec3 velocityAt(const Vec3& point, double seconds) const;

    /// Calls `visit` with each piece or triangle, in the world, whose bounds meet the box.
    template <class Visitor>
    void forEachConvex(const Box& box, const Visitor& visit) const
    {
        if (!bounds.intersects(box))
            return;
        for (const Convex& convex : placed) {
            if (placed.size() == 1 || convex.bounds().intersects(box))
                visit(convex);
        }
        if (surface.empty())
            return;
        const auto triangle = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
            visit(Convex::triangle(a, b, c));
        };
        surface.visit(frame * stretchToFrame(), box, std::cref(triangle));
    }

    /// The nearest contact of its pieces with another solid, if they are within `reach`.
    [[nodiscard]] std::optional<Contact> contactWith(const Solid& other, double reach) const;
};

/// The change that takes one frame to another.
[[nodiscard]] Transform changeBetween(const Transform& from, const Transform& to);

} // namespace camber
