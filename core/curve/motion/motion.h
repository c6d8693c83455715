#pragma once

// What the files of this folder share. travel.cpp moves a follower at a constant speed. replan.cpp
// keeps a Plan up to date over the legs of legs.h, speed_plan.cpp answers questions about its trip,
// planned_travel.cpp moves a follower by it, and glide.cpp reports its markers for one that is
// moved in another way. follower_pose.cpp turns progress into a pose, with facing.cpp for those
// that face something other than the tangent, and crowd.cpp for many at once.
#include "core/curve/motion/legs.h"

#include <camber/follower.h>
#include <camber/speed_plan.h>

namespace camber::detail {

constexpr int eventLimit = 10'000;

/// `progress` brought onto the curve, as setProgress() does.
double admitted(double progress, double length, EndMode mode);

/// At a constant speed, which planned travel falls back on.
void travelEvenly(FollowerState& state, double length, const TravelSettings& travel, double seconds,
                  const FollowerEventHandler& onEvent);

/// For any rotation mode but None.
Pose3D poseLookingAhead(const Bake& bake, double progress, const FollowerSettings3D& settings);

/// One way along the curve. Its lists have the legs and the markers in the order of travel.
struct Course {
    /// The most on entering each leg, and then on leaving the last.
    std::vector<double> ceilings;

    // Of a trip this way, if the plan needs one.
    std::vector<double> entries; ///< Its squared speed at those places.
    std::vector<double> seconds; ///< That it moves for in each leg, in the plan's own time.
    RunningTotals<double> secondsBefore;
    std::vector<double> waited; ///< After each number of markers, unscaled.
    double rate = 1;            ///< How many of the plan's seconds pass in a real one.
    double waitScale = 1;
    double duration = 0;
};

/// The storage behind SpeedPlan. It keeps a few numbers for each leg, from which the speeds within
/// that leg follow. So an edit is felt only as far as a follower brakes for it and recovers from
/// it.
struct Plan {
    std::uint64_t stamp = 0;
    TravelSettings travel; ///< With every number usable.
    double length = 0;
    int direction = 0;  ///< Of a trip; 0 if there is no speed.
    bool timed = false; ///< The course in that direction has its trip.

    std::vector<BakedMarker> markers;
    std::vector<PlannedMarker> order;
    Legs legs;
    std::array<Course, 2> courses;
    std::array<std::vector<int>, 3> lists; ///< Only needed in an update. Here to keep memory.

    [[nodiscard]] const Course& course(int way) const { return courses[way > 0 ? 0 : 1]; }
    /// Between a leg's index and its rank in the order of travel.
    [[nodiscard]] int rankOf(int way, int leg) const
    {
        return way > 0 ? leg : legs.count() - 1 - leg;
    }
    /// The most on entering the leg after this one.
    [[nodiscard]] double beyond(const Leg& leg, int way) const
    {
        return course(way).ceilings[rankOf(way, leg.index) + 1];
    }
    [[nodiscard]] LegCeilings ceilingsOf(const Leg& leg, int way) const
    {
        return {legs, leg, way, travel.maxBraking, beyond(leg, way)};
    }
    [[nodiscard]] std::span<const PlannedMarker> markersAt(double offset) const
    {
        return std::ranges::equal_range(order, offset, {}, &PlannedMarker::offset);
    }
};

struct PlanAccess {
    static const Plan& of(const SpeedPlan& plan);
    /// As SpeedPlan::update(). Unless `timed`, it may serve only advance() and passMarkers().
    static void update(SpeedPlan& plan, const Bake& bake, const TravelSettings& travel, bool timed);
};

/// The seconds that a distance takes at a constant acceleration between two speeds.
inline double secondsFor(double distance, double firstSpeed, double lastSpeed)
{
    return firstSpeed + lastSpeed > 0 ? 2 * distance / (firstSpeed + lastSpeed) : 0;
}

/// A stretch of a trip at one acceleration, in the plan's own time. Its places are in the leg.
struct TripPhase {
    SpeedSpan span;
    double firstSpeed = 0; ///< Not squared.
    double lastSpeed = 0;
    double exit = 0;    ///< The squared speed on passing its end.
    double seconds = 0; ///< That it takes.
};

/// Drives through a leg from a squared speed, calling `visit` with each phase until that returns
/// false.
template <class Visit>
void drive(const Plan& plan, const Leg& leg, int way, double squared, const Visit& visit)
{
    LegCeilings ceilings = plan.ceilingsOf(leg, way);
    for (int piece = 0; piece < ceilings.count(); ++piece) {
        for (const Ceiling& ceiling : ceilings.over(piece)) {
            for (double place = ceiling.from; place < ceiling.to;) {
                const SpeedSpan span =
                    nextPhase(ceiling, plan.travel, place,
                              place == ceiling.from ? std::min(squared, ceiling.first) : squared);
                place = span.to;
                squared = place < ceiling.to ? span.last : std::min(span.last, ceiling.exit);
                const double first = std::sqrt(span.first);
                const double last = std::sqrt(span.last);
                if (!visit(TripPhase{span, first, last, squared,
                                     secondsFor(span.to - span.from, first, last)}))
                    return;
            }
        }
    }
}

} // namespace camber::detail
