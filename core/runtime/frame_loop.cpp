#include "core/runtime/frame_loop.h"

#include "core/curve/math/heap_sort.h"
#include <algorithm>
#include <cmath>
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

FrameLoop::FrameLoop(RunningScene& running, double rate, FrameListener& listener)
    : m_running(running), m_listener(listener), m_rate(rate)
{
    assert(rate > 0);
}

void FrameLoop::start()
{
    m_animations.apply();
    m_listener.startRun();
    deliverEvents();
    turn();
}

void FrameLoop::reindex()
{
    m_animations.index();
    m_animations.apply();
}

void FrameLoop::runTo(double time)
{
    while (nextStepTime() <= time + 1e-9 / m_rate)
        frameTo(nextStepTime(), 1);
    if (time > m_running.time() + 1e-9 / m_rate)
        frameTo(time, 0);
    m_running.m_time = std::max(time, m_running.time());
}

void FrameLoop::skipTo(double time)
{
    if (const auto last = static_cast<std::int64_t>(time * m_rate); last > m_steps)
        frameTo(double(last) / m_rate, last - m_steps);
}

void FrameLoop::frameTo(double time, std::int64_t steps)
{
    const double from = m_running.time();
    const std::size_t firstEvent = m_delivered;
    std::vector<SimulationEvent>& events = m_running.m_events;
    const std::optional<double> turned = turnUpTo(time, steps > 0);
    const double moved = std::exchange(m_running.m_time, time);
    m_listener.startFrame();
    m_animations.apply();
    if (steps > 0) {
        const double seconds = double(steps) / m_rate;
        const double start = double(std::exchange(m_steps, m_steps + steps)) / m_rate;
        m_running.travellers().advance(ProcessCallback::Physics, turned.value_or(start),
                                       turned ? time - *turned : seconds, events);
        deliverEvents();
        m_listener.fixedStep(seconds);
    }
    m_running.travellers().advance(ProcessCallback::Idle, moved, time - moved, events);
    deliverEvents();
    m_listener.frame(time - from);
    deliverEvents();
    turn();
    m_listener.endFrame();
    heapSort(std::span(events).subspan(firstEvent, m_delivered - firstEvent), comesFirst);
}

std::optional<double> FrameLoop::turnUpTo(double time, bool stepsPhysics)
{
    // A frame that long is one that skips.
    constexpr double longest = 10;
    std::optional<double> physics;
    if (time - m_running.time() > longest || !m_running.travellers().anyTurns())
        return physics;
    for (double step = std::floor(m_running.time() * turnsPerSecond + 1e-6) + 1;
         step < time * turnsPerSecond - 1e-6; ++step) {
        const double next = step / turnsPerSecond;
        const double from = std::exchange(m_running.m_time, next);
        m_animations.apply();
        if (stepsPhysics) {
            const double start = std::exchange(physics, next).value_or(double(m_steps) / m_rate);
            m_running.travellers().advance(ProcessCallback::Physics, start, next - start,
                                           m_running.m_events);
        }
        m_running.travellers().advance(ProcessCallback::Idle, from, next - from,
                                       m_running.m_events);
        turn();
    }
    return physics;
}

void FrameLoop::turn()
{
    m_running.travellers().turn(m_running.m_scene, *m_running.m_placed, m_running.time());
}

void FrameLoop::deliverEvents()
{
    // What a handler causes waits for the next round, so that handlers cannot feed each other
    // without end.
    std::ignore = m_running.placed();
    m_running.followTravellers();
    std::vector<SimulationEvent>& events = m_running.m_events;
    heapSort(std::span(events).subspan(m_delivered), comesFirst);
    for (const std::size_t count = events.size(); m_delivered < count;)
        m_listener.hear(SimulationEvent(events[m_delivered++]));
}

void FrameLoop::forgetEvents()
{
    m_running.m_cuts.clear();
    std::vector<SimulationEvent>& events = m_running.m_events;
    events.erase(events.begin(),
                 events.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_delivered, 0)));
}

std::span<const SimulationEvent> FrameLoop::events() const
{
    return std::span(m_running.m_events).first(m_delivered);
}

} // namespace camber
