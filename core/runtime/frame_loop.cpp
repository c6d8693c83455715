#include "core/runtime/frame_loop.h"

#include "core/curve/math/heap_sort.h"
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
    aim(0);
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
    const double from = std::exchange(m_running.m_time, time);
    const std::size_t firstEvent = m_delivered;
    std::vector<SimulationEvent>& events = m_running.m_events;
    m_listener.startFrame();
    m_animations.apply();
    if (steps > 0) {
        const double seconds = double(steps) / m_rate;
        const double start = double(std::exchange(m_steps, m_steps + steps)) / m_rate;
        m_running.travellers().advance(ProcessCallback::Physics, start, seconds, events);
        deliverEvents();
        m_listener.fixedStep(seconds);
    }
    m_running.travellers().advance(ProcessCallback::Idle, from, time - from, events);
    deliverEvents();
    m_listener.frame(time - from);
    deliverEvents();
    aim(time - from);
    m_listener.endFrame();
    heapSort(std::span(events).subspan(firstEvent, m_delivered - firstEvent), comesFirst);
}

void FrameLoop::aim(double seconds)
{
    m_running.travellers().aim(m_running.m_scene, *m_running.m_placed, seconds);
}

void FrameLoop::deliverEvents()
{
    // What a handler causes waits for the next round, so that handlers cannot feed each other
    // without end.
    std::ignore = m_running.placed();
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
