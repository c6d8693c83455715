#include "core/formats/levels/godot/motion/marker_keys.h"

#include <cmath>

namespace camber::godot {

MarkerTimes::MarkerTimes(Scene scene, const Ride* ride)
    : m_running(std::move(scene), std::make_shared<PlacedScene>()),
      m_loop(m_running, FrameLoop::defaultRate, *this), m_ride(ride)
{
    m_running.index();
    m_loop.start();
}

void MarkerTimes::hear(const SimulationEvent& event)
{
    // Far more than a level could use, and few enough to write.
    constexpr std::size_t mostPassings = 100'000;
    if (event.type != EventType::Marker || m_passings[event.node].size() >= mostPassings
        || (m_ride && event.marker < std::ssize(m_ride->markerSources)
            && m_ride->markerSources[event.marker].second < 0))
        return;
    const Marker& marker = m_running.placed().curve(event.path).markers()[event.marker];
    m_passings[event.node].push_back({event.time, marker.name, marker.data});
}

void MarkerTimes::addTo(std::span<Clip> clips, NodeId follower)
{
    constexpr double slack = 1e-4;
    double start = 0;
    for (Clip& clip : clips) {
        // A clip that hands over to another ends just short of a whole second.
        const double end = start + (&clip == &clips.back() ? clip.length : std::ceil(clip.length));
        while (m_running.time() < std::min(end, 6 * longestRepeat) + slack) {
            m_loop.forgetEvents();
            m_loop.runTo(m_running.time() + 1);
        }
        for (const Clip::Passing& passing : m_passings[follower]) {
            const auto wasAtStart = [&](const Clip::Passing& other) {
                return other.time < slack && other.name == passing.name;
            };
            // The end of a loop is its start.
            const bool repeated = clip.loops && start == 0 && passing.time > end - slack
                                  && std::ranges::any_of(clip.markers, wasAtStart);
            if ((start == 0 || passing.time >= start + slack) && passing.time < end + slack
                && !repeated)
                clip.markers.push_back(
                    {std::max(0.0, std::min(passing.time - start, clip.length - slack)),
                     passing.name, passing.data});
        }
        start = end;
    }
}

} // namespace camber::godot
