#pragma once

// When a follower is at the places that a baked export samples.
#include "core/formats/baked/keyed_trip.h"

#include <camber/speed_plan.h>

#include <functional>

namespace camber {

/// A place on a path. Lists of them are in order of offset.
struct Milestone {
    double offset = 0;   ///< In the path's own units.
    double distance = 0; ///< In the world.
    double wait = 0;     ///< Of the markers there.
    bool sampled = true; ///< Otherwise only the time of arrival is wanted.
};

struct Passing {
    double offset = 0;
    double distance = 0;
    double time = 0;
    double speed = 0; ///< In the path's own units.
};

/// Joined by time, the rows give the motion: a wait is two rows at one place, and a cut is several
/// at one time. They are in order of offset or, if the follower turns or wraps, of time.
struct Timetable {
    std::vector<Passing> rows;
    std::vector<double> arrivals; ///< The first at each milestone.
    double duration = 0;
    bool leavesOutPlaces = false; ///< Some milestones have no row.
};

[[nodiscard]] Timetable plannedTimetable(std::span<const Milestone> milestones,
                                         const SpeedPlan& plan, bool backwards);
/// Gives up soon after `mostRows`.
[[nodiscard]] Timetable keyedTimetable(std::span<const Milestone> milestones,
                                       std::span<const TripKnot> trip,
                                       const std::function<double(double)>& distanceAt,
                                       std::size_t mostRows);

} // namespace camber
