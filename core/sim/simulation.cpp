#include "core/sim/simulation.h"

#include <algorithm>
#include <utility>

namespace camber {

Simulation::Simulation(Scene scene, Assets assets, double rate)
    : m_scene(std::move(scene)), m_assets(std::move(assets)), m_rate(rate)
{
    assert(rate > 0);
    start({});
}

void Simulation::follow(const Scene& scene, const Assets& assets)
{
    m_scene = scene;
    m_assets = assets;
    start(std::exchange(m_movers, {}));
}

void Simulation::start(std::span<const Mover> earlier)
{
    m_cache.update(m_scene, m_assets);
    std::unordered_map<NodeId, const Mover*> running;
    for (const Mover& mover : earlier)
        running[mover.node] = &mover;

    m_carriesGround = false;
    m_scene.forEach([&](const Node& node) {
        if (!m_scene.followsPath(node.id))
            return;
        const Follower& follower = *node.as<Follower>();
        Mover mover{node.id, follower.progress};
        if (running.contains(node.id) && running[node.id]->startProgress == follower.progress)
            mover.state = running[node.id]->state;
        else
            setProgress(mover.state, m_cache.baked(node.parent), follower.travel(),
                        follower.progress);
        m_movers.push_back(mover);
        m_scene.forEach(
            [&](const Node& carried) {
                m_carriesGround = m_carriesGround || carried.as<Terrain>() || carried.as<Backdrop>()
                                  || carried.type == NodeType::River3D;
            },
            node.id);
    });
    m_events.reserve(4 * m_movers.size());
    finishFrame();
}

void Simulation::frame(double seconds)
{
    m_events.clear();
    advanceTo(m_time + seconds);
    finishFrame();
}

void Simulation::runTo(double time)
{
    m_events.clear();
    while (m_time < time)
        advanceTo(std::min(time, double(m_steps + 1) / m_rate));
    finishFrame();
}

void Simulation::advanceTo(double time)
{
    // Times come from the count of steps, so that rounding does not add up.
    for (; double(m_steps + 1) / m_rate <= time + 1e-9 / m_rate; ++m_steps)
        move(ProcessCallback::Physics, double(m_steps) / m_rate, 1 / m_rate);
    move(ProcessCallback::Idle, m_time, time - m_time);
    m_time = time;
}

void Simulation::move(ProcessCallback callback, double from, double seconds)
{
    for (Mover& mover : m_movers) {
        const Node& node = m_scene.node(mover.node);
        const Follower& follower = *node.as<Follower>();
        if (follower.processCallback != callback)
            continue;
        advance(mover.state, m_cache.baked(node.parent), follower.travel(), seconds,
                [&](const FollowerEvent& event) {
                    m_events.push_back({from + event.time, mover.node, event.type});
                });
    }
}

void Simulation::finishFrame()
{
    for (const Mover& mover : m_movers)
        m_scene.node(mover.node).as<Follower>()->progress = mover.state.progress;
    if (m_carriesGround)
        m_cache.update(m_scene, m_assets);
    else
        m_cache.place(m_scene);
    std::ranges::sort(m_events, {}, [](const SimulationEvent& event) {
        return std::pair(event.time, event.node);
    });
}

} // namespace camber
