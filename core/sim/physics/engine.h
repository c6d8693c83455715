#pragma once

#include "core/sim/physics/solid.h"

namespace camber {

/// How a solid that is not dynamic moves during a step, in the scene's units.
struct Drive {
    Transform start = Transform::Identity();
    Vec3 velocity = Vec3::Zero(); ///< Of its origin.
    Vec3 spin = Vec3::Zero();
};

/// Bullet or Box2D. It moves dynamic bodies, and is told where everything else is.
class Engine {
public:
    /// In metres. A thinner shape is made this thick.
    static constexpr double thinnest = 0.002;

    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    /// The solids' engine bodies must have gone first.
    virtual ~Engine() = default;

    /// Makes or remakes a solid's engine body. Only a `dynamic` one has mass.
    virtual void build(Solid& solid, bool dynamic) = 0;
    /// Puts a body somewhere with a velocity, and wakes it if it is dynamic.
    virtual void put(Solid& solid, const Drive& drive) = 0;
    virtual void wake(Solid& solid) = 0;
    /// Moves the dynamic bodies, and the others by the velocities that they were put with.
    virtual void step(double seconds) = 0;
    /// Sets a dynamic body's frame, velocity and spin. False if it is asleep.
    virtual bool fetch(Solid& solid) = 0;
};

/// It has room for `capacity` bodies.
[[nodiscard]] std::unique_ptr<Engine> makeBulletEngine(std::size_t capacity);
[[nodiscard]] std::unique_ptr<Engine> makeBox2dEngine();

/// Whether an engine should keep two solids apart.
[[nodiscard]] bool collide(const Solid& a, const Solid& b);
/// Its volume, or in 2D its area, in the scene's units. Never zero.
[[nodiscard]] double bulkOf(const Piece& piece, int dimension);

} // namespace camber
