#include "core/sim/simulation.h"

#include "core/sim/physics/physics.h"
#include "core/sim/script/scripts.h"
#include "core/sim/stage/animations.h"
#include "core/sim/stage/tweens.h"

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

struct Simulation::Parts {
    Parts(Scene scene, Assets assets, ScriptHost host)
        : stage(std::move(scene), std::move(assets)),
          scripts(stage, physics, tweens, input, std::move(host))
    {
    }

    Stage stage;
    Input input;
    Tweens tweens{stage};
    Animations animations{stage};
    Physics physics{stage};
    Scripts scripts;
};

Simulation::Simulation(Scene scene, Assets assets, double rate, ScriptHost host)
    : m_parts(std::make_unique<Parts>(std::move(scene), std::move(assets), std::move(host))),
      m_rate(rate)
{
    assert(rate > 0);
    m_parts->animations.apply();
    m_parts->scripts.start();
    deliverEvents();
    m_parts->stage.aim(0);
    m_parts->stage.place();
    m_parts->physics.start();
}

Simulation::~Simulation() = default;

void Simulation::follow(const Scene& scene, const Assets& assets)
{
    forgetEvents();
    m_parts->stage.follow(scene, assets);
    m_parts->physics.edited();
    m_parts->animations.index();
    m_parts->animations.apply();
    m_parts->stage.place();
}

void Simulation::setInput(const Input& input)
{
    m_parts->input = input;
}

void Simulation::step()
{
    runTo(double(m_steps + 1) / m_rate);
}

void Simulation::runTo(double time)
{
    forgetEvents();
    // Times come from the count of steps, so that rounding does not add up.
    for (double due = 0; (due = double(m_steps + 1) / m_rate) <= time + 1e-9 / m_rate;)
        frameTo(due);
    if (time > this->time() + 1e-9 / m_rate)
        frameTo(time);
    m_parts->stage.m_time = std::max(time, this->time());
    m_parts->stage.place();
}

void Simulation::frameTo(double time)
{
    auto& [stage, input, tweens, animations, physics, scripts] = *m_parts;
    const double from = std::exchange(stage.m_time, time);
    const std::size_t firstEvent = m_delivered;
    tweens.apply();
    animations.apply();
    if (time >= double(m_steps + 1) / m_rate) {
        const double seconds = 1 / m_rate;
        stage.advance(ProcessCallback::Physics, double(m_steps++) / m_rate, seconds);
        deliverEvents();
        physics.beginStep(seconds);
        scripts.physicsUpdate(seconds);
        physics.finishStep(input);
    }
    stage.advance(ProcessCallback::Idle, from, time - from);
    deliverEvents();
    scripts.update(time - from);
    deliverEvents();
    stage.aim(time - from);
    stage.followGround();
    const auto events = stage.m_events.begin();
    std::sort(events + static_cast<std::ptrdiff_t>(firstEvent),
              events + static_cast<std::ptrdiff_t>(m_delivered), comesFirst);
}

void Simulation::deliverEvents()
{
    // What a handler causes waits for the next round, so that handlers cannot feed each other
    // without end.
    Stage& stage = m_parts->stage;
    std::ignore = stage.cache();
    std::vector<SimulationEvent>& events = stage.m_events;
    std::sort(events.begin() + static_cast<std::ptrdiff_t>(m_delivered), events.end(), comesFirst);
    for (const std::size_t count = events.size(); m_delivered < count;)
        m_parts->scripts.deliver(SimulationEvent(events[m_delivered++]));
}

void Simulation::forgetEvents()
{
    m_parts->stage.m_cuts.clear();
    std::vector<SimulationEvent>& events = m_parts->stage.m_events;
    events.erase(events.begin(),
                 events.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_delivered, 0)));
}

double Simulation::time() const
{
    return m_parts->stage.time();
}

const Scene& Simulation::scene() const
{
    return m_parts->stage.scene();
}

const SceneCache& Simulation::cache() const
{
    return m_parts->stage.m_cache;
}

std::span<const SimulationEvent> Simulation::events() const
{
    return std::span(m_parts->stage.m_events).first(m_delivered);
}

std::span<const Cut> Simulation::cuts() const
{
    return m_parts->stage.m_cuts;
}

bool Simulation::isOnFloor(NodeId character) const
{
    return m_parts->physics.isOnFloor(character);
}

std::span<SceneCache::Placement> Simulation::shownPlacements()
{
    return m_parts->stage.m_cache.movablePlacements();
}

} // namespace camber
