#include "core/curve/api/bridge.h"
#include "core/curve/motion/motion.h"

namespace camber {
namespace detail {
namespace {

/// 0, or within the range in which squares and quotients stay finite and above 0.
double usableAmount(double value)
{
    return value >= 1e-30 ? std::min(value, 1e30) : 0;
}

TravelSettings usableTravel(TravelSettings travel)
{
    travel.speed = travel.speed < 0 ? 0 - usableAmount(-travel.speed) : usableAmount(travel.speed);
    for (double* amount : {&travel.maxAcceleration, &travel.maxBraking,
                           &travel.maxLateralAcceleration, &travel.duration})
        *amount = usableAmount(*amount);
    return travel;
}

void orderMarkers(Plan& plan)
{
    plan.order.clear();
    for (int i = 0; i < std::ssize(plan.markers); ++i)
        plan.order.push_back({plan.markers[i].offset, i});
    std::ranges::sort(plan.order, {}, [](const PlannedMarker& marker) {
        return std::pair(marker.offset, marker.index);
    });
}

/// Cuts the bends' caps at the markers, and adds their limits and waits.
void capMarkers(Plan& plan, bool closed)
{
    double limit = infinity;
    const auto takeLimit = [&](const BakedMarker& marker) {
        if (const double speed = usableAmount(marker.speed.value_or(0)); marker.speed)
            limit = speed > 0 ? speed * speed : infinity;
    };
    for (std::size_t i = 0; closed && i < plan.order.size(); ++i)
        takeLimit(plan.markers[plan.order[i].index]);

    plan.caps.clear();
    auto next = plan.order.begin();
    const auto passMarkersAt = [&](double offset) {
        for (; next != plan.order.end() && next->offset <= offset; ++next) {
            takeLimit(plan.markers[next->index]);
            if (plan.markers[next->index].wait > 0)
                plan.caps.push_back({offset, offset, 0, 0});
        }
    };
    for (const BendSpan& bend : plan.bends) {
        if (bend.from == bend.to)
            plan.caps.push_back(bend);
        for (double from = bend.from; from < bend.to;) {
            passMarkersAt(from);
            const double to = next != plan.order.end() ? std::min(bend.to, next->offset) : bend.to;
            plan.caps.push_back(
                {from, to, std::min(limit, bend.at(from)), std::min(limit, bend.at(to))});
            from = to;
        }
    }
    passMarkersAt(plan.length);
}

/// Works back from the far end, where the most is `ahead`, and returns the most at the start.
double layCeilings(const Plan& plan, int way, double ahead, std::vector<Ceiling>& ceilings)
{
    ceilings.clear();
    const double slope = 2 * plan.travel.maxBraking;
    for (std::size_t i = 0; i < plan.caps.size(); ++i) {
        const BendSpan& own = plan.caps[way > 0 ? plan.caps.size() - 1 - i : i];
        const BendSpan cap = way > 0 ? own : BendSpan{-own.to, -own.from, own.last, own.first};
        ahead = std::min(ahead, cap.last);
        if (cap.from == cap.to) {
            ahead = std::min(ahead, cap.first);
            continue;
        }
        const double braking = ahead + slope * (cap.to - cap.from);
        if (slope == 0) {
            ceilings.push_back({cap, ahead});
        } else if (braking <= cap.first) {
            ceilings.push_back({{cap.from, cap.to, braking, ahead}, ahead});
        } else {
            const double under = cap.last - ahead;
            const double share = under / (under + (braking - cap.first));
            const double meeting = std::max(cap.from, cap.to - (cap.to - cap.from) * share);
            const double there = cap.at(meeting);
            if (meeting < cap.to)
                ceilings.push_back({{meeting, cap.to, there, ahead}, ahead});
            if (meeting > cap.from)
                ceilings.push_back({{cap.from, meeting, cap.first, there}, there});
        }
        ahead = ceilings.back().first;
    }
    std::ranges::reverse(ceilings);
    return ahead;
}

/// Fills the trip, in the plan's own time, from a squared speed. Returns that at the far end.
double drive(Plan& plan, int way, double squared)
{
    plan.trip.clear();
    const std::vector<Ceiling>& ceilings = plan.course(way).ceilings;
    double waited = 0;
    double time = 0;
    for (const Ceiling& ceiling : ceilings) {
        waited += plan.waitAt(way * ceiling.from);
        for (double place = ceiling.from; place < ceiling.to;) {
            const BendSpan phase = nextPhase(ceiling, plan.travel, place, squared);
            place = phase.to;
            squared = place < ceiling.to ? phase.last : std::min(phase.last, ceiling.exit);
            const double first = std::sqrt(phase.first);
            const double last = std::sqrt(phase.last);
            plan.trip.push_back(
                {phase.from, phase.to, first, last, std::sqrt(squared), waited, time});
            time += secondsFor(phase.to - phase.from, first, last);
        }
    }
    plan.duration = time;
    return squared;
}

/// Plans a trip one way, and sets that course's pace by it.
void planTrip(Plan& plan, int way)
{
    Course& course = plan.courses[way > 0 ? 0 : 1];
    const bool laps = plan.travel.endMode == EndMode::Loop;
    drive(plan, way, laps ? drive(plan, way, course.ceilings.front().first) : 0);

    const double moving = plan.duration;
    const double waits =
        plan.trip.back().waited + (laps ? plan.waitAt(way > 0 ? plan.length : 0) : 0);
    if (const double wanted = plan.travel.duration; wanted > 0 && moving > 0) {
        // Waits keep their length, unless they would leave no time to move in.
        course.rate = wanted > waits ? moving / (wanted - waits) : (moving + waits) / wanted;
        course.waitScale = wanted > waits ? 1 : 1 / course.rate;
    }
    for (TripPhase& phase : plan.trip) {
        phase.start = phase.start / course.rate + phase.waited * course.waitScale;
        for (double* speed : {&phase.firstSpeed, &phase.lastSpeed, &phase.exitSpeed})
            *speed *= course.rate;
    }
    plan.duration = moving / course.rate + waits * course.waitScale;
}

void replan(Plan& plan, const Bake& bake)
{
    const TravelSettings& travel = plan.travel;
    plan.length = bake.length;
    plan.direction = travel.speed < 0 ? -1 : (travel.speed > 0 || travel.duration > 0 ? 1 : 0);
    plan.markers = bake.markers;
    plan.trip.clear();
    plan.duration = 0;
    orderMarkers(plan);
    if (bake.length == 0)
        return;

    // With no speed the courses only tell a follower that is coming to rest where the markers are.
    const double top = travel.speed != 0     ? travel.speed
                       : travel.duration > 0 ? bake.length / travel.duration
                                             : 1;
    capBends(bake, top * top, plan.direction != 0 ? travel.maxLateralAcceleration : 0, plan.bends);
    capMarkers(plan, bake.settings.closed);
    for (const int way : {1, -1}) {
        Course& course = plan.courses[way > 0 ? 0 : 1];
        course.rate = course.waitScale = 1;
        const bool laps = travel.endMode == EndMode::Loop;
        layCeilings(plan, way, laps ? layCeilings(plan, way, infinity, course.ceilings) : 0,
                    course.ceilings);
    }
    if (travel.duration > 0)
        planTrip(plan, -plan.direction);
    if (plan.direction != 0)
        planTrip(plan, plan.direction);
}

void updatePlan(std::unique_ptr<Plan>& held, const Bake& bake, const TravelSettings& asked)
{
    const TravelSettings travel = usableTravel(asked);
    if (held && held->stamp == bake.stamp && held->travel == travel)
        return;
    // Held aside, so that running out of memory leaves an empty plan and not half of one.
    std::unique_ptr<Plan> plan = held ? std::move(held) : std::make_unique<Plan>();
    plan->stamp = bake.stamp;
    plan->travel = travel;
    replan(*plan, bake);
    held = std::move(plan);
}

struct TripPlace {
    const TripPhase& phase;
    double distance; ///< Into the phase.
    double speed;
};

/// For a plan that has a trip. A place between two phases belongs to the first.
TripPlace tripPlaceAt(const Plan& plan, double offset)
{
    const double place = plan.direction * clamped(offset, plan.length);
    const TripPhase& phase = *std::ranges::lower_bound(plan.trip, place, {}, &TripPhase::to);
    const BendSpan squares = {phase.from, phase.to, phase.firstSpeed * phase.firstSpeed,
                              phase.lastSpeed * phase.lastSpeed};
    return {phase, place - phase.from, std::sqrt(squares.at(place))};
}

} // namespace

double Plan::waitAt(double offset) const
{
    double wait = 0;
    for (const PlannedMarker& marker : markersAt(offset))
        wait += markers[marker.index].wait;
    return wait;
}

const Plan& PlanAccess::of(const SpeedPlan& plan)
{
    static const Plan none;
    return plan.m_plan ? *plan.m_plan : none;
}

BendSpan nextPhase(const Ceiling& ceiling, const TravelSettings& travel, double place,
                   double squared)
{
    const double most = ceiling.at(place);
    const double rest = ceiling.to - place;
    const bool under = squared < most;
    const double slope = under ? 2 * travel.maxAcceleration : -2 * travel.maxBraking;
    const double gap = std::abs(most - squared);
    if (slope != 0 && gap > 1e-11 * most) {
        const double reached = squared + slope * rest;
        const double overshoot = under ? reached - ceiling.last : ceiling.last - reached;
        if (overshoot <= 0)
            return {place, ceiling.to, squared, reached};
        const double meeting = std::min(ceiling.to, place + rest * (gap / (gap + overshoot)));
        if (meeting > place)
            return {place, meeting, squared, ceiling.at(meeting)};
    }
    const double best =
        travel.maxAcceleration > 0 ? most + 2 * travel.maxAcceleration * rest : infinity;
    return {place, ceiling.to, most, std::min(ceiling.last, best)};
}

} // namespace detail

using detail::Plan;
using detail::PlanAccess;

SpeedPlan::SpeedPlan() noexcept = default;
SpeedPlan::SpeedPlan(SpeedPlan&& other) noexcept = default;
SpeedPlan& SpeedPlan::operator=(SpeedPlan&& other) noexcept = default;
SpeedPlan::~SpeedPlan() = default;

SpeedPlan::SpeedPlan(const BakedCurve3D& baked, const TravelSettings& travel)
{
    update(baked, travel);
}

SpeedPlan::SpeedPlan(const BakedCurve2D& baked, const TravelSettings& travel)
{
    update(baked, travel);
}

SpeedPlan::SpeedPlan(const SpeedPlan& other)
{
    *this = other;
}

SpeedPlan& SpeedPlan::operator=(const SpeedPlan& other)
{
    if (this != &other)
        m_plan = other.m_plan ? std::make_unique<Plan>(*other.m_plan) : nullptr;
    return *this;
}

void SpeedPlan::update(const BakedCurve3D& baked, const TravelSettings& travel)
{
    detail::updatePlan(m_plan, detail::BakeAccess::of(baked), travel);
}

void SpeedPlan::update(const BakedCurve2D& baked, const TravelSettings& travel)
{
    detail::updatePlan(m_plan, detail::BakeAccess::of(baked), travel);
}

double SpeedPlan::duration() const
{
    return PlanAccess::of(*this).duration;
}

double SpeedPlan::speedAt(double offset) const
{
    const Plan& plan = PlanAccess::of(*this);
    if (plan.trip.empty())
        return 0;
    const auto [phase, distance, speed] = detail::tripPlaceAt(plan, offset);
    const bool between = distance == phase.to - phase.from && &phase != &plan.trip.back();
    return between ? phase.exitSpeed : speed;
}

double SpeedPlan::timeAt(double offset) const
{
    const Plan& plan = PlanAccess::of(*this);
    if (plan.trip.empty())
        return 0;
    const auto [phase, distance, speed] = detail::tripPlaceAt(plan, offset);
    if (distance == 0)
        return 0;
    return std::min(plan.duration,
                    phase.start + detail::secondsFor(distance, phase.firstSpeed, speed));
}

double SpeedPlan::offsetAt(double time) const
{
    const Plan& plan = PlanAccess::of(*this);
    if (plan.trip.empty())
        return 0;
    time = detail::clamped(time, plan.duration);
    const auto next = std::ranges::upper_bound(plan.trip, time, {}, &detail::TripPhase::start);
    if (next == plan.trip.begin())
        return std::abs(next->from);
    const detail::TripPhase& phase = next[-1];
    const double whole =
        detail::secondsFor(phase.to - phase.from, phase.firstSpeed, phase.lastSpeed);
    const double into = time - phase.start;
    if (into >= whole || time == plan.duration)
        return std::abs(phase.to);
    const double speed = phase.firstSpeed + (phase.lastSpeed - phase.firstSpeed) * (into / whole);
    return std::abs(std::min(phase.to, phase.from + (phase.firstSpeed + speed) / 2 * into));
}

} // namespace camber
