#pragma once

#include "core/sim/physics/solids.h"
#include "core/sim/stage/input.h"

namespace camber {

/// Moves one character through the other solids of its dimension. It keeps a thin skin between
/// itself and them, and leaves its node for the caller to write.
class Mover {
public:
    Mover(Solids& solids, Solid& character, double seconds);

    /// Looks for a floor just under a character that is lost, without moving it.
    void findFloor();
    /// Follows whatever its floor has done since the last call.
    void carry();
    /// Gets out of the way of what has moved in this step. Once a step, after carry().
    void giveWay();
    /// Gets out of whatever it overlaps.
    void pushOut();
    /// Moves for one step while `gravity` acts, and takes from `velocity` what is blocked.
    /// Returns the part of the new velocity that comes from a floor that it has left.
    Vec3 moveAndSlide(Vec3& velocity, double gravity);
    /// Moves for one step by the keys.
    void movePlayer(Vec3& velocity, const Input& input);
    /// Moves for one step with nothing to steer it. It falls, and stops where it lands.
    void moveUnsteered(Vec3& velocity);

    /// A 2D character without gravity is seen from above. It has no floors, only walls.
    [[nodiscard]] bool isTopDown() const;
    /// Of the floor that carries it, at its feet; otherwise zero.
    [[nodiscard]] Vec3 floorVelocity() const;

private:
    enum class Obstacles { All, Still };

    struct Hit {
        double fraction = 0;
        Contact contact;
        Solid* solid = nullptr;
    };

    [[nodiscard]] bool isObstacle(const Solid& other, Obstacles obstacles) const;
    [[nodiscard]] bool isFloor(const Vec3& normal) const;
    [[nodiscard]] bool isCarried() const;
    [[nodiscard]] Vec3 level(const Vec3& vector) const { return {vector.x(), 0, vector.z()}; }
    /// The first thing in the way. With `only`, nothing else counts.
    [[nodiscard]] std::optional<Hit> sweep(const Vec3& motion, Obstacles obstacles,
                                           const Solid* only = nullptr) const;
    /// Is moved by something else, as far as what stands still allows.
    void shift(Vec3 motion);
    void slide(Vec3 motion, Vec3& velocity, bool walking);
    /// Walks, and goes up onto a step that is in the way.
    void walk(Vec3& velocity);
    /// Goes up, along `motion` and down onto a step. Stays where it was if there is none.
    bool stepUp(const Vec3& motion);
    /// Drops onto a floor within `reach`, if there is one.
    bool snap(double reach);
    /// Settles between slopes that are each too steep, if it is in such a place.
    bool wedge();
    void standOn(const Solid& floor, const Contact& contact);
    void push(Solid& body, const Vec3& direction, const Vec3& velocity);
    /// The way out of a contact by `depth`: straight up from a floor, so that it does not creep.
    [[nodiscard]] Vec3 wayOut(const Vec3& normal, double depth) const;

    Solids& m_solids;
    Solid& m_self;
    Footing& m_footing;
    double m_seconds;
    double m_metre;
    double m_skin;
    double m_leastFloorRise; ///< Of a floor's normal.
    Vec3 m_up;
    const Solid* m_lifter = nullptr; ///< A floor that has pushed it up while it was in the air.
};

} // namespace camber
