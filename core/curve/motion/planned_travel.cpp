#include "core/curve/bake/bake_position.h"
#include "core/curve/motion/motion.h"

namespace camber {
namespace detail {
namespace {

/// Finds the ceiling at each place that a follower comes to, keeping what it has worked out of a
/// leg.
class CeilingFinder {
public:
    explicit CeilingFinder(const Plan& plan) : m_plan(plan) {}

    /// On the whole curve. `place` is before the end of the way, and the ceiling goes beyond it.
    Ceiling at(double place, int way)
    {
        if (!m_leg || m_leg->way() != way || place < m_place || place >= m_legEnd) {
            const Leg leg = m_plan.legs.ahead(way * place, way);
            for (std::size_t i = 0; i < std::min<std::size_t>(leg.pieces.size(), 80); i += 4)
                prefetch(&leg.pieces[i]);
            m_leg.emplace(m_plan.legs, leg, way, m_plan.travel.maxBraking, m_plan.beyond(leg, way));
            m_legEnd = endOf(m_leg->count() - 1);
            // Rounding may put this one out, either way.
            const double within = place - way * leg.start;
            m_piece = firstWhere(0, m_leg->count() - 1,
                                 [&](int piece) { return m_leg->endOf(piece) > within; });
            while (m_piece > 0 && endOf(m_piece - 1) > place)
                --m_piece;
        }
        m_place = place;
        while (endOf(m_piece) <= place)
            ++m_piece;
        const auto [keeping, braking] = m_leg->over(m_piece);
        const Leg& leg = m_leg->leg();
        Ceiling ceiling = leg.onCurve(way, keeping.to) > place ? keeping : braking;
        ceiling.from = leg.onCurve(way, ceiling.from);
        ceiling.to = leg.onCurve(way, ceiling.to);
        return ceiling;
    }

private:
    [[nodiscard]] double endOf(int piece) const
    {
        return m_leg->leg().onCurve(m_leg->way(), m_leg->endOf(piece));
    }

    const Plan& m_plan;
    std::optional<LegCeilings> m_leg;
    double m_legEnd = 0;
    double m_place = 0;
    int m_piece = 0;
};

/// One step of one follower. It is run once for the state and, if anything happened, again to
/// report it, so that a handler sees the final state and no list of events need be kept.
class PlannedStep {
public:
    PlannedStep(const Plan& plan, const FollowerState& state, double seconds)
        : m_plan(plan), m_ceilings(plan), m_state(state), m_seconds(seconds), m_left(seconds)
    {
    }

    /// Repeats `done`, telling `onEvent`.
    void replay(const PlannedStep& done, const FollowerEventHandler& onEvent)
    {
        m_onEvent = onEvent;
        m_lastEvent = std::min(done.m_events, eventLimit);
        m_lastPassings = done.m_events - m_lastEvent + 1 + done.m_skippedEvents;
        run();
    }

    void run()
    {
        settle();
        while (m_left > 0 && proceed())
            ++m_work;
    }

    [[nodiscard]] const FollowerState& state() const { return m_state; }
    [[nodiscard]] bool eventful() const { return m_events > 0; }

private:
    /// Makes the state fit a curve that may have changed under it.
    void settle()
    {
        FollowerState& state = m_state;
        state.progress = admitted(state.progress, m_plan.length, m_plan.travel.endMode);
        state.returning = state.returning && m_plan.travel.endMode == EndMode::PingPong;
        if (!(std::abs(state.velocity) < 1e100))
            state.velocity = 0;
        state.waitLeft = clamped(state.waitLeft, infinity);
        if (state.atMarker < 0 || state.atMarker >= std::ssize(m_plan.markers)) {
            state.atMarker = -1;
            return;
        }
        // A marker that has moved takes a waiting follower with it, or it would wait there twice.
        // One that is far off is more likely another marker, which has come by the index.
        const BakedMarker& marker = m_plan.markers[state.atMarker];
        if (state.waitLeft > 0 && marker.wait > 0
            && std::abs(marker.offset - state.progress) < m_plan.length / 20)
            state.progress = marker.offset;
        if (marker.offset != state.progress)
            state.atMarker = -1;
    }

    [[nodiscard]] double endOf(int way) const { return way > 0 ? m_plan.length : 0; }

    /// Does the next thing. False if there is nothing more to do in this step.
    bool proceed()
    {
        FollowerState& state = m_state;
        const int wanted = state.returning ? -m_plan.direction : m_plan.direction;
        const bool halting = state.velocity * wanted <= 0 && state.velocity != 0;
        if (halting && m_plan.travel.maxBraking == 0) {
            state.velocity = 0;
            return true;
        }
        const int way = halting ? (state.velocity > 0 ? 1 : -1) : wanted;
        if (way != 0)
            passMarkers(way);
        const bool atEnd = way != 0 && state.progress == endOf(way);
        if (atEnd && m_plan.travel.endMode == EndMode::Stop) {
            finish(way);
            return halting;
        }
        if (atEnd && m_plan.travel.endMode == EndMode::PingPong) {
            state.velocity = 0;
            if (!halting)
                passEnd(FollowerEventType::Turned);
        } else if (state.waitLeft > 0) {
            const double spent = std::min(state.waitLeft, m_left);
            state.waitLeft -= spent;
            state.velocity = 0;
            spend(spent);
        } else if (atEnd) {
            state.progress = endOf(-way);
            state.atMarker = -1;
            passEnd(FollowerEventType::Looped);
        } else if (way != 0) {
            move(way, halting);
        } else {
            return false;
        }
        return true;
    }

    void move(int way, bool halting)
    {
        const Course& course = m_plan.course(way);
        const double place = way * m_state.progress;
        const Ceiling ceiling = m_ceilings.at(place, way);
        const double speed = std::abs(m_state.velocity) / course.rate;
        const SpeedSpan phase = halting ? haltingPhase(place, ceiling.to, speed * speed)
                                        : nextPhase(ceiling, m_plan.travel, place, speed * speed);
        const double first = std::sqrt(phase.first) * course.rate;
        double last = std::sqrt(phase.last) * course.rate;
        double reached = phase.to;
        const double seconds = secondsFor(phase.to - phase.from, first, last);
        if (seconds > m_left) {
            last = first + (last - first) * (m_left / seconds);
            reached = std::min(phase.to, place + (first + last) / 2 * m_left);
        }
        if (reached == ceiling.to && m_plan.travel.maxBraking == 0)
            last = std::min(last, std::sqrt(ceiling.exit) * course.rate);
        spend(std::min(seconds, m_left));
        m_state.velocity = last > 0 ? way * last : 0;
        if (reached == place)
            return;

        m_state.progress = std::abs(reached);
        m_state.finishedAt = 0;
        m_state.atMarker = -1;
        if (reached == ceiling.to)
            passMarkers(way);
        if (m_state.progress == endOf(way) && m_plan.travel.endMode == EndMode::Stop)
            finish(way);
    }

    [[nodiscard]] SpeedSpan haltingPhase(double place, double end, double squared) const
    {
        const double slope = 2 * m_plan.travel.maxBraking;
        if (const double rest = place + squared / slope; rest <= end)
            return {place, rest, squared, 0};
        return {place, end, squared, std::max(0.0, squared - slope * (end - place))};
    }

    void passMarkers(int way)
    {
        const std::span<const PlannedMarker> here = m_plan.markersAt(m_state.progress);
        if (here.empty() || m_state.atMarker >= 0)
            return;
        // A wait at a turn belongs to the trip back.
        const bool turns =
            m_plan.travel.endMode == EndMode::PingPong && m_state.progress == endOf(way);
        for (const PlannedMarker& marker : here) {
            report(FollowerEventType::MarkerPassed, marker.index);
            const double wait = m_plan.markers[marker.index].wait;
            m_state.waitLeft += wait * m_plan.course(turns ? -way : way).waitScale;
            if (wait > 0 || m_state.atMarker < 0)
                m_state.atMarker = marker.index;
        }
        if (m_state.waitLeft > 0)
            m_state.velocity = 0;
    }

    void finish(int way)
    {
        if (m_state.finishedAt != way)
            report(FollowerEventType::Finished);
        m_state.finishedAt = way;
        m_state.velocity = 0;
        m_state.waitLeft = 0;
    }

    /// Two passings bring a follower back to where it was, so a step that has gone on for very
    /// long can leave out whole rounds of them.
    void passEnd(FollowerEventType type)
    {
        report(type);
        m_state.finishedAt = 0;
        m_state.returning = m_state.returning != (type == FollowerEventType::Turned);
        if (++m_ends % 2 == 0)
            return;
        if (m_ends > 1 && (m_events >= eventLimit || m_work > 200'000)) {
            const double rest = m_round > 0 ? std::fmod(m_left, m_round) : 0;
            const double rounds = m_round > 0 ? std::round((m_left - rest) / m_round) : 0;
            m_skippedEvents =
                std::min(m_skippedEvents + rounds * (m_events - m_eventsBeforeRound), 1e300);
            m_left = rest;
        }
        m_round = 0;
        m_eventsBeforeRound = m_events;
    }

    void spend(double seconds)
    {
        m_left -= seconds;
        m_round += seconds;
    }

    void report(FollowerEventType type, int marker = -1)
    {
        if (++m_events <= m_lastEvent)
            m_onEvent(
                {type, m_seconds - m_left, m_events < m_lastEvent ? 1 : m_lastPassings, marker});
    }

    const Plan& m_plan;
    CeilingFinder m_ceilings;
    FollowerState m_state;
    double m_seconds;
    double m_left;

    int m_work = 0;
    int m_ends = 0;
    int m_events = 0;
    double m_round = 0; ///< The seconds since the round began.
    int m_eventsBeforeRound = 0;
    double m_skippedEvents = 0;

    FollowerEventHandler m_onEvent;
    int m_lastEvent = 0;
    double m_lastPassings = 1;
};

/// With nothing to plan, a follower gets the very bits of the advance() that takes a bake.
void travelUnplanned(FollowerState& state, const Plan& plan, double seconds,
                     const FollowerEventHandler& onEvent)
{
    FollowerState before = state;
    travelEvenly(state, plan.length, plan.travel, seconds, {});
    const bool moves = plan.length > 0 && state.finishedAt == 0;
    state.velocity = !moves ? 0 : (state.returning ? 0 - plan.travel.speed : plan.travel.speed);
    state.waitLeft = 0;
    state.atMarker = -1;
    if (onEvent)
        travelEvenly(before, plan.length, plan.travel, seconds, onEvent);
}

} // namespace
} // namespace detail

void advance(FollowerState& state, const SpeedPlan& plan, double seconds,
             FollowerEventHandler onEvent)
{
    const detail::Plan& own = detail::PlanAccess::of(plan);
    const TravelSettings even = {own.travel.speed, own.travel.endMode};
    if (own.length == 0 || (own.markers.empty() && own.travel == even)) {
        detail::travelUnplanned(state, own, seconds, onEvent);
        return;
    }
    const FollowerState before = state;
    seconds = std::isfinite(seconds) ? seconds : 0;
    detail::PlannedStep step(own, before, seconds);
    step.run();
    state = step.state();
    if (onEvent && step.eventful())
        detail::PlannedStep(own, before, seconds).replay(step, onEvent);
}

} // namespace camber
