#include "core/formats/godot/timing.h"

#include <camber/speed_plan.h>

#include <algorithm>
#include <cmath>

namespace camber::godot {
namespace {

constexpr double shortestLap = 0.01;
constexpr double shortestGap = 1e-4; ///< Between keys, in seconds.
constexpr std::size_t mostLapsToSettle = 2000;

/// A follower at some time, which can be copied to look ahead.
class Traveller {
public:
    Traveller(const Motion& motion, const SpeedPlan& plan, const Ruler& ruler)
        : m_motion(&motion), m_plan(&plan), m_ruler(&ruler)
    {
        setProgress(m_state, ruler.baked(), motion.travel, motion.progress);
    }

    [[nodiscard]] double time() const { return m_time; }

    Clip::Key moveTo(double when, FollowerEventHandler onEvent = {})
    {
        if (const std::optional<Driver>& driver = m_motion->driver) {
            const double scale =
                driver->track.property->ofPathLength ? m_ruler->baked().length() : 1;
            m_state.progress = std::get<double>(driver->track.valueAt(when)) * scale;
        } else {
            advance(m_state, *m_plan, when - m_time, onEvent);
        }
        m_time = when;
        return {when, m_ruler->reading(m_state.progress)};
    }

private:
    const Motion* m_motion;
    const SpeedPlan* m_plan;
    const Ruler* m_ruler;
    FollowerState m_state;
    double m_time = 0;
};

/// The times at which a follower reaches an end, found as they are asked for.
class Ends {
public:
    Ends(const Traveller& start, double trip) : m_scout(start), m_trip(trip) {}

    /// Infinite if it never does.
    double at(std::size_t index)
    {
        // A wait at the far end is no part of a trip, and may be much longer than one.
        for (double step = m_trip; index >= m_times.size() && step > 0 && step < 1e12;) {
            const double from = m_scout.time();
            const std::size_t known = m_times.size();
            m_scout.moveTo(from + step, [&](const FollowerEvent& event) {
                if (event.type != FollowerEventType::MarkerPassed)
                    m_times.push_back(from + event.time);
            });
            step = m_times.size() > known ? m_trip : 2 * step;
        }
        return index < m_times.size() ? m_times[index] : HUGE_VAL;
    }

private:
    Traveller m_scout;
    double m_trip;
    std::vector<double> m_times;
};

/// Adds the keys that are needed between the last one, where `from` is, and `to`.
void addKeysUpTo(const Traveller& from, const Clip::Key& to, double tolerance,
                 std::vector<Clip::Key>& keys)
{
    const Clip::Key last = keys.back();
    if (to.time - last.time > std::max(2 * shortestGap, 1e-6 * to.time)) {
        Traveller halfway = from;
        const Clip::Key middle = halfway.moveTo((last.time + to.time) / 2);
        if (std::abs(middle.reading - (last.reading + to.reading) / 2) > tolerance) {
            addKeysUpTo(from, middle, tolerance, keys);
            addKeysUpTo(halfway, to, tolerance, keys);
            return;
        }
    }
    keys.push_back(to);
}

/// Keeps the keys without which a straight line would pass further than `tolerance` from one.
std::vector<Clip::Key> thinned(const std::vector<Clip::Key>& keys, double tolerance)
{
    std::vector<Clip::Key> kept{keys.front()};
    double lowest = -HUGE_VAL;
    double highest = HUGE_VAL;
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const auto slope = [&](double shift) {
            return (keys[i].reading + shift - kept.back().reading)
                   / (keys[i].time - kept.back().time);
        };
        if (slope(0) < lowest || slope(0) > highest) {
            kept.push_back(keys[i - 1]);
            lowest = -HUGE_VAL;
            highest = HUGE_VAL;
        }
        lowest = std::max(lowest, slope(-tolerance));
        highest = std::min(highest, slope(tolerance));
    }
    kept.push_back(keys.back());
    return kept;
}

Clip clipBetween(Traveller traveller, double from, double to, Ends& ends, bool wraps,
                 double tolerance)
{
    // Sampling stays just clear of each end, where a follower that wraps is in two places.
    const double clear = 1e-8 * std::max(1.0, to);
    const double step = std::max(1.0 / 30, (to - from) / 50'000);
    Clip clip{.length = to - from};
    std::size_t index = 0;
    for (double start = from; start < to - 4 * clear;) {
        while (ends.at(index) < start + 4 * clear)
            ++index;
        const double stop = std::min(ends.at(index), to);
        std::vector<Clip::Key> keys{traveller.moveTo(start + clear)};
        const int steps = static_cast<int>(std::ceil((stop - start) / step));
        for (int i = 1; i <= steps; ++i) {
            const Traveller before = traveller;
            const double time = std::lerp(start + clear, stop - clear, double(i) / steps);
            addKeysUpTo(before, traveller.moveTo(time), tolerance / 4, keys);
        }
        keys = thinned(keys, tolerance / 2);
        keys.front().time = start;
        keys.back().time = stop;
        if (!clip.keys.empty() && wraps) {
            clip.keys.back().jumps = true;
            keys.front().time += std::min(shortestGap, (keys[1].time - start) / 2);
        } else if (!clip.keys.empty()) {
            clip.keys.pop_back();
        }
        for (const Clip::Key& key : keys)
            clip.keys.push_back({key.time - from, key.reading});
        start = stop;
    }
    if (!clip.keys.empty())
        clip.keys.back().time = clip.length;
    return clip;
}

/// A time from which the motion repeats every `period`, given one by which it is known to.
double settlingTime(const Traveller& start, double latest, double period, double length,
                    double tolerance)
{
    constexpr int steps = 2000;
    Traveller early = start;
    Traveller late = start;
    double settled = 0;
    for (int i = 0; i <= steps; ++i) {
        const double time = latest * i / steps;
        const double apart = early.moveTo(time).reading - late.moveTo(time + period).reading;
        if (std::abs(std::remainder(apart, length)) > tolerance / 2)
            settled = std::max(latest * (i + 1) / steps, shortestGap);
    }
    return settled;
}

bool setsProgress(const Scene& scene, const Result<BoundTrack>& bound)
{
    return bound && !bound->keys.empty() && scene.followsPath(bound->node)
           && bound->property->key.starts_with("progress");
}

} // namespace

bool drivesOnlyFollowers(NodeFinder& finder, const Node& animation)
{
    return std::ranges::all_of(animation.as<Animation>()->tracks, [&](const Track& track) {
        return setsProgress(finder.scene(), bindTrack(finder, animation.id, track));
    });
}

std::unordered_map<NodeId, Driver> driversOf(const Scene& scene)
{
    std::unordered_map<NodeId, Driver> drivers;
    NodeFinder finder(scene);
    scene.forEach([&](const Node& node) {
        const Animation* animation = node.as<Animation>();
        if (!animation || !animation->playing)
            return;
        const double length = lengthOf(*animation);
        for (const Track& track : animation->tracks) {
            if (const Result<BoundTrack> bound = bindTrack(finder, node.id, track);
                setsProgress(scene, bound))
                drivers[bound->node] = {*bound, length, animation->loop};
        }
    });
    return drivers;
}

std::vector<Clip> clipsOf(const Motion& motion, const Ruler& ruler, double tolerance)
{
    const SpeedPlan plan(ruler.baked(), motion.travel);
    const Traveller start(motion, plan, ruler);
    Ends ends(start, motion.driver ? 0 : plan.duration());
    const bool wraps = motion.travel.endMode == EndMode::Loop;
    const auto clip = [&](double from, double to, bool loops) {
        Clip made = clipBetween(start, from, to, ends, wraps, tolerance);
        made.loops = loops;
        return made;
    };
    if (ruler.baked().length() == 0)
        return {};
    if (motion.driver)
        return {clip(0, std::max(motion.driver->length, shortestLap), motion.driver->loop)};
    if (!std::isfinite(ends.at(0)))
        return {};
    if (motion.travel.endMode == EndMode::Stop) {
        if (ends.at(0) < shortestGap)
            return {};
        return {clip(0, ends.at(0), false)};
    }

    const std::size_t perLap = wraps ? 1 : 2;
    const auto lapFrom = [&](std::size_t end) { return ends.at(end + perLap) - ends.at(end); };
    std::size_t first = 0;
    while (first < mostLapsToSettle && std::abs(lapFrom(first) - lapFrom(first + perLap)) > 1e-7)
        ++first;
    const double period = lapFrom(first);
    if (!std::isfinite(period) || period < shortestLap)
        return {};
    const double settled =
        settlingTime(start, ends.at(first), period, ruler.baked().length(), tolerance);
    if (settled == 0)
        return {clip(0, period, true)};
    // Godot drops what is left of the frame in which a clip ends. Ending just short of a whole
    // second leaves nothing to drop at any steady frame rate.
    const double handover = std::ceil(settled);
    return {clip(0, handover - 0.001, false), clip(handover, handover + period, true)};
}

} // namespace camber::godot
