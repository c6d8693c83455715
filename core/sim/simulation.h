#pragma once

#include "core/scene/cache/scene_cache.h"
#include "core/sim/stage/event.h"
#include "core/sim/stage/input.h"
#include "core/sim/stage/script_host.h"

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
    Simulation(Scene scene, Assets assets, double rate = defaultRate, ScriptHost host = {});
    ~Simulation();

    /// Takes in an edited scene. What was not edited carries on from where it is.
    void follow(const Scene& scene, const Assets& assets);
    /// Holds until it is set again.
    void setInput(const Input& input);

    /// One fixed step and one frame.
    void step();
    /// One frame for each fixed step, and a shorter one for what is left.
    void runTo(double time);

    [[nodiscard]] double time() const;
    /// The fixed steps that have been run.
    [[nodiscard]] std::int64_t steps() const { return m_steps; }
    [[nodiscard]] const Scene& scene() const;
    [[nodiscard]] const SceneCache& cache() const;
    /// What happened in the last step() or runTo(), in order of time.
    [[nodiscard]] std::span<const SimulationEvent> events() const;
    /// Those of the last step() or runTo().
    [[nodiscard]] std::span<const Cut> cuts() const;
    [[nodiscard]] bool isOnFloor(NodeId character) const;

    /// For drawing between steps. Whatever is put here lasts until the simulation next moves.
    [[nodiscard]] std::span<SceneCache::Placement> shownPlacements();

private:
    struct Parts;

    void frameTo(double time);
    void deliverEvents();
    void forgetEvents();

    std::unique_ptr<Parts> m_parts;
    double m_rate;
    std::int64_t m_steps = 0;
    std::size_t m_delivered = 0;
};

} // namespace camber
