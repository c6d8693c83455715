#pragma once

#include "core/sim/physics/physics.h"
#include "core/sim/simulation.h"

#include <functional>

namespace camber::test {

/// Builds the same scene in either dimension. Whatever it is given or gives back is in metres with
/// Y up, so that 0.005 is half a pixel in 2D.
class Level {
public:
    /// For the dimension and the rate of the current row. See addRows().
    Level();
    /// 3D and 2D, at 30, 60 and 144 Hz.
    static void addRows();

    [[nodiscard]] Vec3 toScene(const Vec3& metres) const;
    [[nodiscard]] Vec3 toMetres(const Vec3& inScene) const;

    NodeId group(const Vec3& at, NodeId parent = NodeId::Root);
    NodeId body(BodyKind kind, const Vec3& at, NodeId parent = NodeId::Root);
    /// `size` is the box around it.
    NodeId shape(NodeId body, ShapeKind kind, const Vec3& size, const Vec3& at = Vec3::Zero());
    NodeId box(BodyKind kind, const Vec3& at, const Vec3& size, NodeId parent = NodeId::Root);
    /// A static one, with its top at 0.
    NodeId floor();
    /// 1 m wide and 2 m tall, with its origin at its feet.
    NodeId character(const Vec3& at, ShapeKind kind = ShapeKind::Capsule,
                     NodeId parent = NodeId::Root);
    NodeId player(const Vec3& at, ShapeKind kind = ShapeKind::Capsule);
    /// A Physics follower that goes to and fro along a line.
    NodeId shuttle(const Vec3& from, const Vec3& to, double speed);
    /// Raises a node's +X side.
    void tilt(NodeId id, double angle);

    [[nodiscard]] Body& settings(NodeId id) { return *scene.node(id).as<Body>(); }

    /// Plays the scene, if it is not playing yet, and calls `afterStep` after each step.
    void run(double seconds, const std::function<void()>& afterStep = {});
    /// Holds these keys and no others.
    void hold(std::initializer_list<std::string_view> keys, const Vec3& forward = {0, 0, -1});

    /// Instead of run(): steps with `script` in the place of `physics_update`. No follower moves.
    void runScript(double seconds, const std::function<void()>& script);
    /// As a script would.
    void put(NodeId id, const Vec3& position);
    void moveAndSlide(NodeId id, const Vec3& velocity);

    [[nodiscard]] Transform toWorld(NodeId id);
    [[nodiscard]] Vec3 position(NodeId id) { return toMetres(toWorld(id).translation()); }
    [[nodiscard]] Vec3 velocity(NodeId id) const;
    [[nodiscard]] bool isOnFloor(NodeId id) const;

    int dimension;
    double rate;
    double time = 0; ///< The end of the step that is being run.
    Scene scene;
    Assets assets;
    Input input;
    std::vector<SimulationEvent> areaEvents;
    std::unique_ptr<Simulation> simulation;
    std::unique_ptr<Stage> stage;
    std::unique_ptr<Physics> physics;

private:
    NodeId add(const std::string& type, const Vec3& at, NodeId parent);
};

/// How far a character rests above its floor.
constexpr double restingGap = 0.001;

} // namespace camber::test
