#include <camber/speed_plan.h>

#include "core/curve/bridge.h"

namespace camber {
namespace detail {

struct Plan {
    BakedCurve2D line;
    TravelSettings travel;
};

struct PlanAccess {
    static const Plan* of(const SpeedPlan& plan) { return plan.m_plan.get(); }
};

namespace {

void updatePlan(std::unique_ptr<Plan>& plan, double length, const TravelSettings& travel)
{
    if (!plan)
        plan = std::make_unique<Plan>();
    Curve2D line;
    line.addPoint({});
    line.addPoint({.position = {length, 0}});
    plan->line.update(line);
    plan->travel = travel;
}

} // namespace
} // namespace detail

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
        m_plan = other.m_plan ? std::make_unique<detail::Plan>(*other.m_plan) : nullptr;
    return *this;
}

void SpeedPlan::update(const BakedCurve3D& baked, const TravelSettings& travel)
{
    detail::updatePlan(m_plan, baked.length(), travel);
}

void SpeedPlan::update(const BakedCurve2D& baked, const TravelSettings& travel)
{
    detail::updatePlan(m_plan, baked.length(), travel);
}

double SpeedPlan::duration() const
{
    return speedAt(0) > 0 ? m_plan->line.length() / speedAt(0) : 0;
}

double SpeedPlan::speedAt(double /*offset*/) const
{
    return m_plan ? std::abs(m_plan->travel.speed) : 0;
}

double SpeedPlan::timeAt(double offset) const
{
    return speedAt(0) > 0 ? offset / speedAt(0) : 0;
}

double SpeedPlan::offsetAt(double time) const
{
    return time * speedAt(0);
}

void advance(FollowerState& state, const SpeedPlan& plan, double seconds,
             FollowerEventHandler onEvent)
{
    if (const detail::Plan* const own = detail::PlanAccess::of(plan))
        advance(state, own->line, own->travel, seconds, onEvent);
}

} // namespace camber
