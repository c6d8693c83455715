#pragma once

#include "core/scene/scene_cache.h"

namespace camber {

struct SimulationEvent {
    double time = 0; ///< When it happened, which may be between steps.
    NodeId node = NodeId::Root;
    FollowerEventType type = FollowerEventType::Finished;
};

/// Plays a copy of a scene, so that nothing that moves can change the document.
class Simulation {
public:
    static constexpr double defaultRate = 60;

    Simulation(Scene scene, Assets assets, double rate = defaultRate);

    /// Takes in an edited scene. Followers carry on from where they are, unless their own progress
    /// was edited.
    void follow(const Scene& scene, const Assets& assets);

    /// One drawn frame of any length: Idle followers move by `seconds`, and Physics followers by
    /// the whole fixed steps that have come due.
    void frame(double seconds);
    /// One frame for each fixed step, and a shorter one for what is left. This repeats exactly.
    void runTo(double time);

    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] const SceneCache& cache() const { return m_cache; }
    /// What happened in the last frame() or runTo(), in order of time.
    [[nodiscard]] std::span<const SimulationEvent> events() const { return m_events; }

private:
    struct Mover {
        NodeId node;
        double startProgress; ///< As in the document.
        FollowerState state;
    };

    void start(std::span<const Mover> earlier);
    void advanceTo(double time);
    void move(ProcessCallback callback, double from, double seconds);
    void finishFrame();

    Scene m_scene;
    Assets m_assets;
    SceneCache m_cache;
    std::vector<Mover> m_movers;
    std::vector<SimulationEvent> m_events;
    double m_rate;
    double m_time = 0;
    std::int64_t m_steps = 0;
    bool m_carriesGround = false;
};

} // namespace camber
