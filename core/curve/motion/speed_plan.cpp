#include "core/curve/api/bridge.h"
#include "core/curve/motion/glide.h"
#include "core/curve/motion/motion.h"

namespace camber {
namespace detail {
namespace {

bool hasTrip(const Plan& plan)
{
    return plan.timed && plan.length > 0 && plan.direction != 0;
}

/// When the trip enters a leg, after any wait there.
double startOf(const Plan& plan, const Leg& leg)
{
    const int way = plan.direction;
    const Course& course = plan.course(way);
    return course.secondsBefore[plan.rankOf(way, leg.index)] / course.rate
           + course.waited[way > 0 ? leg.markersBefore : plan.order.size() - leg.markersBefore]
                 * course.waitScale;
}

/// As drive(), for the trip: places are on the curve, and times and speeds are real. `visit` is
/// also given the time at which the phase starts.
template <class Visit>
void followTrip(const Plan& plan, const Leg& leg, const Visit& visit)
{
    const int way = plan.direction;
    const Course& course = plan.course(way);
    double time = startOf(plan, leg);
    drive(plan, leg, way, course.entries[plan.rankOf(way, leg.index)], [&](TripPhase phase) {
        phase.span.from = leg.onCurve(way, phase.span.from);
        phase.span.to = leg.onCurve(way, phase.span.to);
        phase.firstSpeed *= course.rate;
        phase.lastSpeed *= course.rate;
        phase.seconds /= course.rate;
        return visit(phase, std::exchange(time, time + phase.seconds));
    });
}

struct TripPlace {
    double time = 0;
    double speed = 0;
};

/// A place between two phases belongs to the first, but has the speed that it is passed at.
TripPlace tripPlaceAt(const Plan& plan, double offset)
{
    TripPlace found;
    if (!hasTrip(plan))
        return found;
    const int way = plan.direction;
    const Course& course = plan.course(way);
    offset = clamped(offset, plan.length);
    const bool atStart = offset == (way > 0 ? 0 : plan.length);
    const bool atEnd = offset == (way > 0 ? plan.length : 0);
    const double place = way * offset;
    followTrip(
        plan, plan.legs.ahead(offset, atStart ? way : -way),
        [&](const TripPhase& phase, double start) {
            const SpeedSpan& span = phase.span;
            if (span.to < place || span.to == span.from)
                return true;
            const double speed = std::sqrt(span.at(place)) * course.rate;
            const double time = start + secondsFor(place - span.from, phase.firstSpeed, speed);
            found = {atStart ? 0 : std::min(course.duration, time),
                     place == span.to && !atEnd ? std::sqrt(phase.exit) * course.rate : speed};
            return false;
        });
    return found;
}

} // namespace

const Plan& PlanAccess::of(const SpeedPlan& plan)
{
    static const Plan none;
    return plan.m_plan ? *plan.m_plan : none;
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
    PlanAccess::update(*this, detail::BakeAccess::of(baked), travel, true);
}

void SpeedPlan::update(const BakedCurve2D& baked, const TravelSettings& travel)
{
    PlanAccess::update(*this, detail::BakeAccess::of(baked), travel, true);
}

void updateUntimed(SpeedPlan& plan, const BakedCurve3D& baked, const TravelSettings& travel)
{
    PlanAccess::update(plan, detail::BakeAccess::of(baked), travel, false);
}

double SpeedPlan::duration() const
{
    const Plan& plan = PlanAccess::of(*this);
    return detail::hasTrip(plan) ? plan.course(plan.direction).duration : 0;
}

double SpeedPlan::speedAt(double offset) const
{
    return detail::tripPlaceAt(PlanAccess::of(*this), offset).speed;
}

double SpeedPlan::timeAt(double offset) const
{
    return detail::tripPlaceAt(PlanAccess::of(*this), offset).time;
}

double SpeedPlan::offsetAt(double time) const
{
    const Plan& plan = PlanAccess::of(*this);
    if (!detail::hasTrip(plan))
        return 0;
    const int way = plan.direction;
    time = detail::clamped(time, duration());
    if (time == duration())
        return way > 0 ? plan.length : 0;
    const auto legAt = [&](int rank) { return plan.legs[plan.rankOf(way, rank)]; };
    const detail::Leg leg = legAt(
        detail::firstWhere(1, plan.legs.count(),
                           [&](int rank) { return detail::startOf(plan, legAt(rank)) > time; })
        - 1);
    double place = leg.onCurve(way, way > 0 ? leg.to : -leg.from);
    detail::followTrip(plan, leg, [&](const detail::TripPhase& phase, double start) {
        const double into = std::max(0.0, time - start);
        if (into >= phase.seconds)
            return true;
        const double speed =
            phase.firstSpeed + (phase.lastSpeed - phase.firstSpeed) * (into / phase.seconds);
        place = std::min(phase.span.to, phase.span.from + (phase.firstSpeed + speed) / 2 * into);
        return false;
    });
    return std::abs(place);
}

} // namespace camber
