#include "core/sim/simulation.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace camber {
namespace {

bool comesFirst(const SimulationEvent& a, const SimulationEvent& b)
{
    // At one instant a follower reaches a marker before it finishes, wraps or turns there.
    const auto order = [](const SimulationEvent& event) {
        return std::tuple(event.time, event.node, event.type != EventType::Marker, event.type,
                          event.marker, event.body);
    };
    return order(a) < order(b);
}

} // namespace

Simulation::Simulation(Scene scene, Assets assets, double rate, ScriptHost host,
                       const SceneCache* edited)
    : m_stage(std::move(scene), std::move(assets), edited),
      m_scripts(m_stage, m_physics, m_tweens, m_input, std::move(host)), m_rate(rate)
{
    assert(rate > 0);
    m_animations.apply();
    m_scripts.start();
    deliverEvents();
    m_stage.aim(0);
    m_stage.place();
    m_physics.start();
}

void Simulation::follow(const Scene& scene, const Assets& assets, const SceneCache* edited)
{
    forgetEvents();
    m_stage.follow(scene, assets, edited);
    m_physics.edited();
    m_animations.index();
    m_animations.apply();
    m_stage.place();
}

void Simulation::runTo(double time)
{
    forgetEvents();
    while (nextStepTime() <= time + 1e-9 / m_rate)
        frameTo(nextStepTime());
    if (time > this->time() + 1e-9 / m_rate)
        frameTo(time);
    m_stage.m_time = std::max(time, this->time());
    m_stage.place();
}

void Simulation::frameTo(double time)
{
    const double from = std::exchange(m_stage.m_time, time);
    const std::size_t firstEvent = m_delivered;
    m_tweens.apply();
    m_animations.apply();
    if (time >= nextStepTime()) {
        const double seconds = 1 / m_rate;
        m_stage.travellers().advance(ProcessCallback::Physics, double(m_steps++) / m_rate, seconds,
                                     m_stage.m_events);
        deliverEvents();
        m_physics.beginStep(seconds);
        m_scripts.physicsUpdate(seconds);
        m_physics.finishStep(m_input);
    }
    m_stage.travellers().advance(ProcessCallback::Idle, from, time - from, m_stage.m_events);
    deliverEvents();
    m_scripts.update(time - from);
    deliverEvents();
    m_stage.aim(time - from);
    m_stage.followGround();
    const auto events = m_stage.m_events.begin();
    std::sort(events + static_cast<std::ptrdiff_t>(firstEvent),
              events + static_cast<std::ptrdiff_t>(m_delivered), comesFirst);
}

void Simulation::deliverEvents()
{
    // What a handler causes waits for the next round, so that handlers cannot feed each other
    // without end.
    std::ignore = m_stage.cache();
    std::vector<SimulationEvent>& events = m_stage.m_events;
    std::sort(events.begin() + static_cast<std::ptrdiff_t>(m_delivered), events.end(), comesFirst);
    for (const std::size_t count = events.size(); m_delivered < count;)
        m_scripts.deliver(SimulationEvent(events[m_delivered++]));
}

void Simulation::forgetEvents()
{
    m_stage.m_cuts.clear();
    std::vector<SimulationEvent>& events = m_stage.m_events;
    events.erase(events.begin(),
                 events.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_delivered, 0)));
}

std::span<const SimulationEvent> Simulation::events() const
{
    return std::span(m_stage.m_events).first(m_delivered);
}

std::span<SceneCache::Placement> Simulation::shownPlacements()
{
    return m_stage.m_cache.movablePlacements();
}

} // namespace camber
