#pragma once

#include "core/sim/stage/input.h"
#include "core/sim/stage/script_host.h"
#include "core/sim/stage/stage.h"

namespace camber {

class Physics;
class Tweens;

/// The Lua scripts of a stage's nodes. One that fails is stopped, and the others carry on.
class Scripts {
public:
    /// Refers to all but the host for as long as it lives.
    Scripts(Stage& stage, Physics& physics, Tweens& tweens, const Input& input, ScriptHost host);
    ~Scripts();

    /// Loads every script, and then calls each one's `ready`.
    void start();
    void physicsUpdate(double seconds);
    /// Also ends the step, as far as the scripts' budgets go.
    void update(double seconds);
    void deliver(const SimulationEvent& event);

private:
    class Running;

    std::unique_ptr<Running> m_running; ///< Null if no node has a script.
};

} // namespace camber
