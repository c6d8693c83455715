#include "core/scene/cache/road_junctions.h"

#include "core/scene/nodes/building.h"
#include "core/scene/nodes/sweep_sections.h"

namespace camber {
namespace {

/// A road that leaves a linked point.
struct RoadArm {
    PathPoint point;
    const Node* road = nullptr;
    double offset = 0;
    double sign = 1;
    double reach = 0;
    double half = 0;
    std::size_t cluster = 0;
    std::optional<std::size_t> opposite; ///< The arm of the next junction that comes to meet it.
    bool endsThere = true;               ///< The road does, at the end of its reach.
    bool hasMouth = true;
};

} // namespace

class RoadJunctions::Builder {
public:
    Builder(RoadJunctions& owner, const Scene& scene, const PlacedScene& placed)
        : m_owner(owner), m_scene(scene), m_placed(placed),
          m_before(std::exchange(owner.m_attempts, {}))
    {
    }

    void build(std::span<const Junction> junctions)
    {
        for (const Junction& junction : junctions)
            addArms(junction);
        shareRoads();
        std::vector<const Attempt*> results(m_clusters.size());
        for (std::size_t i = 0; i < m_clusters.size(); ++i) {
            while (!m_clusters[i].empty()) {
                results[i] = &attempt(m_clusters[i]);
                if (results[i]->surface || results[i]->failure < 0
                    || !swallow(m_clusters[i][results[i]->failure]))
                    break;
            }
        }
        for (std::size_t i = 0; i < m_clusters.size(); ++i) {
            if (!m_clusters[i].empty())
                publish(m_clusters[i], *results[i]);
        }
    }

private:
    void addArms(const Junction& junction)
    {
        std::vector<RoadArm> arms;
        for (const PathPoint& point : junction.points) {
            for (const double sign : {1, -1}) {
                if (const std::optional<RoadArm> arm = armFrom(point, sign))
                    arms.push_back(*arm);
            }
        }
        if (arms.empty() || arms.front().point == arms.back().point)
            return;
        m_clusters.emplace_back();
        for (RoadArm& arm : arms) {
            arm.cluster = m_clusters.size() - 1;
            m_clusters.back().push_back(m_arms.size());
            m_arms.push_back(arm);
        }
    }

    [[nodiscard]] std::optional<RoadArm> armFrom(const PathPoint& point, double sign) const
    {
        for (const NodeId id : m_scene.node(point.path).children) {
            const Node& node = m_scene.node(id);
            const Sweep* sweep = node.as<Sweep>();
            if (!sweep || !sweep->isRoad(node.dimension()) || !m_scene.pathAlong(id)
                || !m_placed.placement(id).visibleInGame)
                continue;
            const BakedCurve3D& baked = m_placed.baked(point.path);
            Course course;
            course.setRange(baked, sweep->along.from, sweep->along.to);
            const double offset = baked.pointOffset(point.index);
            const double half =
                (sweep->pointWidths ? baked.sampleWidth(offset) : sweep->size().x()) / 2;
            const double slack = 1e-6 * baked.length();
            for (const double at : {offset, baked.closed() ? offset + baked.length() : offset}) {
                const double reach = course.isLoop ? baked.length()
                                     : sign > 0    ? course.to - at
                                                   : at - course.from;
                if (at > course.from - slack && at < course.to + slack && reach > slack && half > 0)
                    return RoadArm{point, &node, offset, sign, reach, half};
            }
        }
        return std::nullopt;
    }

    /// Ends each arm half way to the next junction on its path.
    void shareRoads()
    {
        std::map<NodeId, std::vector<std::size_t>> byPath;
        for (std::size_t i = 0; i < m_arms.size(); ++i)
            byPath[m_arms[i].point.path].push_back(i);
        for (auto& [path, arms] : byPath) {
            std::ranges::sort(arms, {}, [&](std::size_t i) {
                return std::pair(m_arms[i].point.index, m_arms[i].sign);
            });
            const BakedCurve3D& baked = m_placed.baked(path);
            for (std::size_t i = 0; i + (baked.closed() ? 0 : 1) < arms.size(); ++i) {
                const std::size_t next = arms[(i + 1) % arms.size()];
                RoadArm& a = m_arms[arms[i]];
                RoadArm& b = m_arms[next];
                const double half =
                    (b.offset - a.offset + (i + 1 == arms.size() ? baked.length() : 0)) / 2;
                if (a.sign < 0 || b.sign > 0 || a.reach < half || b.reach < half)
                    continue;
                a.reach = b.reach = half;
                a.opposite = next;
                b.opposite = arms[i];
            }
        }
        for (RoadArm& arm : m_arms) {
            // So that roads that never part are soon given up on.
            if (const double most = 100 * arm.half; arm.reach > most) {
                arm.reach = most;
                arm.opposite.reset();
                arm.endsThere = false;
            }
        }
    }

    /// Makes all of an arm a part of its junction, and with it the junction that it leads to.
    bool swallow(std::size_t index)
    {
        constexpr std::size_t mostArms = 48;
        RoadArm& arm = m_arms[index];
        if (!arm.endsThere)
            return false;
        std::vector<std::size_t>& own = m_clusters[arm.cluster];
        if (RoadArm* other = arm.opposite ? &m_arms[*arm.opposite] : nullptr) {
            std::vector<std::size_t>& theirs = m_clusters[other->cluster];
            if (&theirs != &own && own.size() + theirs.size() > mostArms)
                return false;
            for (const std::size_t each :
                 &theirs == &own ? std::vector<std::size_t>() : std::exchange(theirs, {})) {
                m_arms[each].cluster = arm.cluster;
                own.push_back(each);
            }
            other->hasMouth = false;
        }
        arm.hasMouth = false;
        return true;
    }

    [[nodiscard]] JunctionRoad roadOf(const RoadArm& arm) const
    {
        const Sweep& sweep = *arm.road->as<Sweep>();
        const int dimension = arm.road->dimension();
        const BakedCurve3D& baked = m_placed.baked(arm.point.path);
        const Transform toJunction = toJunctionSpace(m_placed.toWorld(arm.road->id), dimension);
        Course course = courseOf(baked, m_placed.toWorld(arm.road->id), dimension);
        course.banked = course.banked && sweep.banked;
        course.shift.y() = sweep.along.vOffset;
        const auto cutAt = [=, &sweep, &baked](double distance) {
            const double offset = arm.offset + arm.sign * distance;
            // As the ring that ends the road beyond it.
            const CourseFrame frame = frameOn(
                baked, course, offset, arm.sign > 0 ? Approach::Leaving : Approach::Arriving);
            const Vec3 across = frame.right
                                * (sweep.pointWidths ? baked.sampleWidth(offset) : sweep.size().x())
                                / 2;
            RoadCut cut{toJunction * Vec3(frame.origin() - across),
                        toJunction * Vec3(frame.origin() + across)};
            cut.ahead = toJunction.linear() * frame.tangent * arm.sign;
            if (dimension == 3) {
                cut.middle = toJunction * Vec3(frame.origin() + across * roadCrown);
                cut.down = toJunction.linear() * frame.up * -sweep.size().y();
            }
            return cut;
        };
        // A road that ends keeps enough to close it.
        const double reach = arm.reach * (arm.hasMouth && !arm.opposite ? 0.98 : 1);
        return {cutAt,           reach,
                arm.hasMouth,    sweep.kerbRadius,
                sweep.tolerance, static_cast<std::uint32_t>(arm.point.path)};
    }

    void describe(const RoadArm& arm, const JunctionRoad& road, std::vector<double>& key) const
    {
        const Sweep& sweep = *arm.road->as<Sweep>();
        const Curve3D& curve = m_placed.curve(arm.point.path);
        const BakedCurve3D& baked = m_placed.baked(arm.point.path);
        const Transform& toWorld = m_placed.toWorld(arm.road->id);
        key.insert(key.end(), toWorld.data(), toWorld.data() + toWorld.matrix().size());
        key.insert(key.end(), {double(arm.road->id), arm.sign, double(float(road.reach)),
                               arm.hasMouth ? 1.0 : 0.0, sweep.pointWidths ? -1 : sweep.size().x(),
                               sweep.size().y(), sweep.banked ? 1.0 : 0.0, sweep.along.vOffset,
                               sweep.kerbRadius, sweep.tolerance});
        // The bank may depend on any part of the path.
        for (const double part : {0.0, 0.3, 1.0}) {
            const RoadCut cut = road.cutAt(part * road.reach);
            key.push_back(std::round((cut.right.y() - cut.left.y()) / arm.half * 1e6 + 0.318));
        }
        double gone = 0;
        for (int i = arm.point.index, left = curve.pointCount(); left >= 0; --left) {
            const CurvePoint3D& point = curve.point(i);
            for (const Vec3* vector : {&point.position, &point.in, &point.out})
                key.insert(key.end(), vector->begin(), vector->end());
            key.insert(key.end(), {point.tilt, point.width});
            const int segment =
                arm.sign > 0 ? i : (i + curve.pointCount() - 1) % curve.pointCount();
            if (gone >= road.reach || segment >= curve.segmentCount())
                break;
            gone += baked.pointOffset(segment + 1) - baked.pointOffset(segment);
            i = arm.sign > 0 ? (i + 1) % curve.pointCount() : segment;
        }
    }

    const Attempt& attempt(std::span<const std::size_t> cluster)
    {
        std::vector<JunctionRoad> roads;
        std::vector<double> key;
        for (const std::size_t index : cluster)
            describe(m_arms[index], roads.emplace_back(roadOf(m_arms[index])), key);
        if (auto known = m_before.extract(key))
            return m_owner.m_attempts.insert(std::move(known)).position->second;
        Attempt& made = m_owner.m_attempts[key];
        made.revision = ++m_owner.m_lastRevision;
        auto result = JunctionSurface::make(roads);
        if (auto* surface = std::get_if<JunctionSurface>(&result))
            made.surface = std::make_shared<const JunctionSurface>(std::move(*surface));
        else
            made.failure = std::get<JunctionSurface::Failure>(result);
        return made;
    }

    void publish(std::span<const std::size_t> cluster, const Attempt& result)
    {
        if (!result.surface)
            return m_owner.m_failures.push_back(m_arms[cluster.front()].point);
        const std::size_t widest = *std::ranges::max_element(
            cluster, {}, [&](std::size_t index) { return m_arms[index].half; });
        for (std::size_t i = 0; i < cluster.size(); ++i) {
            const RoadArm& arm = m_arms[cluster[i]];
            const double mouth = arm.offset + arm.sign * result.surface->mouthOf(i);
            m_owner.m_openings[arm.point.path].push_back(
                {arm.road->id, std::min(arm.offset, mouth), std::max(arm.offset, mouth), arm.half,
                 result.surface, result.revision,
                 cluster[i] == widest ? std::optional(arm.offset) : std::nullopt});
        }
    }

    RoadJunctions& m_owner;
    const Scene& m_scene;
    const PlacedScene& m_placed;
    std::map<std::vector<double>, Attempt> m_before;
    std::vector<RoadArm> m_arms;
    std::vector<std::vector<std::size_t>> m_clusters; ///< The arms of each surface.
};

void RoadJunctions::update(const Scene& scene, const PlacedScene& placed,
                           std::span<const Junction> junctions)
{
    m_openings.clear();
    m_failures.clear();
    Builder(*this, scene, placed).build(junctions);
}

std::span<const RoadOpening> RoadJunctions::openingsOf(NodeId path) const
{
    const auto found = m_openings.find(path);
    return found == m_openings.end() ? std::span<const RoadOpening>() : found->second;
}

} // namespace camber
