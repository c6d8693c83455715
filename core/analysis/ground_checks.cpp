// The rules that set a path against terrain, backdrops and a level's boxes.
#include "core/analysis/path_inspection.h"
#include "core/analysis/surroundings.h"
#include "core/ground/ground.h"
#include "core/ground/primitives.h"
#include "core/scene/edits/carry_stretches.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

class GroundChecks {
public:
    GroundChecks(const PathInspection& inspection, const Ground& ground)
        : m_in(inspection), m_stations(inspection.stations), m_ground(ground),
          m_surfaces(inspection.cache.carvedGround())
    {
        for (const NodeId road : m_in.cache.nodesFollowing(m_in.node.id))
            m_surfaces.removeMeshes(static_cast<std::uint32_t>(road));
        for (const Ground::Backdrop& piece : m_ground.backdrops()) {
            const bool box = m_in.cache.geometry(NodeId(piece.owner)).isBlock;
            m_backdrops.addMesh(box ? primitiveMesh(Primitive::Cuboid) : piece.mesh, piece.toWorld,
                                piece.clipHeight, piece.owner);
            if (box) {
                m_surfaces.addMesh(primitiveMesh(Primitive::Cuboid), piece.toWorld,
                                   piece.clipHeight, piece.owner);
                findInside(piece);
            }
        }
        m_depths.reserve(m_stations.size());
        for (const Station& station : m_stations)
            m_depths.push_back(m_ground.floorAt(station.position).value_or(NAN)
                               - station.position.y());
        findAllowances();
        findCrossings();
    }

    void checkUnderground()
    {
        std::vector<double> excess(m_stations.size());
        for (std::size_t i = 0; i < excess.size(); ++i) {
            // Beside a cliff, a place can be far below the surface and yet close to it.
            if (m_depths[i] > allowance(i)
                && !nearestGround(m_ground, m_stations[i].position, allowance(i)))
                excess[i] = m_depths[i];
        }
        for (const Stretch& stretch : m_in.stretches(excess)) {
            if (passesBeneath(stretch) || isTunnel(m_stations[stretch.worst].offset))
                continue;
            for (std::size_t i = stretch.first; i != stretch.last; i = m_in.after(i))
                m_buried[i] = true;
            m_buried[stretch.last] = true;
            m_in.report(
                "underground", Severity::Warning, m_in.placeOf(stretch),
                {CAMBER_TR("Problem", "It runs under the ground for %1, as much as %2 deep."),
                 m_in.figure(std::max(m_in.lengthOf(stretch), PathInspection::spacing)),
                 m_in.figure(m_depths[stretch.worst])},
                m_in.hasWater() ? Fix::Carve : liftIfPossible());
        }
    }

    void checkWalls() const
    {
        std::vector<double> through(m_stations.size());
        for (std::size_t i = 0; i < m_crossings.size(); ++i) {
            if (passesThrough(i))
                through[m_crossings[i].station] = 1;
        }
        // The way into a box, through it and out again is one stretch.
        for (std::size_t first = 0, end = 0; first < through.size(); first = end + 1) {
            bool deep = false;
            for (end = first; end < through.size() && m_inside[end].owner != 0; ++end)
                deep = deep || through[end] > 0
                       || (m_inside[end].depth > allowance(end) && !m_buried[end]);
            const std::size_t before = std::max<std::size_t>(first, 1) - 1;
            if (end > first && (deep || through[before] > 0))
                std::fill_n(&through[before], end - before, 1);
        }
        for (const Stretch& stretch : m_in.stretches(through)) {
            if (const Crossing* crossing = crossingIn(stretch))
                reportCrossing(stretch, *crossing, Severity::Warning);
            else
                reportInside(stretch, Severity::Warning);
        }
    }

    void checkClearance() const
    {
        const double limit = m_in.path.minClearance;
        const std::vector<double> gaps = measureGaps(limit);
        std::vector<double> excess(gaps.size());
        for (std::size_t i = 0; i < gaps.size(); ++i)
            excess[i] = 0.99 * limit
                        - (m_buried[i]              ? -m_depths[i]
                           : m_inside[i].owner != 0 ? 0
                                                    : gaps[i]);
        for (const Crossing& crossing : m_crossings)
            excess[crossing.station] = std::max(excess[crossing.station], limit);

        for (Stretch stretch : m_in.stretches(excess)) {
            const Crossing* crossing = crossingIn(stretch);
            if (m_buried[stretch.worst]) {
                m_in.report(
                    "clearance", Severity::Error, m_in.placeOf(stretch),
                    {CAMBER_TR("Problem", "It goes %1 into the ground. Its limit is %2 clear."),
                     m_in.figure(m_depths[stretch.worst]), m_in.figure(limit)},
                    liftIfPossible());
            } else if (crossing) {
                reportCrossing(stretch, *crossing, Severity::Error);
            } else if (m_inside[stretch.worst].owner != 0) {
                reportInside(stretch, Severity::Error);
            } else if (const std::optional<GroundHit> hit = closestAround(stretch, limit)) {
                const bool below =
                    hit->position.y() < m_stations[stretch.worst].position.y() - hit->distance / 2;
                m_in.report("clearance", Severity::Error, m_in.placeOf(stretch),
                            {CAMBER_TR("Problem", "It comes within %1 of \"%2\". Its limit is %3."),
                             m_in.figure(hit->distance), nameOf(hit->owner), m_in.figure(limit)},
                            below ? liftIfPossible() : Fix::None);
            }
        }
    }

private:
    [[nodiscard]] bool isTunnel(double offset) const
    {
        const BakedCurve3D& baked = m_in.cache.baked(m_in.node.id);
        return std::ranges::any_of(nodesAlong(m_in.scene, m_in.node.id), [&](NodeId id) {
            const Node& node = m_in.scene.node(id);
            Course gap;
            gap.setRange(baked, node.along()->from, node.along()->to);
            return node.as<Bridge>()
                   && (offset < gap.from ? offset + baked.length() : offset) <= gap.to;
        });
    }

    /// The box that a station is deepest within, if any, and how far it is from that one's faces.
    struct Inside {
        std::uint32_t owner = 0;
        double depth = 1e-6;
    };

    /// Where the path meets a backdrop or a box, on its way from a station to the next.
    struct Crossing {
        std::size_t station;
        Vec3 direction;
        GroundHit hit;
    };

    /// How far into the ground the path may sink unremarked.
    [[nodiscard]] double allowance(std::size_t station) const
    {
        return m_allowances[m_stations[station].segment];
    }

    /// Between points that were fitted to the ground a curve cannot follow every bump, so there the
    /// allowance is that of a coarse drape.
    void findAllowances()
    {
        const double height = m_in.path.heightAbove;
        const auto fitted = [&](int point) {
            const Vec3 world =
                m_in.toWorld * m_in.curve.point(point % m_in.curve.pointCount()).position;
            const Vec3 foot = world - Vec3(0, height, 0);
            const std::optional<double> floor =
                m_in.cache.ground().floorAt(foot + Vec3(0, 0.05, 0));
            return floor && std::abs(*floor - foot.y()) < 0.05;
        };
        for (int i = 0; i < m_in.curve.segmentCount(); ++i)
            m_allowances.push_back((fitted(i) && fitted(i + 1) ? 1 : 0.25)
                                   + std::max(0.0, -height));
    }

    void findInside(const Ground::Backdrop& box)
    {
        const Transform toCube = box.toWorld.inverse();
        const Vec3 thickness = toCube.linear().rowwise().norm().cwiseInverse();
        for (std::size_t i = 0; i < m_stations.size() && toCube.matrix().allFinite(); ++i) {
            if (!box.bounds.contains(m_stations[i].position))
                continue;
            const Vec3 local = toCube * m_stations[i].position;
            const double depth = ((0.5 - local.array().abs()) * thickness.array()).minCoeff();
            if (depth > m_inside[i].depth)
                m_inside[i] = {box.owner, depth};
        }
    }

    void findCrossings()
    {
        for (std::size_t i = 0; !m_backdrops.empty() && i + 1 < m_stations.size(); ++i) {
            const Vec3 step = m_stations[i + 1].position - m_stations[i].position;
            if (m_stations[i + 1].t == 0 || !(step.norm() > 0))
                continue;
            const Ray ray{m_stations[i].position, step.normalized()};
            if (const std::optional<GroundHit> hit =
                    m_backdrops.raycast(ray, step.norm() * (1 + 1e-6)))
                m_crossings.push_back({i, ray.direction, *hit});
        }
    }

    /// Whether a stretch only flies in under a floating backdrop or box, from the open.
    [[nodiscard]] bool passesBeneath(Stretch stretch) const
    {
        const std::optional<GroundHit> roof =
            m_ground.raycast({m_stations[stretch.worst].position, Vec3::UnitY()});
        if (!roof || m_in.cache.geometry(NodeId(roof->owner)).heights)
            return false;
        // Just within a box's side, a place is too near the surface to be part of the stretch.
        if (m_in.cache.geometry(NodeId(roof->owner)).isBlock) {
            while (stretch.first > 0 && m_depths[stretch.first - 1] > 0)
                --stretch.first;
            while (stretch.last + 1 < m_depths.size() && m_depths[stretch.last + 1] > 0)
                ++stretch.last;
        }
        const bool atStart = stretch.first == 0;
        const bool atEnd = stretch.last + 1 == m_stations.size();
        return !(atStart && atEnd) && (atStart || std::isnan(m_depths[stretch.first - 1]))
               && (atEnd || std::isnan(m_depths[stretch.last + 1]));
    }

    /// As against skimming a floor, clipping a step, ending at a door or sinking underground.
    [[nodiscard]] bool passesThrough(std::size_t index) const
    {
        const auto& [station, direction, hit] = m_crossings[index];
        if (std::abs(hit.normal.y()) < 0.5) {
            const double margin = allowance(station);
            const double along = m_stations[station].distance + hit.distance;
            if (!m_in.curve.closed() && std::min(along, m_stations.back().distance - along) < 0.01)
                return false;
            const Vec3 inwards = -hit.normal.cwiseProduct(Vec3(1, 0, 1)).normalized();
            const Ray higher{hit.position + (Vec3::UnitY() - inwards * 0.6) * margin, inwards};
            return std::abs(direction.dot(hit.normal)) > 0.01
                   && m_backdrops.raycast(higher, 1.2 * margin).has_value();
        }
        // The stations on the underside, as far as the next crossing.
        const bool down = hit.normal.y() > 0;
        const std::size_t first = down        ? station + 1
                                  : index > 0 ? m_crossings[index - 1].station + 1
                                              : 0;
        const std::size_t last = !down                            ? station
                                 : index + 1 < m_crossings.size() ? m_crossings[index + 1].station
                                                                  : m_stations.size() - 1;
        for (std::size_t k = 0; first + k <= last; ++k) {
            const std::size_t i = down ? first + k : last - k;
            const Vec3& place = m_stations[i].position;
            if (!nearestGround(m_backdrops, place, allowance(i))) {
                const bool beneath = (place - hit.position).dot(hit.normal) * hit.normal.y() < 0;
                return beneath && !m_buried[i] && place.y() < roofOver(i, hit);
            }
        }
        return false;
    }

    /// The height of the backdrop over a station, or failing that of the floor that was crossed.
    [[nodiscard]] double roofOver(std::size_t station, const GroundHit& crossed) const
    {
        const std::optional<GroundHit> roof =
            m_backdrops.raycast({m_stations[station].position, Vec3::UnitY()});
        return roof ? roof->position.y() : crossed.position.y() - allowance(station);
    }

    [[nodiscard]] const Crossing* crossingIn(const Stretch& stretch) const
    {
        auto found = std::ranges::lower_bound(m_crossings, stretch.first, {}, &Crossing::station);
        const bool wraps = stretch.last < stretch.first;
        if (found != m_crossings.end() && (wraps || found->station <= stretch.last))
            return &*found;
        return wraps && !m_crossings.empty() && m_crossings.front().station <= stretch.last
                   ? &m_crossings.front()
                   : nullptr;
    }

    void reportCrossing(const Stretch& stretch, const Crossing& crossing, Severity severity) const
    {
        const Station& from = m_stations[crossing.station];
        const Station& to = m_stations[crossing.station + 1];
        ProblemPlace place = m_in.placeOf(stretch);
        place.position = crossing.hit.position;
        place.offset =
            std::lerp(from.offset, to.offset,
                      std::min(1.0, crossing.hit.distance / (to.position - from.position).norm()));
        if (stretch.last == crossing.station)
            place.to = to.offset;
        m_in.report(
            "clearance", severity, place,
            severity == Severity::Error
                ? Message(CAMBER_TR("Problem", "It runs into \"%1\". Its limit is %2 clear."),
                          nameOf(crossing.hit.owner), m_in.figure(m_in.path.minClearance))
                : Message(CAMBER_TR("Problem", "It passes through \"%1\"."),
                          nameOf(crossing.hit.owner)));
    }

    /// For a stretch that never leaves the box that it starts in.
    void reportInside(const Stretch& stretch, Severity severity) const
    {
        const std::uint32_t owner =
            std::max(m_inside[stretch.worst].owner, m_inside[stretch.last].owner);
        m_in.report("clearance", severity, m_in.placeOf(stretch),
                    {CAMBER_TR("Problem", "It runs inside \"%1\"."), nameOf(owner)},
                    m_depths[stretch.worst] > 0 ? liftIfPossible() : Fix::None);
    }

    /// The distance to the ground at each station, up to twice the limit. It changes no faster than
    /// the path goes, so far from the ground few stations need asking; and one every quarter of the
    /// limit misses nothing by more than 1 %.
    [[nodiscard]] std::vector<double> measureGaps(double limit) const
    {
        std::vector<double> gaps(m_stations.size());
        std::size_t last = 0;
        for (std::size_t i = 0; i < gaps.size(); ++i) {
            const double stride = std::max(gaps[last] - limit, limit / 4);
            if (i > 0 && i + 1 < gaps.size()
                && m_stations[i + 1].distance - m_stations[last].distance <= stride)
                continue;
            const double most = std::fmin(2 * limit, std::abs(m_depths[i]));
            const std::optional<GroundHit> hit =
                m_buried[i] ? GroundHit() : nearestGround(m_surfaces, m_stations[i].position, most);
            gaps[i] = hit ? hit->distance : most;
            for (std::size_t k = last + 1; k < i; ++k)
                gaps[k] = std::lerp(gaps[last], gaps[i], double(k - last) / double(i - last));
            last = i;
        }
        return gaps;
    }

    /// Asks the stations that measureGaps() passed over, and moves the stretch's worst to the
    /// nearest.
    [[nodiscard]] std::optional<GroundHit> closestAround(Stretch& stretch, double limit) const
    {
        const double middle = m_stations[stretch.worst].distance;
        std::optional<GroundHit> closest;
        for (auto at =
                 std::ranges::lower_bound(m_stations, middle - limit / 4, {}, &Station::distance);
             at != m_stations.end() && at->distance <= middle + limit / 4; ++at) {
            if (const auto hit = nearestGround(m_surfaces, at->position,
                                               closest ? closest->distance * (1 - 1e-6) : limit)) {
                closest = hit;
                stretch.worst = static_cast<std::size_t>(at - m_stations.begin());
            }
        }
        return closest;
    }

    [[nodiscard]] std::string nameOf(std::uint32_t owner) const
    {
        return m_in.obstacleName(NodeId(owner));
    }

    [[nodiscard]] Fix liftIfPossible() const
    {
        return m_in.node.type == NodeType::Path3D && m_in.toWorld.linear().inverse().allFinite()
                   ? Fix::Lift
                   : Fix::None;
    }

    const PathInspection& m_in;
    const std::vector<Station>& m_stations;
    const Ground& m_ground; ///< For floors: its boxes have no undersides.
    Ground m_surfaces;      ///< The same with whole boxes, for distances.
    Ground m_backdrops;     ///< That without the terrains, for crossings.
    std::vector<Inside> m_inside = std::vector<Inside>(m_stations.size());
    std::vector<double> m_depths;     ///< Below the floor at each station; NaN with no ground.
    std::vector<double> m_allowances; ///< For each segment.
    std::vector<Crossing> m_crossings;
    std::vector<bool> m_buried = std::vector<bool>(m_stations.size());
};

} // namespace

void checkGround(const PathInspection& inspection)
{
    const Ground ground = groundAlong(inspection.scene, inspection.cache, inspection.node.id);
    // The height of a wood's outline, or of a fence's path, does not matter.
    const auto isPlanted = [&](NodeId id) {
        const Repeat* repeat = inspection.scene.node(id).as<Repeat>();
        return repeat && repeat->layout.alignment == RepeatAlignment::Ground;
    };
    const std::vector<NodeId>& children = inspection.node.children;
    const bool onlyPlants = !children.empty() && std::ranges::all_of(children, isPlanted)
                            && !inspection.hasWater() && inspection.path.minClearance == 0;
    if (ground.empty() || onlyPlants)
        return;
    GroundChecks checks(inspection, ground);
    if (!inspection.path.carve)
        checks.checkUnderground();
    if (inspection.path.minClearance > 0)
        checks.checkClearance();
    else if (!inspection.hasWater())
        checks.checkWalls();
}

} // namespace camber
