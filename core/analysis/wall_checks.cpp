#include "core/analysis/wall_checks.h"

#include "core/analysis/surroundings.h"
#include "core/ground/box_probe.h"
#include "core/ground/mesh.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace camber {
namespace {

/// How far along a step, from 0 to 1, it is first at least `depth` inside a wall, if ever.
std::optional<double> entryInto(const Wall& wall, const Vec2& from, const Vec2& to, double depth)
{
    double first = 0;
    double last = 1;
    for (const Wall::Edge& edge : wall.edges) {
        const double before = edge.inwards.dot(from - edge.from) - depth;
        const double after = edge.inwards.dot(to - edge.from) - depth;
        if (before < 0 && after < 0)
            return std::nullopt;
        if (before < 0)
            first = std::max(first, before / (before - after));
        else if (after < 0)
            last = std::min(last, before / (before - after));
    }
    return first <= last ? std::optional(first) : std::nullopt;
}

class WallChecks {
public:
    WallChecks(const PathInspection& inspection, const Walls& walls)
        : m_in(inspection), m_stations(inspection.stations), m_walls(walls),
          m_limit(inspection.path.minClearance), m_allowance(inspection.metres(0.25)),
          m_near(boxesNear(m_in.cache, m_in.node.id, walls.bounds, m_limit + 2 * m_allowance))
    {
    }

    void check() const
    {
        if (m_near.empty())
            return;
        std::vector<Contact> contacts(m_stations.size());
        std::vector<double> excess(m_stations.size());
        for (std::size_t i = 0; i < m_stations.size(); ++i) {
            contacts[i] = contactAfter(i);
            if (contacts[i].wall)
                excess[i] = m_limit > 0 ? 0.99 * m_limit - contacts[i].gap : 1;
        }
        for (const Stretch& stretch : m_in.stretches(excess))
            report(stretch, contacts[stretch.worst]);
    }

private:
    /// The wall that is most in the way of the step from a station to the next.
    struct Contact {
        const Wall* wall = nullptr;
        double gap = 0;
        double entry = 0; ///< With no gap: how far along the step it meets the wall.
    };

    [[nodiscard]] const Station& nextTo(std::size_t station) const
    {
        return m_stations[std::min(station + 1, m_stations.size() - 1)];
    }

    [[nodiscard]] Contact contactAfter(std::size_t station) const
    {
        const Vec2 from = m_stations[station].position.head<2>();
        const Vec2 to = nextTo(station).position.head<2>();
        const double reach = m_limit + (to - from).norm();
        Contact contact{.gap = m_limit};
        for (const std::size_t index : m_near) {
            if (m_walls.bounds[index].squaredExteriorDistance(m_stations[station].position)
                > reach * reach)
                continue;
            const Wall& wall = m_walls.walls[index];
            if (const std::optional<double> entry = entryInto(wall, from, to, 0)) {
                if (m_limit > 0 || passesThrough(wall, station))
                    return {&wall, 0, *entry};
                continue;
            }
            for (std::size_t i = 0; m_limit > 0 && i < wall.edges.size(); ++i) {
                const Wall::Edge& edge = wall.edges[i];
                const double gap = std::min({distanceToSegment(from, edge.from, edge.to),
                                             distanceToSegment(to, edge.from, edge.to),
                                             distanceToSegment(edge.from, from, to)});
                if (gap < contact.gap)
                    contact = {&wall, gap};
            }
        }
        return contact;
    }

    /// As against skimming a floor, clipping a corner or ending at a door.
    [[nodiscard]] bool passesThrough(const Wall& wall, std::size_t station) const
    {
        const Vec2 from = m_stations[station].position.head<2>();
        const Vec2 to = nextTo(station).position.head<2>();
        const double depth = std::min(m_allowance, wall.thickness / 4);
        if (entryInto(wall, from, to, depth))
            return true;
        // Along the joint between two walls it is deep in neither, but has wall all around it.
        const Vec2 ahead = m_stations[station].tangent.head<2>() * depth;
        const Vec2 aside(-ahead.y(), ahead.x());
        return std::ranges::all_of(std::array<Vec2, 4>{ahead, -ahead, aside, -aside},
                                   [&](const Vec2& step) { return isInAnyWall(from + step); });
    }

    [[nodiscard]] bool isInAnyWall(const Vec2& point) const
    {
        return std::ranges::any_of(m_near, [&](std::size_t index) {
            return m_walls.bounds[index].contains(Vec3(point.x(), point.y(), 0))
                   && entryInto(m_walls.walls[index], point, point, 0);
        });
    }

    void report(const Stretch& stretch, const Contact& contact) const
    {
        const std::string name = m_in.obstacleName(contact.wall->node);
        const Station& from = m_stations[stretch.worst];
        const Station& to = nextTo(stretch.worst);
        ProblemPlace place = m_in.placeOf(stretch);
        place.offset = std::lerp(from.offset, to.offset, contact.entry);
        place.position += (to.position - from.position) * contact.entry;
        place.to = nextTo(stretch.last).offset;
        if (m_limit == 0) {
            return m_in.report("clearance", Severity::Warning, place,
                               {CAMBER_TR("Problem", "It passes through \"%1\"."), name});
        }
        m_in.report(
            "clearance", Severity::Error, place,
            contact.gap == 0
                ? Message(CAMBER_TR("Problem", "It runs into \"%1\". Its limit is %2 clear."), name,
                          m_in.figure(m_limit))
                : Message(CAMBER_TR("Problem", "It comes within %1 of \"%2\". Its limit is %3."),
                          m_in.figure(contact.gap), name, m_in.figure(m_limit)));
    }

    const PathInspection& m_in;
    const std::vector<Station>& m_stations;
    const Walls& m_walls;
    double m_limit;
    double m_allowance; ///< How far into a thick wall the path may sink unremarked.
    std::vector<std::size_t> m_near;
};

/// Adds the triangles of levels that a path comes near to the other walls.
Walls withLevelsAlong(const PathInspection& inspection, Walls walls)
{
    constexpr std::size_t stationsPerSearch = 16;
    const std::vector<Station>& stations = inspection.stations;
    const double reach = inspection.path.minClearance + inspection.metres(0.5);
    for (const Walls::OfLevel& level : walls.levels) {
        std::set<std::array<double, 6>> seen;
        const BoxProbe::Visitor add = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
            if (seen.insert({a.x(), a.y(), b.x(), b.y(), c.x(), c.y()}).second)
                walls.add(level.node, std::array<Vec2, 3>{a.head<2>(), b.head<2>(), c.head<2>()});
        };
        for (std::size_t first = 0; first < stations.size(); first += stationsPerSearch) {
            Box box;
            for (std::size_t i = first; i <= first + stationsPerSearch && i < stations.size(); ++i)
                box.extend(stations[i].position);
            BoxProbe probe(level.toWorld, Box(box.min().array() - reach, box.max().array() + reach),
                           add, 10'000);
            level.mesh.get()->search(probe);
        }
    }
    return walls;
}

} // namespace

void checkWalls(const PathInspection& inspection, const Walls& walls)
{
    if (walls.levels.empty())
        WallChecks(inspection, walls).check();
    else
        WallChecks(inspection, withLevelsAlong(inspection, walls)).check();
}

} // namespace camber
