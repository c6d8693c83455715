#include "core/ground/carve.h"

#include "core/ground/height_field.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// A cross-section on the plan: the terrain's grid as it lies on a level plane, in world units.
struct BedStation {
    Vec2 at;
    double level;
    double radius;
    double depth;
};

/// The points p of the plan with normal . p >= offset.
struct HalfPlane {
    Vec2 normal;
    double offset;

    static HalfPlane beyond(const Vec2& point, const Vec2& direction)
    {
        return {direction, direction.dot(point)};
    }
};

/// Cuts rivers into copies of the tiles that they touch.
///
/// A sample is cut only by the cross-sections that face it: those of the strip beside each
/// segment, and the fan on the outside of each bend. Taking the lowest of all nearby sections
/// would let a steep river's lower reaches dig away the banks above them.
class Carver {
public:
    Carver(const HeightField& field, const Transform& toWorld)
        : m_field(field), m_toWorld(toWorld), m_toGrid(toWorld.inverse()),
          m_editOfTile(field.tileColumns() * field.tileRows(), -1)
    {
        const auto level = [&](int axis) {
            const Vec3 step = toWorld.linear().col(axis);
            const Vec3 up = toWorld.linear().col(1);
            const Vec3 flat = step - up * (step.y() / up.y());
            return Vec2(flat.x(), flat.z());
        };
        m_toPlan << level(0), level(2);
        m_fromPlan = m_toPlan.inverse();
    }

    /// False if no change of stored values could move the surface up or down.
    [[nodiscard]] bool usable() const
    {
        return m_toGrid.matrix().allFinite() && m_toPlan.allFinite() && m_fromPlan.allFinite();
    }

    void cut(const RiverBed& river)
    {
        m_bank = std::max(river.bankWidth, 0.0);
        const std::vector<BedStation> stations = stationsOf(river);
        const std::size_t count = stations.size();
        const bool closed = river.closed && count > 2;
        for (std::size_t i = 0; i < count; ++i) {
            const BedStation& here = stations[i];
            const BedStation& previous = i > 0 || closed ? stations[(i + count - 1) % count] : here;
            const BedStation& next = i + 1 < count || closed ? stations[(i + 1) % count] : here;
            const Vec2 arriving = (here.at - previous.at).normalized();
            const Vec2 leaving = (next.at - here.at).normalized();
            cutBetween(here, here, HalfPlane::beyond(here.at, arriving),
                       HalfPlane::beyond(here.at, -leaving));
            if (&next != &here) {
                cutBetween(here, next, HalfPlane::beyond(here.at, leaving),
                           HalfPlane::beyond(next.at, -leaving));
            }
        }
    }

    [[nodiscard]] std::vector<HeightField::TileEdit> takeEdits() { return std::move(m_edits); }

private:
    [[nodiscard]] std::vector<BedStation> stationsOf(const RiverBed& river) const
    {
        std::vector<BedStation> stations;
        stations.reserve(river.sections.size());
        for (const RiverBed::Section& section : river.sections) {
            const Vec3 grid = m_toGrid * section.position;
            const Vec2 at = m_toPlan * Vec2(grid.x(), grid.z());
            if (at.allFinite() && std::isfinite(section.width + section.depth + m_bank)) {
                stations.push_back({at, section.position.y(), std::max(section.width, 0.0) / 2,
                                    std::max(section.depth, 0.0)});
            }
        }
        const auto together = [](const BedStation& a, const BedStation& b) {
            return (a.at - b.at).squaredNorm() < 1e-12;
        };
        stations.erase(std::unique(stations.begin(), stations.end(), together), stations.end());
        if (river.closed && stations.size() > 1 && together(stations.front(), stations.back()))
            stations.pop_back();
        return stations;
    }

    /// Cuts the samples that are within reach of a segment and inside both half-planes.
    void cutBetween(const BedStation& from, const BedStation& to, const HalfPlane& start,
                    const HalfPlane& end)
    {
        const double reach = std::max(from.radius, to.radius) + m_bank;
        const Vec2 margin = reach * m_fromPlan.rowwise().norm();
        const Vec2 a = m_fromPlan * from.at;
        const Vec2 b = m_fromPlan * to.at;
        const Vec2 last(m_field.columns() - 1, m_field.rows() - 1);
        const Vec2 low = (a.cwiseMin(b) - margin).cwiseMax(0);
        const Vec2 high = (a.cwiseMax(b) + margin).cwiseMin(last);
        if (!(low.x() <= high.x() && low.y() <= high.y()))
            return;

        const Vec2 along = to.at - from.at;
        const Vec2 side = Vec2(-along.y(), along.x()).normalized();
        const Vec2 perLength = &from == &to ? along : Vec2(along / along.squaredNorm());
        const std::array<HalfPlane, 4> limits = {start, end,
                                                 HalfPlane::beyond(from.at - reach * side, side),
                                                 HalfPlane::beyond(from.at + reach * side, -side)};
        for (int row = static_cast<int>(std::ceil(low.y())); row <= high.y(); ++row) {
            double left = low.x();
            double right = high.x();
            for (const HalfPlane& limit : limits)
                narrow(limit, row, left, right);
            if (left > right)
                continue;
            for (int column = static_cast<int>(std::ceil(left)); column <= right; ++column) {
                const Vec2 offset = m_toPlan * Vec2(column, row) - from.at;
                const double t = std::clamp(offset.dot(perLength), 0.0, 1.0);
                const auto blend = [t](double x, double y) { return x + t * (y - x); };
                cutSample(column, row, (offset - t * along).norm(), blend(from.level, to.level),
                          blend(from.radius, to.radius), blend(from.depth, to.depth));
            }
        }
    }

    /// Narrows a run of columns in one row to those inside a half-plane.
    void narrow(const HalfPlane& limit, int row, double& left, double& right) const
    {
        constexpr double overlap = 1e-7; // So that rounding leaves no sample between two pieces.
        const double slope = limit.normal.dot(m_toPlan.col(0));
        const double needed = limit.offset - overlap - row * limit.normal.dot(m_toPlan.col(1));
        if (slope > 0)
            left = std::max(left, needed / slope);
        else if (slope < 0)
            right = std::min(right, needed / slope);
        else if (needed > 0)
            right = -1;
    }

    void cutSample(int column, int row, double distance, double level, double radius, double depth)
    {
        if (distance >= radius + m_bank)
            return;
        const double stored = m_field.stored(column, row);
        const double height =
            m_toWorld.linear().row(1).dot(Vec3(column, stored, row)) + m_toWorld.translation().y();
        double target = level;
        if (distance < radius) {
            target -= depth * (1 - distance * distance / (radius * radius));
        } else {
            const double up = (distance - radius) / m_bank;
            target += (height - level) * up * up * (3 - 2 * up);
        }
        if (target < height)
            lower(column, row, static_cast<float>(stored + (target - height) / m_toWorld(1, 1)));
    }

    /// Writes to each of the up to four tiles that hold the sample.
    void lower(int column, int row, float value)
    {
        constexpr int cells = HeightField::tileCells;
        const int lastColumn = std::min(column, m_field.columns() - 2) / cells;
        const int lastRow = std::min(row, m_field.rows() - 2) / cells;
        for (int z = std::max(row - 1, 0) / cells; z <= lastRow; ++z) {
            for (int x = std::max(column - 1, 0) / cells; x <= lastColumn; ++x) {
                float& held =
                    valuesOf(x, z)[(row - z * cells) * HeightField::tileSide + column - x * cells];
                held = m_toWorld(1, 1) > 0 ? std::min(held, value) : std::max(held, value);
            }
        }
    }

    std::vector<float>& valuesOf(int tileColumn, int tileRow)
    {
        int& index = m_editOfTile[tileRow * m_field.tileColumns() + tileColumn];
        if (index < 0) {
            index = static_cast<int>(m_edits.size());
            m_edits.push_back({tileColumn, tileRow});
            m_field.tileValues(tileColumn, tileRow, m_edits.back().values);
        }
        return m_edits[index].values;
    }

    const HeightField& m_field;
    Transform m_toWorld;
    Transform m_toGrid;
    Eigen::Matrix2d m_toPlan; ///< From (column, row).
    Eigen::Matrix2d m_fromPlan;
    double m_bank = 0;
    std::vector<int> m_editOfTile;
    std::vector<HeightField::TileEdit> m_edits;
};

} // namespace

std::shared_ptr<const HeightField> carve(const std::shared_ptr<const HeightField>& base,
                                         const TerrainShape& shape, const Transform& toWorld,
                                         std::span<const RiverBed> rivers)
{
    if (!base || rivers.empty())
        return base;
    Carver carver(*base, gridToWorld(*base, shape, toWorld));
    if (!carver.usable())
        return base;
    for (const RiverBed& river : rivers)
        carver.cut(river);
    std::vector<HeightField::TileEdit> edits = carver.takeEdits();
    return edits.empty() ? base : std::make_shared<const HeightField>(base, std::move(edits));
}

} // namespace camber
