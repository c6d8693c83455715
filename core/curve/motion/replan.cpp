// Keeps a Plan up to date. A pass against the direction of travel finds the ceiling at the start of
// each leg, and a pass along it finds the trip's speed there. Each starts at a leg that has
// changed, and stops as soon as it comes to the very number that is stored already.
#include "core/curve/motion/motion.h"

#include "core/curve/math/heap_sort.h"
#include <numeric>
#include <utility>

namespace camber::detail {
namespace {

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
    const bool recounted = plan.order.size() != plan.markers.size();
    plan.order.resize(plan.markers.size());
    for (int i = 0; i < std::ssize(plan.order); ++i) {
        const int index = recounted ? i : plan.order[i].index;
        plan.order[i] = {plan.markers[index].offset, index};
    }
    const auto key = [](const PlannedMarker& marker) {
        return std::pair(marker.offset, marker.index);
    };
    heapSort(plan.order, {}, key);
}

/// Returns whether that changed it.
bool replace(double& stored, double value)
{
    return std::exchange(stored, value) != value;
}

class CoursePlanner {
public:
    CoursePlanner(Plan& plan, int way)
        : m_plan(plan), m_way(way), m_course(plan.courses[way > 0 ? 0 : 1]),
          m_count(plan.legs.count()), m_laps(plan.travel.endMode == EndMode::Loop),
          m_stale(plan.lists[1]), m_redone(plan.lists[2])
    {
    }

    /// `changed` are legs, by index.
    void layCeilings(const std::vector<int>& changed)
    {
        m_stale = changed;
        if (m_way > 0)
            turnRound(m_stale);
        std::vector<double>& ceilings = m_course.ceilings;
        ceilings.resize(m_count + 1);
        sweep(replace(ceilings.back(), m_laps ? ceilingAtSeam() : 0), [&](int fromEnd) {
            const int rank = m_count - 1 - fromEnd;
            return replace(ceilings[rank], m_plan.ceilingsOf(legAt(rank), m_way).entry());
        });
        m_course.rate = m_course.waitScale = 1;
    }

    /// After layCeilings().
    void planTrip()
    {
        m_stale = m_redone;
        turnRound(m_stale);
        std::vector<double>& entries = m_course.entries;
        std::vector<double>& seconds = m_course.seconds;
        entries.resize(m_count + 1);
        seconds.resize(m_count);
        sweep(replace(entries.front(), m_laps ? speedAtSeam() : 0), [&](int rank) {
            return replace(entries[rank + 1], cross(rank, entries[rank], seconds[rank]));
        });
        m_course.secondsBefore.update(m_count, m_redone, [&](int rank) { return seconds[rank]; });
        setPace(m_course.secondsBefore.whole(), sumWaits());
    }

private:
    [[nodiscard]] Leg legAt(int rank) const { return m_plan.legs[m_plan.rankOf(m_way, rank)]; }

    /// Makes a list count from the other end.
    void turnRound(std::vector<int>& list) const
    {
        std::ranges::reverse(list);
        for (int& item : list)
            item = m_count - 1 - item;
    }

    /// Calls `redo` with each that is stale, the first too if asked, and the next for as long as it
    /// returns true.
    template <class Redo>
    void sweep(bool fromFirst, const Redo& redo)
    {
        m_redone.clear();
        const auto spreadFrom = [&](int index) {
            for (bool goesOn = m_redone.empty() || m_redone.back() < index;
                 goesOn && index < m_count; ++index) {
                m_redone.push_back(index);
                goesOn = redo(index);
            }
        };
        if (fromFirst)
            spreadFrom(0);
        for (const int index : m_stale)
            spreadFrom(index);
    }

    /// How many legs from one end it takes to go between rest and the top speed at this rate.
    /// Nothing further from a lap's seam can matter there.
    [[nodiscard]] int legsToReachTop(double acceleration, bool atStart) const
    {
        int legs = 0;
        const double needed = acceleration > 0 ? m_plan.legs.top() / (2 * acceleration) : 0;
        for (double distance = 0; legs < m_count && distance <= needed; ++legs) {
            const Leg leg = legAt(atStart ? legs : m_count - 1 - legs);
            distance += leg.to - leg.from;
        }
        return legs;
    }

    [[nodiscard]] double ceilingAtSeam() const
    {
        const double braking = m_plan.travel.maxBraking;
        double ahead = infinity;
        for (int rank = legsToReachTop(braking, true) - 1; rank >= 0; --rank)
            ahead = LegCeilings(m_plan.legs, legAt(rank), m_way, braking, ahead).entry();
        return std::min(ahead, m_plan.legs.seamGate());
    }

    [[nodiscard]] double speedAtSeam() const
    {
        double squared = infinity;
        double seconds = 0;
        for (int rank = m_count - legsToReachTop(m_plan.travel.maxAcceleration, false);
             rank < m_count; ++rank)
            squared = cross(rank, squared, seconds);
        return squared;
    }

    /// Returns the squared speed on leaving the leg.
    double cross(int rank, double squared, double& seconds) const
    {
        seconds = 0;
        drive(m_plan, legAt(rank), m_way, squared, [&](const TripPhase& phase) {
            seconds += phase.seconds;
            squared = phase.exit;
            return true;
        });
        return squared;
    }

    /// Returns those of a trip, which has the ones at its far end only if it is a lap.
    double sumWaits()
    {
        const std::vector<PlannedMarker>& order = m_plan.order;
        std::vector<double>& waited = m_course.waited;
        waited.assign(1, 0);
        for (std::size_t i = 0; i < order.size(); ++i)
            waited.push_back(
                waited.back()
                + m_plan.markers[order[m_way > 0 ? i : order.size() - 1 - i].index].wait);
        return waited[order.size()
                      - (m_laps ? 0 : m_plan.markersAt(m_way > 0 ? m_plan.length : 0).size())];
    }

    void setPace(double moving, double waits)
    {
        Course& course = m_course;
        if (const double wanted = m_plan.travel.duration; wanted > 0 && moving > 0) {
            // Waits keep their length, unless they would leave no time to move in.
            course.rate = wanted > waits ? moving / (wanted - waits) : (moving + waits) / wanted;
            course.waitScale = wanted > waits ? 1 : 1 / course.rate;
        }
        course.duration = moving / course.rate + waits * course.waitScale;
    }

    const Plan& m_plan;
    int m_way;
    Course& m_course;
    int m_count;
    bool m_laps;
    std::vector<int>&
        m_stale; ///< With `m_redone`, in the order of a pass and counted from its start.
    std::vector<int>& m_redone;
};

void replan(Plan& plan, const Bake& bake, const TravelSettings& travel, bool timed)
{
    const bool alike = plan.length > 0 && plan.travel == travel && plan.timed == timed;
    plan.stamp = bake.stamp;
    plan.travel = travel;
    plan.timed = timed;
    plan.length = bake.length;
    plan.direction = travel.speed < 0 ? -1 : (travel.speed > 0 || travel.duration > 0 ? 1 : 0);
    plan.markers = bake.markers;
    orderMarkers(plan);
    if (bake.length == 0)
        return;

    // With no speed the courses only tell a follower that is coming to rest where the markers are.
    const double top = travel.speed != 0     ? travel.speed
                       : travel.duration > 0 ? bake.length / travel.duration
                                             : 1;
    std::vector<int>& changed = plan.lists[0];
    plan.legs.update(bake, plan.order, top * top,
                     plan.direction != 0 ? travel.maxLateralAcceleration : 0, changed);
    if (!alike) {
        changed.resize(plan.legs.count());
        std::iota(changed.begin(), changed.end(), 0);
    }
    for (const int way : {1, -1}) {
        CoursePlanner planner(plan, way);
        planner.layCeilings(changed);
        if (travel.duration > 0 || (timed && way == plan.direction))
            planner.planTrip();
    }
}

} // namespace

void PlanAccess::update(SpeedPlan& plan, const Bake& bake, const TravelSettings& travel, bool timed)
{
    const TravelSettings usable = usableTravel(travel);
    std::unique_ptr<Plan>& held = plan.m_plan;
    if (held && held->stamp == bake.stamp && held->travel == usable && (held->timed || !timed))
        return;
    // Held aside, so that running out of memory leaves an empty plan and not half of one.
    std::unique_ptr<Plan> own = held ? std::move(held) : std::make_unique<Plan>();
    replan(*own, bake, usable, timed);
    held = std::move(own);
}

} // namespace camber::detail
