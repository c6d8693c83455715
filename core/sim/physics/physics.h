#pragma once

#include "core/sim/stage/input.h"
#include "core/sim/stage/stage.h"

namespace camber {

/// The bodies and areas of a stage, in 3D and 2D. It notices for itself what has moved or changed.
class Physics {
public:
    explicit Physics(Stage& stage);
    ~Physics();

    /// Once, when the scripts are ready: where things are now is where they set out from.
    void start();
    /// The user has changed the scene, which may move what no tween or script could.
    void edited();
    /// After followers, tweens and tracks have moved for a fixed step, and before scripts run.
    void beginStep(double seconds);
    /// Moves a character by its velocity for this step. Only between beginStep() and finishStep().
    void moveAndSlide(NodeId character);
    /// After scripts. Moves the players, the characters that no script moved and the rigid bodies,
    /// and reports what entered or left each area.
    void finishStep(const Input& input);

    [[nodiscard]] bool isOnFloor(NodeId character) const;
    /// Of the floor that is carrying it, at its feet; otherwise zero.
    [[nodiscard]] Vec3 platformVelocity(NodeId character) const;

private:
    struct World;

    std::unique_ptr<World> m_world;
};

} // namespace camber
