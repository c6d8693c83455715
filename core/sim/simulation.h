#pragma once

#include "core/scene/cache/scene_cache.h"
#include "core/sim/physics/physics.h"
#include "core/sim/script/scripts.h"
#include "core/sim/stage/animations.h"
#include "core/sim/stage/event.h"
#include "core/sim/stage/input.h"
#include "core/sim/stage/script_host.h"
#include "core/sim/stage/stage.h"
#include "core/sim/stage/tweens.h"

namespace camber {

/// Plays a copy of a scene, so that nothing that moves can change the document.
///
/// A fixed step moves tweens, tracks and Physics followers, calls `physics_update`, and moves the
/// bodies. A frame then moves Idle followers and calls `update`. Scripts hear of events after each
/// of those parts. Given the same input, a run repeats exactly.
class Simulation {
public:
    static constexpr double defaultRate = 60;

    /// Calls the scripts' `ready`, if the host can read them.
    Simulation(Scene scene, Assets assets, double rate = defaultRate, ScriptHost host = {},
               const SceneCache* edited = nullptr);

    /// Takes in an edited scene. What was not edited carries on from where it is.
    void follow(const Scene& scene, const Assets& assets, const SceneCache* edited = nullptr);
    /// Holds until it is set again.
    void setInput(const Input& input) { m_input = input; }

    /// One fixed step and one frame.
    void step() { runTo(nextStepTime()); }
    /// One frame for each fixed step, and a shorter one for what is left.
    void runTo(double time);

    [[nodiscard]] double time() const { return m_stage.time(); }
    /// The fixed steps that have been run.
    [[nodiscard]] std::int64_t steps() const { return m_steps; }
    [[nodiscard]] const Scene& scene() const { return m_stage.scene(); }
    [[nodiscard]] const SceneCache& cache() const { return m_stage.m_cache; }
    /// What happened in the last step() or runTo(), in order of time.
    [[nodiscard]] std::span<const SimulationEvent> events() const;
    /// Those of the last step() or runTo().
    [[nodiscard]] std::span<const Cut> cuts() const { return m_stage.m_cuts; }
    [[nodiscard]] bool isOnFloor(NodeId character) const { return m_physics.isOnFloor(character); }

    /// For drawing between steps. Whatever is put here lasts until the simulation next moves.
    [[nodiscard]] std::span<SceneCache::Placement> shownPlacements();

private:
    /// From the count of steps, so that rounding does not add up.
    [[nodiscard]] double nextStepTime() const { return double(m_steps + 1) / m_rate; }
    void frameTo(double time);
    void deliverEvents();
    void forgetEvents();

    Stage m_stage;
    Input m_input;
    Tweens m_tweens{m_stage};
    Animations m_animations{m_stage};
    Physics m_physics{m_stage};
    Scripts m_scripts;
    double m_rate;
    std::int64_t m_steps = 0;
    std::size_t m_delivered = 0;
};

} // namespace camber
