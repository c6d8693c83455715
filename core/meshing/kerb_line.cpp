#include "core/meshing/kerb_line.h"

#include <cmath>

namespace camber {
namespace {

Vec2 quarterTurned(const Vec2& vector)
{
    return {-vector.y(), vector.x()};
}

/// The unit vector across a road's far end, towards the side that a kerb leaves it from.
Vec2 acrossEnd(const RoadPlan& road)
{
    return quarterTurned(road.stations.back().centre - road.stations.end()[-2].centre).normalized();
}

struct Contact {
    int road = -1;
    RoadPlan::Foot foot{.clearance = HUGE_VAL};
};

Contact nearestRoad(std::span<const RoadPlan> roads, const Vec2& point, int except = -1)
{
    Contact nearest;
    for (int i = 0; i < std::ssize(roads); ++i) {
        if (const RoadPlan::Foot foot = roads[i].footOf(point);
            i != except && foot.clearance < nearest.foot.clearance)
            nearest = {i, foot};
    }
    return nearest;
}

/// A cubic in place of the ball's arc, which is tangent to both edges even though the ball moves in
/// steps.
void addRoundedCorner(std::vector<KerbLine::Point>& points, const KerbLine::Point& to)
{
    const KerbLine::Point from = points.back();
    const double angle = std::acos(std::clamp(from.outwards.dot(to.outwards), -1.0, 1.0));
    const double handle = (to.place - from.place).norm() / (3 * std::pow(std::cos(angle / 4), 2));
    const std::array<Vec2, 4> control{from.place,
                                      from.place + quarterTurned(from.outwards) * handle,
                                      to.place - quarterTurned(to.outwards) * handle, to.place};
    const int pieces = 2 + static_cast<int>(angle / radians(8));
    for (int i = 1; i < pieces; ++i) {
        const double t = double(i) / pieces;
        const double u = 1 - t;
        const Vec2 along = (control[1] - control[0]) * u * u + (control[2] - control[1]) * 2 * u * t
                           + (control[3] - control[2]) * t * t;
        points.push_back({control[0] * u * u * u + control[1] * 3 * u * u * t
                              + control[2] * 3 * u * t * t + control[3] * t * t * t,
                          -quarterTurned(along).normalized()});
    }
}

/// Between the places where the ball touches both roads, which lie somewhere in the step that it
/// took from the one to the other.
void addCorner(std::span<const RoadPlan> roads, std::vector<KerbLine::Point>& points,
               const KerbLine::Point& to, double radius)
{
    const KerbLine::Point from = points.back();
    Eigen::Matrix2d normals;
    normals << from.outwards.transpose(), to.outwards.transpose();
    if (from.road == to.road || std::abs(normals.determinant()) < 0.3)
        return addRoundedCorner(points, to);
    const Vec2 ball =
        normals.inverse()
        * Vec2(from.outwards.dot(from.place) + radius, to.outwards.dot(to.place) + radius);
    const auto touch = [&](int road) {
        const RoadPlan::Foot foot = roads[road].footOf(ball);
        const Vec2 outwards = (ball - foot.centre).normalized();
        return KerbLine::Point{foot.centre + outwards * foot.half, outwards, road, foot.distance};
    };
    const auto comesBefore = [&](const KerbLine::Point& a, const KerbLine::Point& b) {
        const Vec2 step = b.place - a.place;
        return step.dot(quarterTurned(a.outwards)) > std::max(radius / 100, 0.99 * step.norm())
               && step.norm() < radius;
    };
    if (comesBefore(from, touch(from.road)))
        points.push_back(touch(from.road));
    const bool touchesSooner = comesBefore(touch(to.road), to);
    addRoundedCorner(points, touchesSooner ? touch(to.road) : to);
    if (touchesSooner)
        points.push_back(touch(to.road));
}

} // namespace

RoadPlan::Foot RoadPlan::footOf(const Vec2& point) const
{
    Foot foot;
    double nearest = HUGE_VAL;
    for (std::size_t i = 1; i < stations.size(); ++i) {
        const double part = nearestFraction(point, stations[i - 1].centre, stations[i].centre);
        const Vec2 centre =
            stations[i - 1].centre + (stations[i].centre - stations[i - 1].centre) * part;
        if (const double squared = (point - centre).squaredNorm(); squared < nearest) {
            nearest = squared;
            foot.centre = centre;
            foot.next = i;
            foot.part = part;
        }
    }
    foot.distance =
        std::lerp(stations[foot.next - 1].distance, stations[foot.next].distance, foot.part);
    foot.half = std::lerp(stations[foot.next - 1].half, stations[foot.next].half, foot.part);
    foot.clearance = std::sqrt(nearest) - foot.half;
    return foot;
}

bool endsInTheClear(std::span<const RoadPlan> roads, int road, double gap)
{
    const RoadPlan::Station& end = roads[road].stations.back();
    return std::ranges::all_of(std::array{-1, 1}, [&](int side) {
        return nearestRoad(roads, end.centre + acrossEnd(roads[road]) * side * end.half, road)
                   .foot.clearance
               > gap;
    });
}

std::optional<KerbLine> traceKerb(std::span<const RoadPlan> roads, int from, double radius)
{
    const RoadPlan::Station& start = roads[from].stations.back();
    Vec2 outwards = acrossEnd(roads[from]);
    Vec2 ball = start.centre + outwards * (start.half + radius);
    if (nearestRoad(roads, ball, from).foot.clearance < radius)
        return std::nullopt;
    KerbLine kerb{{{start.centre + outwards * start.half, outwards, from, start.distance}}, from};
    const double step = std::min(radius / 2, start.half / 4);
    Vec2 back = -quarterTurned(outwards);
    for (int steps = 0; steps < 20'000; ++steps) {
        // Turning from the road towards where it came from, the first way that is free.
        const auto ballAt = [&](double angle) {
            return Vec2(ball
                        + (quarterTurned(outwards) * std::cos(angle) + outwards * std::sin(angle))
                              * step);
        };
        const auto isFree = [&](double angle) {
            return nearestRoad(roads, ballAt(angle)).foot.clearance >= radius;
        };
        const double furthest =
            radians(180) - std::atan2(back.dot(outwards), -back.dot(quarterTurned(outwards)));
        double blocked = -radians(90);
        double free = radians(5);
        while (free < furthest && !isFree(free))
            blocked = std::exchange(free, std::min(free + radians(25), furthest));
        for (int i = 0; i < 14; ++i)
            (isFree((blocked + free) / 2) ? free : blocked) = (blocked + free) / 2;
        const Vec2 next = ballAt(free);
        back = (ball - next).normalized();
        ball = next;

        const auto [road, foot] = nearestRoad(roads, ball);
        outwards = (ball - foot.centre).normalized();
        const KerbLine::Point point{foot.centre + outwards * foot.half, outwards, road,
                                    foot.distance};
        const KerbLine::Point last = kerb.points.back();
        const bool jumps = quarterTurned(outwards).dot(last.outwards) > std::sin(radians(10))
                           || outwards.dot(last.outwards) < 0;
        if (roads[road].hasMouth && foot.distance >= roads[road].stations.back().distance) {
            kerb.to = road;
            return last.road == road && !jumps && steps > 0 ? std::optional(std::move(kerb))
                                                            : std::nullopt;
        }
        if (jumps)
            addCorner(roads, kerb.points, point, radius);
        // Where one edge gives way to another that is a little behind, it would double back.
        if (jumps || (point.place - last.place).dot(quarterTurned(outwards)) > 1e-3 * step)
            kerb.points.push_back(point);
    }
    return std::nullopt;
}

} // namespace camber
