#include "core/analysis/route.h"
#include "core/analysis/obstacles.h"
#include "core/scene/edits/path_edits.h"
#include <bitset>
#include <queue>

namespace camber {
namespace {

constexpr int compassPoints = 16;
/// The tangents that one search may work out, which is a few seconds' worth.
constexpr std::int64_t mostTangents = 40'000'000;

Vec2 leftOf(const Vec2& direction)
{
    return {-direction.y(), direction.x()};
}

Vec2 turnedBy(const Vec2& direction, double angle)
{
    return Eigen::Rotation2Dd(angle) * direction;
}

/// Something to go round. Its centre is `radius` to the left of the way; a negative one is to the
/// right.
struct Pivot {
    Vec2 centre;
    double radius = 0;
    std::bitset<compassPoints> open =
        -1; ///< The directions from the centre in which there is room.

    [[nodiscard]] Vec2 touch(const Vec2& heading) const
    {
        return centre - leftOf(heading) * radius;
    }
    [[nodiscard]] bool mayPass(const Vec2& heading) const
    {
        const Vec2 out = -leftOf(heading) * radius;
        const auto index =
            static_cast<int>(std::floor(std::atan2(out.y(), out.x()) / radians(360) * compassPoints)
                             + compassPoints);
        return open[index % compassPoints] || open[(index + 1) % compassPoints];
    }
};

/// A turn round one pivot, and then a straight line to the next.
struct Leg {
    double estimate = 0; ///< Of the whole way.
    double length = 0;   ///< From the start to this leg's end.
    double turn = 0;
    Vec2 heading = Vec2::Zero();
    int from = -1;
    int to = 0;

    bool operator<(const Leg& other) const { return estimate > other.estimate; }
};

class RouteSearch {
public:
    /// `cellOf` is set if the way must go by cells of `cellSize`, and gives the centre of one.
    RouteSearch(const Walls& walls, double clearance, double cellSize,
                std::function<Vec2(const Vec2&)> cellOf)
        : m_obstacles(walls), m_clearance(clearance), m_radius(1.005 * clearance),
          m_cellSize(cellSize), m_cellOf(std::move(cellOf))
    {
    }

    /// The nearest place with room, if there is one close by.
    [[nodiscard]] std::optional<Vec2> withRoom(const Vec2& point) const
    {
        for (int i = 0; i < 24 * compassPoints; ++i) {
            const int ring = i / compassPoints;
            Vec2 place =
                point + turnedBy({ring * m_clearance / 16, 0}, radians(360) * i / compassPoints);
            place = m_cellOf ? m_cellOf(place) : place;
            if (m_obstacles.isClear(place, m_cellOf ? m_clearance : 1.001 * m_radius))
                return place;
        }
        return std::nullopt;
    }

    /// Searches ever wider ellipses around the two ends. Empty if there is no way.
    std::vector<CurvePoint3D> find(const Vec2& start, const Vec2& goal)
    {
        const Vec3 middle((start.x() + goal.x()) / 2, (start.y() + goal.y()) / 2, 0);
        const Box& all = m_obstacles.bounds();
        const double everything =
            all.isEmpty() ? 0
                          : 4 * (all.exteriorDistance(middle) + all.sizes().norm()) + 4 * m_radius;
        for (double longest = 1.2 * (goal - start).norm() + 8 * m_radius; m_work < mostTangents;
             longest *= 1.6) {
            listPivots(start, goal, longest);
            if (search(longest > everything ? HUGE_VAL : longest))
                return points();
            if (longest > everything)
                break;
        }
        return {};
    }

private:
    void listPivots(const Vec2& start, const Vec2& goal, double longest)
    {
        m_pivots = {{start}, {goal}};
        const Vec3 middle((start.x() + goal.x()) / 2, (start.y() + goal.y()) / 2, 0);
        const double reach = longest / 2 + m_radius + m_cellSize;
        for (const Vec2& corner :
             m_obstacles.cornersIn({middle.array() - reach, middle.array() + reach})) {
            if ((corner - start).norm() + (goal - corner).norm() > 2 * reach)
                continue;
            Pivot pivot{corner, m_radius, 0};
            for (int i = 0; i < compassPoints; ++i) {
                const Vec2 out = turnedBy({1, 0}, radians(360) * i / compassPoints);
                if (!m_cellOf)
                    pivot.open[i] =
                        m_obstacles.isClear(corner + 1.025 * m_clearance * out, m_clearance);
                else if (const Vec2 cell =
                             m_cellOf(corner + std::max(m_cellSize / 2, 1.5 * m_clearance) * out);
                         i % 4 == 2 && m_obstacles.isClear(cell, m_clearance))
                    m_pivots.push_back({cell});
            }
            m_work += 10 * std::int64_t{compassPoints};
            if (pivot.open.any())
                m_pivots.insert(m_pivots.end(), {pivot, {corner, -m_radius, pivot.open}});
        }
    }

    /// A leg is only tested against the walls when its turn comes.
    bool search(double longest)
    {
        m_arrivals.assign(m_pivots.size(), std::nullopt);
        std::priority_queue<Leg> queue;
        for (queue.emplace(); !queue.empty() && !m_arrivals[1] && m_work < mostTangents;) {
            const Leg leg = queue.top();
            queue.pop();
            if (m_arrivals[leg.to] || (leg.from >= 0 && !isOpen(leg)))
                continue;
            m_arrivals[leg.to] = leg;
            for (int next = 1; next < std::ssize(m_pivots); ++next, ++m_work) {
                if (const std::optional<Leg> onward =
                        m_arrivals[next] ? std::nullopt : legAfter(leg, next);
                    onward && onward->estimate <= longest) {
                    queue.push(*onward);
                    m_work += 10;
                }
            }
        }
        return m_arrivals[1].has_value();
    }

    [[nodiscard]] std::optional<Leg> legAfter(const Leg& last, int next) const
    {
        const Pivot& from = m_pivots[last.to];
        const Pivot& to = m_pivots[next];
        const Vec2 apart = to.centre - from.centre;
        const double aside = to.radius - from.radius;
        const double straight = std::sqrt(apart.squaredNorm() - aside * aside);
        if (!(straight > 0))
            return std::nullopt;
        const Vec2 heading = (straight * apart - aside * leftOf(apart)) / apart.squaredNorm();
        if (leftOf(last.heading).dot(heading) * from.radius < -1e-9 || !to.mayPass(heading)
            || !from.mayPass(heading))
            return std::nullopt;
        const double turn = std::copysign(
            std::atan2(leftOf(last.heading).dot(heading), last.heading.dot(heading)), from.radius);
        const double length = last.length + turn * from.radius + straight;
        return Leg{length + (m_pivots[1].centre - to.touch(heading)).norm(),
                   length,
                   turn,
                   heading,
                   last.to,
                   next};
    }

    [[nodiscard]] bool isOpen(const Leg& leg) const
    {
        const Pivot& from = m_pivots[leg.from];
        bool open = m_obstacles.isClear(from.touch(leg.heading),
                                        m_pivots[leg.to].touch(leg.heading), m_clearance);
        const int steps =
            from.radius == 0 ? 0 : static_cast<int>(std::abs(leg.turn) / radians(8)) + 1;
        for (int i = 1; open && i < steps; ++i)
            open = m_obstacles.isClear(from.touch(turnedBy(leg.heading, -leg.turn * i / steps)),
                                       1.0049 * m_clearance);
        return open;
    }

    [[nodiscard]] std::vector<CurvePoint3D> points() const
    {
        const auto solid = [](const Vec2& flat) { return Vec3(flat.x(), flat.y(), 0); };
        std::vector<CurvePoint3D> made{{.position = solid(m_pivots[1].centre)}};
        for (const Leg* leg = &*m_arrivals[1]; leg->from >= 0; leg = &*m_arrivals[leg->from]) {
            const Pivot& pivot = m_pivots[leg->from];
            const double turn = leg->turn;
            const auto add = [&](const Vec2& place, const Vec2& handle) {
                made.push_back({.position = solid(place),
                                .in = -solid(handle),
                                .out = solid(handle),
                                .mode = handle.isZero(0) ? HandleMode::Free : HandleMode::Aligned});
            };
            if (pivot.radius == 0) {
                add(pivot.centre, {0, 0});
                continue;
            }
            if (std::abs(turn) < 1e-6)
                continue;
            // A slight bend is one point, where its two straights would meet, if there is room.
            const Vec2 heading = turnedBy(leg->heading, -turn / 2);
            const Vec2 apex = pivot.centre - leftOf(heading) * pivot.radius / std::cos(turn / 2);
            const Pivot& before = m_pivots[m_arrivals[leg->from]->from];
            const Vec2 handle =
                heading
                * std::min({m_radius / 2, (made.back().position.head<2>() - apex).norm() / 3,
                            (before.touch(m_arrivals[leg->from]->heading) - apex).norm() / 3});
            if (std::abs(turn) < radians(25)
                && m_obstacles.isClear(before.touch(m_arrivals[leg->from]->heading), apex - handle,
                                       m_clearance)
                && m_obstacles.isClear(apex - handle, apex + handle, m_clearance)
                && m_obstacles.isClear(apex + handle,
                                       made.back().position.head<2>() + made.back().in.head<2>(),
                                       m_clearance)) {
                add(apex, handle);
                continue;
            }
            const int arcs = static_cast<int>(std::ceil(std::abs(turn) / radians(95)));
            for (int i = 0; i <= arcs; ++i) {
                const Vec2 along = turnedBy(leg->heading, -turn * i / arcs);
                add(pivot.touch(along), along * 4 / 3 * std::tan(turn / arcs / 4) * pivot.radius);
            }
        }
        std::ranges::reverse(made);
        // On a short straight, the handles of its two ends must not pass each other.
        for (std::size_t i = 1; i < made.size(); ++i) {
            const double most = (made[i].position - made[i - 1].position).norm() / 2;
            for (Vec3* handle : {&made[i - 1].out, &made[i].in})
                *handle *= handle->norm() > most ? most / handle->norm() : 1;
        }
        return made;
    }

    Obstacles2D m_obstacles;
    double m_clearance;
    double m_radius;
    double m_cellSize;
    std::function<Vec2(const Vec2&)> m_cellOf;
    std::vector<Pivot> m_pivots;                ///< The start, the goal and then the rest.
    std::vector<std::optional<Leg>> m_arrivals; ///< The best leg to each pivot.
    std::int64_t m_work = 0;
};

} // namespace

bool routeAroundWalls(Path& path, const Transform& toWorld, const Vec2& goal, const Walls& walls)
{
    const Transform toPath = toWorld.inverse();
    const auto cellOf = [&](const Vec2& world) -> Vec2 {
        return (toWorld * cellCentre(toPath * Vec3(world.x(), world.y(), 0), path.cellSize))
            .head<2>();
    };
    RouteSearch search(walls, path.minClearance, path.cellSize,
                       path.cellSize > 0 ? std::function(cellOf) : nullptr);
    const int last = path.curve.pointCount() - 1;
    const std::optional<Vec2> from =
        search.withRoom((toWorld * path.curve.point(last).position).head<2>());
    const std::optional<Vec2> to = search.withRoom(goal);
    std::vector<CurvePoint3D> points =
        from && to && *from != *to ? search.find(*from, *to) : std::vector<CurvePoint3D>();
    if (points.empty())
        return false;
    CurvePoint3D joint = path.curve.point(last);
    joint.position = toPath * points.front().position;
    joint.out.setZero();
    joint.mode = HandleMode::Free;
    path.curve.setPoint(last, joint);
    for (CurvePoint3D& point : std::span(points).subspan(1)) {
        point.position = toPath * point.position;
        point.in = toPath.linear() * point.in;
        point.out = toPath.linear() * point.out;
        insertPoint(path, path.curve.pointCount(), point);
    }
    return true;
}

} // namespace camber
