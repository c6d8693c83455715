#pragma once

// What the files of this folder share. travel.cpp moves a follower at a constant speed.
// speed_plan.cpp works out a Plan, planned_travel.cpp moves a follower by it, and glide.cpp reports
// its markers for one that is moved in another way. follower_pose.cpp turns progress into a pose,
// with facing.cpp for those that face something other than the tangent.
#include "core/curve/bake/bends.h"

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

/// The most that a follower may do if it is to brake in time for all that lies ahead.
struct Ceiling : BendSpan {
    double exit = 0; ///< The most on passing `to`, which is less than `last` at a sudden stop.
};

/// One way along the curve. Its places rise as it goes: they are offsets times the direction.
struct Course {
    std::vector<Ceiling> ceilings; ///< Each has length, and each marker is at an end of one.
    double rate = 1;               ///< How many of the plan's seconds pass in a real one.
    double waitScale = 1;
};

struct PlannedMarker {
    double offset = 0;
    int index = 0;
};

/// A stretch of the trip at one acceleration, in real seconds and speeds.
struct TripPhase {
    double from = 0;
    double to = 0;
    double firstSpeed = 0;
    double lastSpeed = 0;
    double exitSpeed = 0;
    double waited = 0; ///< In the whole trip before it, unscaled.
    double start = 0;
};

/// The storage behind SpeedPlan. Against distance, the square of the speed is a chain of straight
/// lines, so every time comes from a closed form and none depends on the size of a step.
struct Plan {
    std::uint64_t stamp = 0;
    TravelSettings travel; ///< With every number usable.
    double length = 0;
    int direction = 0; ///< Of a trip; 0 if there is no speed.

    std::vector<BakedMarker> markers;
    std::vector<PlannedMarker> order;
    std::array<Course, 2> courses;
    std::vector<TripPhase> trip;
    double duration = 0;

    std::vector<BendSpan> bends; ///< With `caps`, only needed in an update. Here to keep memory.
    std::vector<BendSpan> caps;

    [[nodiscard]] const Course& course(int way) const { return courses[way > 0 ? 0 : 1]; }
    [[nodiscard]] std::span<const PlannedMarker> markersAt(double offset) const
    {
        return std::ranges::equal_range(order, offset, {}, &PlannedMarker::offset);
    }
    [[nodiscard]] double waitAt(double offset) const;
};

struct PlanAccess {
    static const Plan& of(const SpeedPlan& plan);
};

/// What a follower does next from `place`, which is before the ceiling's end, with this squared
/// speed: it gains on the ceiling, falls back to it, or follows it. The result has length.
BendSpan nextPhase(const Ceiling& ceiling, const TravelSettings& travel, double place,
                   double squared);

/// The seconds that a distance takes at a constant acceleration between two speeds.
inline double secondsFor(double distance, double firstSpeed, double lastSpeed)
{
    return firstSpeed + lastSpeed > 0 ? 2 * distance / (firstSpeed + lastSpeed) : 0;
}

} // namespace camber::detail
