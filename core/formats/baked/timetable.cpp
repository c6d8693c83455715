#include "core/formats/baked/timetable.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

int wayBetween(const TripKnot& from, const TripKnot& to)
{
    return to.offset > from.offset ? 1 : (to.offset < from.offset ? -1 : 0);
}

double speedBetween(const TripKnot& from, const TripKnot& to)
{
    return to.time > from.time ? std::abs(to.offset - from.offset) / (to.time - from.time) : 0;
}

/// Puts the rows of a trip that goes one way in order of offset, and adds the rest of the path at
/// the times of the trip's two ends.
void coverWholePath(Timetable& table, std::span<const Milestone> milestones, double slack)
{
    if (table.rows.back().offset < table.rows.front().offset)
        std::ranges::reverse(table.rows);
    const Passing first = table.rows.front();
    const Passing last = table.rows.back();
    std::vector<Passing> before;
    for (std::size_t i = 0; i < milestones.size(); ++i) {
        const Milestone& place = milestones[i];
        const bool early = place.offset < first.offset - slack;
        if (!early && place.offset <= last.offset + slack)
            continue;
        table.arrivals[i] = early ? first.time : last.time;
        if (place.sampled)
            (early ? before : table.rows)
                .push_back({place.offset, place.distance, table.arrivals[i], 0});
    }
    table.rows.insert(table.rows.begin(), before.begin(), before.end());
}

} // namespace

Timetable plannedTimetable(std::span<const Milestone> milestones, const SpeedPlan& plan,
                           bool backwards)
{
    Timetable table{.duration = plan.duration()};
    for (const Milestone& place : milestones) {
        const double time = table.arrivals.emplace_back(plan.timeAt(place.offset));
        if (!place.sampled)
            continue;
        double wait = 0;
        if (place.wait > 0) {
            // A short duration cuts waits down, and one at the far end may belong to the way back.
            const bool farEnd = &place == (backwards ? &milestones.front() : &milestones.back());
            const double beyond = std::nextafter(place.offset, backwards ? -HUGE_VAL : HUGE_VAL);
            wait = std::min(place.wait, (farEnd ? plan.duration() : plan.timeAt(beyond)) - time);
        }
        if (wait < 1e-6) {
            table.rows.push_back({place.offset, place.distance, time, plan.speedAt(place.offset)});
            continue;
        }
        for (const bool leaving : {backwards, !backwards})
            table.rows.push_back({place.offset, place.distance, leaving ? time + wait : time, 0});
    }
    return table;
}

Timetable keyedTimetable(std::span<const Milestone> milestones, std::span<const TripKnot> trip,
                         const std::function<double(double)>& distanceAt, std::size_t mostRows)
{
    Timetable table{.arrivals = std::vector(milestones.size(), HUGE_VAL),
                    .duration = trip.back().time};
    const double slack = 1e-9 * milestones.back().offset;
    const auto add = [&](const Passing& row) {
        if (!table.rows.empty() && row.time - table.rows.back().time < 1e-9
            && std::abs(row.offset - table.rows.back().offset) <= slack)
            table.rows.back().speed = row.speed;
        else
            table.rows.push_back(row);
    };
    bool rises = false;
    bool falls = false;
    for (std::size_t i = 0; i < trip.size() && table.rows.size() <= mostRows; ++i) {
        const TripKnot& to = trip[i];
        const TripKnot& previous = trip[i > 0 ? i - 1 : i];
        const TripKnot& next = trip[i + 1 < trip.size() ? i + 1 : i];
        const TripKnot& from = to.wrapped ? to : previous;
        const int way = wayBetween(from, to);
        rises = rises || way > 0 || to.wrapped;
        falls = falls || way < 0 || to.wrapped;

        const auto [low, high] = std::minmax(from.offset, to.offset);
        const auto first =
            std::ranges::lower_bound(milestones, low - slack, {}, &Milestone::offset);
        const auto end = std::ranges::upper_bound(milestones, high + slack, {}, &Milestone::offset);
        for (std::ptrdiff_t k = 0; k < end - first; ++k) {
            const auto place = way < 0 ? end - 1 - k : first + k;
            const double part =
                way == 0 ? 0 : (place->offset - from.offset) / (to.offset - from.offset);
            const double time = std::lerp(from.time, to.time, std::clamp(part, 0.0, 1.0));
            double& arrival = table.arrivals[place - milestones.begin()];
            arrival = std::min(arrival, time);
            if (place->sampled && way != 0 && std::abs(place->offset - from.offset) > slack)
                add({place->offset, place->distance, time, speedBetween(from, to)});
        }
        if (to.key || i == 0 || &next == &to || way != wayBetween(to, next)) {
            add({to.offset, distanceAt(to.offset), to.time,
                 &next == &to ? speedBetween(from, to) : speedBetween(to, next)});
        }
    }
    if (!(rises && falls))
        coverWholePath(table, milestones, slack);
    for (double& arrival : table.arrivals) {
        table.leavesOutPlaces = table.leavesOutPlaces || arrival == HUGE_VAL;
        arrival = std::min(arrival, table.duration);
    }
    return table;
}

} // namespace camber
