#include "core/formats/levels/godot/motion/timing.h"

#include <algorithm>
#include <cmath>

namespace camber::godot {
namespace {

constexpr double shortestLap = 0.01;
constexpr double instant = 1e-4;
constexpr std::size_t mostLapsToSettle = 2000;

/// A follower at some time, which can be copied to look ahead.
struct Traveller {
    const SpeedPlan* plan;
    FollowerState state;
    double time = 0;

    double moveTo(double when, FollowerEventHandler onEvent = {})
    {
        advance(state, *plan, when - time, onEvent);
        time = when;
        return state.progress;
    }
};

/// The times at which a follower reaches an end, found as they are asked for.
class EndTimes {
public:
    explicit EndTimes(const Traveller& start) : m_lookahead(start), m_step(start.plan->duration())
    {
    }

    /// Infinite if it never does.
    double at(std::size_t index)
    {
        while (index >= m_times.size() && m_step > 0 && m_step < 1e12) {
            Traveller ahead = m_lookahead;
            const std::size_t known = m_times.size();
            int events = 0;
            bool allReported = true;
            ahead.moveTo(m_lookahead.time + m_step, [&](const FollowerEvent& event) {
                ++events;
                allReported = event.passings == 1;
                if (event.type != FollowerEventType::MarkerPassed)
                    m_times.push_back(m_lookahead.time + event.time);
            });
            // A step reports only so many events, and an end may be among the rest.
            if (!allReported && m_step > 1e-9 * ahead.time) {
                m_times.resize(known);
                m_step /= 2;
                continue;
            }
            m_lookahead = ahead;
            // A wait at the far end is no part of a trip, and may be much longer than one.
            if (m_times.size() == known && events < 1000)
                m_step *= 2;
        }
        return index < m_times.size() ? m_times[index] : HUGE_VAL;
    }

private:
    Traveller m_lookahead;
    double m_step;
    std::vector<double> m_times;
};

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
        const double apart = early.moveTo(time) - late.moveTo(time + period);
        if (std::abs(std::remainder(apart, length)) > tolerance / 2)
            settled = std::max(latest * (i + 1) / steps, instant);
    }
    return settled;
}

/// The cycle of a follower whose settings do not change, counted from when it is in `state`.
Cycle cycleOfTravel(const FollowerState& state, const BakedCurve3D& baked,
                    const TravelSettings& travel, double tolerance)
{
    if (travel.speed == 0 && travel.duration == 0)
        return {travel.maxBraking > 0 ? std::abs(state.velocity) / travel.maxBraking : 0};
    const SpeedPlan plan(baked, travel);
    const Traveller start{&plan, state};
    EndTimes ends(start);
    if (baked.length() == 0 || state.finishedAt * travel.speed > 0 || !std::isfinite(ends.at(0)))
        return {};
    if (travel.endMode == EndMode::Stop)
        return {ends.at(0) < instant ? 0 : ends.at(0)};

    const std::size_t perLap = travel.endMode == EndMode::Loop ? 1 : 2;
    const auto lapFrom = [&](std::size_t end) { return ends.at(end + perLap) - ends.at(end); };
    std::size_t first = 0;
    while (first < mostLapsToSettle
           && std::abs(lapFrom(first) - lapFrom(first + perLap)) > 1e-7 + 1e-9 * lapFrom(first))
        ++first;
    const double period = lapFrom(first);
    if (!std::isfinite(period) || period < shortestLap)
        return {};
    return {settlingTime(start, ends.at(first), period, baked.length(), tolerance), period};
}

/// How long a follower may go on changing after whatever moves it has settled.
double lagOf(const Follower& follower)
{
    return (follower.turnRate > 0 ? radians(360) / follower.turnRate : 0) + follower.blendTime
           + 10 * follower.aimDamping
           + (follower.delay > 0 || follower.hideFinished ? shortestLap : 0);
}

/// The least multiple of the first period that is one of all the others too.
void findCommonPeriod(std::span<const double> periods, Cycle& cycle)
{
    double least = HUGE_VAL;
    const int most = std::max(1, static_cast<int>(longestRepeat / periods.front()));
    for (int laps = 1; laps <= most; ++laps) {
        const double period = laps * periods.front();
        double drift = 0;
        for (const double other : periods)
            drift = std::max(drift,
                             std::abs(period - std::max(1.0, std::round(period / other)) * other));
        if (cycle.exact && drift < instant) {
            cycle.period = period;
            return;
        }
        if (2 * laps > most && drift <= least) {
            least = drift;
            cycle.period = period;
        }
    }
    cycle.exact = false;
}

} // namespace

Cycle cycleOf(Rig& rig, const Rig::Moment& start, double tolerance)
{
    Cycle whole;
    std::vector<double> periods;
    for (const Driver& driver : rig.drivers()) {
        if (driver.loops && driver.length >= shortestLap)
            periods.push_back(driver.length);
        else
            whole.settled = std::max({whole.settled, driver.length, shortestLap});
    }
    std::optional<double> own;
    double lag = 0;
    for (std::size_t i = 0; i < rig.followers().size(); ++i) {
        const Node& node = rig.scene().node(rig.followers()[i]);
        const Follower& follower = *node.as<Follower>();
        double freeFrom = follower.delay;
        bool held = false;
        bool unsteady = false;
        for (const Driver& driver : rig.drivers()) {
            const bool holds = driver.track.node == node.id && setsProgress(driver);
            if (!holds && !affectsSpeed(rig.scene(), driver, node.id))
                continue;
            held = held || (holds && driver.loops);
            unsteady = unsteady || (driver.loops && driver.length >= shortestLap);
            freeFrom = std::max(freeFrom, driver.length);
        }
        // Keys may leave it facing another way for their next round than for their first.
        whole.settled =
            std::max(whole.settled, held && follower.faceTravel ? freeFrom : follower.delay);
        if (rig.needsFacing(node.id))
            lag = std::max(lag, lagOf(follower));
        if (held)
            continue;
        Rig::Moment moment = start;
        rig.advance(moment, freeFrom);
        const TravelSettings travel = follower.travel();
        if (unsteady) {
            // Whether it is back where it started after a round of its tracks is left to chance.
            whole.exact = whole.exact && travel.speed == 0 && travel.duration == 0
                          && moment.riders[i].state.progress == start.riders[i].state.progress;
            continue;
        }
        const Cycle cycle = cycleOfTravel(moment.riders[i].state, rig.cache().ridden(node).baked,
                                          travel, tolerance);
        whole.settled = std::max(whole.settled, freeFrom + cycle.settled);
        if (cycle.period > 0)
            periods.push_back(cycle.period);
        if (cycle.period > 0 && node.id == rig.subject().id)
            own = cycle.period;
    }
    if (!periods.empty()) {
        // The subject's own laps stay whole, whatever else has to skip.
        periods.insert(periods.begin(), own.value_or(std::ranges::max(periods)));
        findCommonPeriod(periods, whole);
    }
    whole.settled += whole.still() ? 0 : lag;
    return whole;
}

} // namespace camber::godot
