#include "core/ground/grade.h"

#include "core/ground/terrain_editor.h"

namespace camber {
namespace {

/// A cut across a road, on the terrain's plan.
struct RoadStation {
    Vec2 centre;
    Vec2 across; ///< Unit length, towards the right edge.
    double halfWidth = 0;
    double level = 0;
    double bank = 0; ///< How much higher the right edge is than the centre.
    /// How far beyond the left and the right shoulder the slopes run.
    std::array<double, 2> reach = {};

    /// At a distance to the right. Beyond an edge it is that edge's.
    [[nodiscard]] double heightAt(double aside) const
    {
        return level + bank * std::clamp(aside / halfWidth, -1.0, 1.0);
    }
};

/// Shapes the ground for one road. Like a river's bed, a sample is set only by the cuts across the
/// road that face it, so that a steep road does not dig itself out from further down.
class RoadGrader {
public:
    RoadGrader(TerrainEditor& terrain, const RoadBed& road)
        : m_terrain(terrain), m_slope(std::max(road.slope, 0.01)),
          // Every corner of a cell that the road touches is on the road or its shoulder.
          m_shoulder(std::max(road.shoulder, terrain.cellSize()))
    {
        for (const RoadBed::Section& section : road.sections) {
            const Vec2 left = terrain.planOf(section.left);
            const Vec2 half = (terrain.planOf(section.right) - left) / 2;
            if (half.allFinite() && half.norm() > 1e-9) {
                add({left + half, half.normalized(), half.norm(),
                     (section.left.y() + section.right.y()) / 2 - roadBedDepth,
                     (section.right.y() - section.left.y()) / 2});
            }
        }
    }

    /// `way` is 1 to raise embankments, and -1 to dig cuttings.
    void moveEarth(double way)
    {
        if (m_stations.size() < 2)
            return;
        measureReaches(way);
        for (std::size_t i = 1; i < m_stations.size(); ++i)
            shapeStrip(m_stations[i - 1], m_stations[i], way);
        if ((m_stations.front().centre - m_stations.back().centre).norm() > 1e-6) {
            shapeEnd(m_stations.front(), m_stations[1], way);
            shapeEnd(m_stations.back(), m_stations.end()[-2], way);
        }
    }

    /// Between its samples a terrain is flat, and so can still be above a road that sags or twists.
    void lowerWhatPokesThrough()
    {
        const auto edge = [&](const RoadStation& station, double side) {
            const Vec2 grid =
                m_terrain.gridOf(station.centre + station.across * side * station.halfWidth);
            return Vec3(grid.x(), grid.y(), station.level + side * station.bank + roadBedDepth / 2);
        };
        for (std::size_t i = 1; i < m_stations.size(); ++i) {
            const RoadStation& from = m_stations[i - 1];
            const RoadStation& to = m_stations[i];
            for (const double left : {-1, 0}) {
                lowerUnder({edge(from, left), edge(from, left + 1), edge(to, left + 1)});
                lowerUnder({edge(from, left), edge(to, left + 1), edge(to, left)});
            }
        }
    }

private:
    static constexpr double furthestReach = 150;

    /// Divides a long step, so that the slopes beside it can follow the ground.
    void add(const RoadStation& next)
    {
        const RoadStation last = m_stations.empty() ? next : m_stations.back();
        const double length = (next.centre - last.centre).norm();
        if (!m_stations.empty() && length < 1e-9)
            return;
        const double steps = std::min(std::ceil(length / (3 * m_terrain.cellSize())), 4096.0);
        for (int i = 1; i < steps; ++i)
            m_stations.push_back(between(last, next, i / steps));
        m_stations.push_back(next);
    }

    static RoadStation between(const RoadStation& a, const RoadStation& b, double t)
    {
        const auto blend = [t](double x, double y) { return x + (y - x) * t; };
        const Vec2 half = a.across * a.halfWidth * (1 - t) + b.across * b.halfWidth * t;
        const double width = std::max(half.norm(), 1e-9);
        return {a.centre + (b.centre - a.centre) * t,
                half / width,
                width,
                blend(a.level, b.level),
                blend(a.bank, b.bank),
                {blend(a.reach[0], b.reach[0]), blend(a.reach[1], b.reach[1])}};
    }

    /// How far out a slope meets the ground. If the hill is steeper, it never does.
    [[nodiscard]] double daylight(const RoadStation& station, double side, double way) const
    {
        const HeightField& field = m_terrain.field();
        const double step = std::max(m_terrain.cellSize(), 0.5);
        double least = HUGE_VAL;
        double best = 0;
        for (int i = 0; i * step < furthestReach; ++i) {
            const double aside = side * (station.halfWidth + m_shoulder + i * step);
            const Eigen::Array2d grid =
                m_terrain.gridOf(station.centre + station.across * aside).array().round();
            if (!(grid.minCoeff() >= 0 && grid.x() < field.columns() && grid.y() < field.rows()))
                return i * step;
            const double left =
                way * (station.heightAt(aside) - m_terrain.height(int(grid.x()), int(grid.y())))
                - m_slope * i * step;
            if (!(left > 0))
                return i * step;
            // Otherwise it ends where a slope twice as steep would have the least left to make up.
            if (const double steeper = left - m_slope * i * step; least > 0 && steeper < least)
                least = steeper, best = i * step;
        }
        return best;
    }

    void measureReaches(double way)
    {
        const std::ptrdiff_t count = std::ssize(m_stations);
        for (const int side : {0, 1}) {
            for (RoadStation& station : m_stations)
                station.reach[side] =
                    1.5 * daylight(station, 2 * side - 1, way) + 3 * m_terrain.cellSize();
            // It changes no faster than the road goes, or the slope would have ribs.
            for (const int step : {1, -1}) {
                for (std::ptrdiff_t i = step > 0 ? 1 : count - 2; i >= 0 && i < count; i += step) {
                    const RoadStation& before = m_stations[i - step];
                    double& reach = m_stations[i].reach[side];
                    reach = std::max(reach, before.reach[side]
                                                - (m_stations[i].centre - before.centre).norm());
                }
            }
        }
    }

    /// Brings a sample that is `beyond` the shoulder to within the slope of `height`.
    void shapeSample(int column, int row, double height, double beyond, double reach, double way)
    {
        if (beyond >= reach)
            return;
        const double now = m_terrain.height(column, row);
        const double change = way * (height - now) - m_slope * std::max(beyond, 0.0);
        const double fade = std::min(3 * (1 - beyond / reach), 1.0);
        if (change > 0)
            m_terrain.setHeight(column, row, now + way * change * fade * fade * (3 - 2 * fade));
    }

    /// Square to a station, and towards a place.
    static Vec2 facing(const RoadStation& station, const Vec2& way)
    {
        const Vec2 square(-station.across.y(), station.across.x());
        return square.dot(way) < 0 ? Vec2(-square) : square;
    }

    void shapeStrip(const RoadStation& from, const RoadStation& to, double way)
    {
        const Vec2 along = to.centre - from.centre;
        const Vec2 across = (from.across + to.across).normalized();
        const double inner = std::max(from.halfWidth, to.halfWidth) + m_shoulder + along.norm();
        const double left = inner + std::max(from.reach[0], to.reach[0]);
        const double right = inner + std::max(from.reach[1], to.reach[1]);
        const std::array limits{HalfPlane::beyond(from.centre, facing(from, along)),
                                HalfPlane::beyond(to.centre, facing(to, -along)),
                                HalfPlane::beyond(from.centre - across * left, across),
                                HalfPlane::beyond(from.centre + across * right, -across)};
        const double spread =
            along.norm() + (to.across - from.across).norm() * std::max(left, right);
        m_terrain.forEachSample(
            from.centre - across * left, from.centre + across * right, spread, limits,
            [&](int column, int row) {
                const Vec2 place = m_terrain.planOf(column, row);
                const double past = limits[0].normal.dot(place) - limits[0].offset;
                const double remaining = limits[1].normal.dot(place) - limits[1].offset;
                const RoadStation here = between(
                    from, to,
                    past + remaining > 0 ? std::clamp(past / (past + remaining), 0.0, 1.0) : 0);
                const double aside = here.across.dot(place - here.centre);
                shapeSample(column, row, here.heightAt(aside),
                            std::abs(aside) - here.halfWidth - m_shoulder,
                            here.reach[aside > 0 ? 1 : 0], way);
            });
    }

    /// The slopes go round an end. An embankment has no shoulder there, so that it stays under a
    /// bridge that goes on.
    void shapeEnd(const RoadStation& end, const RoadStation& inner, double way)
    {
        const std::array limits{
            HalfPlane::beyond(end.centre, facing(end, end.centre - inner.centre))};
        const double furthest = end.halfWidth + m_shoulder + std::max(end.reach[0], end.reach[1]);
        m_terrain.forEachSample(end.centre, end.centre, furthest, limits, [&](int column, int row) {
            const Vec2 offset = m_terrain.planOf(column, row) - end.centre;
            const double aside = end.across.dot(offset);
            const double beyond = std::hypot(
                std::max(0.0, std::abs(aside) - end.halfWidth - m_shoulder),
                std::max(0.0, limits[0].normal.dot(offset) - (way < 0 ? m_shoulder : 0)));
            const double reach = std::lerp(end.reach[0], end.reach[1],
                                           (1 + aside / std::max(offset.norm(), 1e-9)) / 2);
            shapeSample(column, row, end.heightAt(aside), beyond, reach, way);
        });
    }

    /// Corners are a column, a row and a height.
    void lowerUnder(const std::array<Vec3, 3>& road)
    {
        const HeightField& field = m_terrain.field();
        const Vec3 normal = (road[1] - road[0]).cross(road[2] - road[0]);
        const Vec2 low = road[0].cwiseMin(road[1]).cwiseMin(road[2]).head<2>().cwiseMax(0);
        const Vec2 high = road[0].cwiseMax(road[1]).cwiseMax(road[2]).head<2>().cwiseMin(
            Vec2(field.columns() - 2, field.rows() - 2) + Vec2(0.5, 0.5));
        if (!(std::abs(normal.z()) > 1e-12 && low.x() < field.columns() && low.y() < field.rows()))
            return;
        // The third number of each corner is now how far the terrain is above the road's plane.
        const auto above = [&](int column, int row) {
            return Vec3(column, row,
                        normal.dot(Vec3(column, row, m_terrain.height(column, row)) - road[0])
                            / normal.z());
        };
        for (int row = static_cast<int>(low.y()); row <= high.y(); ++row) {
            const auto [left, right] = extentInRow(road, row);
            for (int column = static_cast<int>(std::clamp(left, low.x(), high.x() + 1));
                 column <= std::min(right, high.x()); ++column) {
                for (const int half : {0, 1}) {
                    const std::array corners{above(column + half, row + half),
                                             above(column + 1, row), above(column, row + 1)};
                    const double excess = highestWithin(corners, road, normal.z());
                    for (const Vec3& corner : corners) {
                        if (const int x = int(corner.x()), z = int(corner.y()); excess > 0)
                            m_terrain.setHeight(x, z, m_terrain.height(x, z) - excess);
                    }
                }
            }
        }
    }

    /// The least and the greatest column of a triangle, within one row of cells.
    static std::pair<double, double> extentInRow(const std::array<Vec3, 3>& triangle, int row)
    {
        std::pair extent(HUGE_VAL, -HUGE_VAL);
        for (int side = 0; side < 3; ++side) {
            const Vec3& a = triangle[side];
            const Vec3& b = triangle[(side + 1) % 3];
            if (a.y() == b.y() || std::max(a.y(), b.y()) < row || std::min(a.y(), b.y()) > row + 1)
                continue;
            for (const int edge : {row, row + 1}) {
                const double x =
                    std::lerp(a.x(), b.x(), std::clamp((edge - a.y()) / (b.y() - a.y()), 0.0, 1.0));
                extent = {std::min(extent.first, x), std::max(extent.second, x)};
            }
        }
        return extent;
    }

    /// The highest Z of the part of a triangle that is over another, or 0 if that is lower.
    static double highestWithin(const std::array<Vec3, 3>& triangle,
                                const std::array<Vec3, 3>& outline, double winding)
    {
        if (!(triangle[0].z() > 0 || triangle[1].z() > 0 || triangle[2].z() > 0))
            return 0;
        std::array<Vec3, 12> polygon{triangle[0], triangle[1], triangle[2]};
        std::size_t count = 3;
        for (int side = 0; side < 3; ++side) {
            const Vec3 along = outline[(side + 1) % 3] - outline[side];
            const auto inside = [&](const Vec3& point) {
                return winding * along.cross(point - outline[side]).z();
            };
            const std::array<Vec3, 12> whole = polygon;
            const std::size_t had = std::exchange(count, 0);
            for (std::size_t i = 0; i < had; ++i) {
                const Vec3& a = whole[i];
                const Vec3& b = whole[(i + 1) % had];
                if (inside(a) >= 0)
                    polygon[count++] = a;
                if (inside(a) * inside(b) < 0)
                    polygon[count++] = a + (b - a) * (inside(a) / (inside(a) - inside(b)));
            }
        }
        double highest = 0;
        for (const Vec3& corner : std::span(polygon).first(count))
            highest = std::max(highest, corner.z());
        return highest;
    }

    TerrainEditor& m_terrain;
    double m_slope;
    double m_shoulder;
    std::vector<RoadStation> m_stations;
};

} // namespace

std::shared_ptr<const HeightField> grade(const std::shared_ptr<const HeightField>& base,
                                         const TerrainShape& shape, const Transform& toWorld,
                                         std::span<const RoadBed> roads)
{
    if (!base || roads.empty())
        return base;
    TerrainEditor terrain(*base, gridToWorld(*base, shape, toWorld));
    if (!terrain.usable())
        return base;
    // A grader is made for each pass, so that only one road's stations are held at a time.
    for (const double way : {1, -1}) {
        for (const RoadBed& road : roads)
            RoadGrader(terrain, road).moveEarth(way);
    }
    for (const RoadBed& road : roads)
        RoadGrader(terrain, road).lowerWhatPokesThrough();
    std::vector<HeightField::TileEdit> edits = terrain.takeEdits();
    return edits.empty() ? base : std::make_shared<const HeightField>(base, std::move(edits));
}

} // namespace camber
