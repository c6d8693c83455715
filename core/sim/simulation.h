#pragma once

#include "core/runtime/frame_loop.h"
#include "core/scene/cache/scene_cache.h"
#include "core/sim/physics/physics.h"
#include "core/sim/script/scripts.h"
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
class Simulation final : private FrameListener {
public:
    static constexpr double defaultRate = FrameLoop::defaultRate;

    /// Calls the scripts' `ready`, if the host can read them.
    Simulation(Scene scene, Assets assets, double rate = defaultRate, ScriptHost host = {},
               const SceneCache* edited = nullptr);

    /// Takes in an edited scene. What was not edited carries on from where it is.
    void follow(const Scene& scene, const Assets& assets, const SceneCache* edited = nullptr);
    /// Holds until it is set again.
    void setInput(const Input& input) { m_input = input; }

    /// One fixed step and one frame.
    void step() { runTo(m_loop.nextStepTime()); }
    /// One frame for each fixed step, and a shorter one for what is left.
    void runTo(double time);

    [[nodiscard]] double time() const { return m_stage.time(); }
    /// The fixed steps that have been run.
    [[nodiscard]] std::int64_t steps() const { return m_loop.steps(); }
    [[nodiscard]] const Scene& scene() const { return m_stage.scene(); }
    [[nodiscard]] const SceneCache& cache() const { return m_stage.m_cache; }
    /// What happened in the last step() or runTo(), in order of time.
    [[nodiscard]] std::span<const SimulationEvent> events() const { return m_loop.events(); }
    /// Those of the last step() or runTo().
    [[nodiscard]] std::span<const Cut> cuts() const { return m_loop.cuts(); }
    [[nodiscard]] std::span<const NodeId> copiesOf(NodeId id) const { return m_stage.copiesOf(id); }
    [[nodiscard]] bool isOnFloor(NodeId character) const { return m_physics.isOnFloor(character); }

    /// For drawing between steps. Whatever is put here lasts until the simulation next moves.
    [[nodiscard]] std::span<SceneCache::Placement> shownPlacements();

private:
    void startRun() override { m_scripts.start(); }
    void startFrame() override { m_tweens.apply(); }
    void fixedStep(double seconds) override;
    void frame(double seconds) override { m_scripts.update(seconds); }
    void endFrame() override { m_stage.followGround(); }
    void hear(const SimulationEvent& event) override { m_scripts.deliver(event); }

    Stage m_stage;
    Input m_input;
    Tweens m_tweens{m_stage};
    Physics m_physics{m_stage};
    Scripts m_scripts;
    FrameLoop m_loop;
};

} // namespace camber
