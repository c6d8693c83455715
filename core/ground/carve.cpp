#include "core/ground/carve.h"

#include "core/ground/terrain_editor.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// A cross-section on the terrain's plan.
struct BedStation {
    Vec2 at;
    double level;
    double radius;
    double depth;
};

/// Cuts rivers into a terrain.
///
/// A sample is cut only by the cross-sections that face it: those of the strip beside each
/// segment, and the fan on the outside of each bend. Taking the lowest of all nearby sections
/// would let a steep river's lower reaches dig away the banks above them.
class Carver {
public:
    explicit Carver(TerrainEditor& terrain) : m_terrain(terrain) {}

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

private:
    [[nodiscard]] std::vector<BedStation> stationsOf(const RiverBed& river) const
    {
        std::vector<BedStation> stations;
        stations.reserve(river.sections.size());
        for (const RiverBed::Section& section : river.sections) {
            const Vec2 at = m_terrain.planOf(section.position);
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
        const Vec2 along = to.at - from.at;
        const Vec2 side = Vec2(-along.y(), along.x()).normalized();
        const Vec2 perLength = &from == &to ? along : Vec2(along / along.squaredNorm());
        const std::array<HalfPlane, 4> limits = {start, end,
                                                 HalfPlane::beyond(from.at - reach * side, side),
                                                 HalfPlane::beyond(from.at + reach * side, -side)};
        m_terrain.forEachSample(from.at, to.at, reach, limits, [&](int column, int row) {
            const Vec2 offset = m_terrain.planOf(column, row) - from.at;
            const double t = std::clamp(offset.dot(perLength), 0.0, 1.0);
            const auto blend = [t](double x, double y) { return x + t * (y - x); };
            cutSample(column, row, (offset - t * along).norm(), blend(from.level, to.level),
                      blend(from.radius, to.radius), blend(from.depth, to.depth));
        });
    }

    void cutSample(int column, int row, double distance, double level, double radius, double depth)
    {
        if (distance >= radius + m_bank)
            return;
        const double height = m_terrain.originalHeight(column, row);
        double target = level;
        if (distance < radius) {
            target -= depth * (1 - distance * distance / (radius * radius));
        } else {
            const double up = (distance - radius) / m_bank;
            target += (height - level) * up * up * (3 - 2 * up);
        }
        if (target < m_terrain.height(column, row))
            m_terrain.setHeight(column, row, target);
    }

    TerrainEditor& m_terrain;
    double m_bank = 0;
};

} // namespace

std::shared_ptr<const HeightField> carve(const std::shared_ptr<const HeightField>& base,
                                         const TerrainShape& shape, const Transform& toWorld,
                                         std::span<const RiverBed> rivers)
{
    if (!base || rivers.empty())
        return base;
    TerrainEditor terrain(*base, gridToWorld(*base, shape, toWorld));
    if (!terrain.usable())
        return base;
    for (const RiverBed& river : rivers)
        Carver(terrain).cut(river);
    std::vector<HeightField::TileEdit> edits = terrain.takeEdits();
    return edits.empty() ? base : std::make_shared<const HeightField>(base, std::move(edits));
}

} // namespace camber
