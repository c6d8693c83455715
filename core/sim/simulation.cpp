#include "core/sim/simulation.h"

#include <utility>

namespace camber {
Simulation::Simulation(Scene scene, Assets assets, double rate, ScriptHost host,
                       const SceneCache* edited)
    : m_stage(std::move(scene), std::move(assets), edited),
      m_scripts(m_stage, m_physics, m_tweens, m_input, std::move(host)),
      m_loop(m_stage, rate, *this)
{
    m_loop.start();
    m_stage.show();
    m_physics.start();
}

void Simulation::follow(const Scene& scene, const Assets& assets, const SceneCache* edited)
{
    m_loop.forgetEvents();
    m_stage.follow(scene, assets, edited);
    m_physics.edited();
    m_loop.reindex();
    m_stage.show();
}

void Simulation::runTo(double time)
{
    m_loop.forgetEvents();
    m_loop.runTo(time);
    m_stage.show();
}

void Simulation::fixedStep(double seconds)
{
    m_physics.beginStep(seconds);
    m_scripts.physicsUpdate(seconds);
    m_physics.finishStep(m_input);
}

std::span<SceneCache::Placement> Simulation::shownPlacements()
{
    return m_stage.movablePlacements();
}

} // namespace camber
