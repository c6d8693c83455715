#include "viewport/tools/common/movables.h"

#include "core/scene/cache/bounds.h"
#include "core/scene/edits/rounded_corners.h"
#include "core/scene/node_names.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/common/soft_selection.h"

namespace camber {

namespace {

/// Nothing unless a node is, or holds, shapes or models, and no path or terrain.
std::optional<double> standingHeight(const Scene& scene, const SceneCache& cache, NodeId id)
{
    Box box;
    bool stands = true;
    const auto add = [&](const Node& node) {
        const Geometry& geometry = cache.geometry(node.id);
        stands = stands && !node.as<Path>() && !geometry.heights && !geometry.isLevel;
        if (stands && (geometry.isGround || !geometry.body.isEmpty()))
            box.extend(boundsOf(scene, cache, node.id));
    };
    add(scene.node(id));
    scene.forEach(add, id);
    if (!stands || box.isEmpty())
        return std::nullopt;
    return cache.toWorld(id).translation().y() - box.min().y();
}

} // namespace

const SceneCache& cacheForMoving(const Document& document, NodeId id)
{
    const SceneCache* running = document.playhead().cache;
    if (!running)
        return document.cache();
    bool keyed = false;
    NodeFinder finder(document.scene());
    document.scene().forEach([&](const Node& node) {
        const auto places = [&](const Track& track) {
            return (track.property == "position" || track.property == "rotation"
                    || track.property == "scale")
                   && !track.keys.empty() && finder.find(track.node, node.id) == id;
        };
        const Animation* animation = node.as<Animation>();
        keyed =
            keyed
            || (animation && animation->playing && std::ranges::any_of(animation->tracks, places));
    });
    return keyed ? *running : document.cache();
}

Movables::Movables(const Document& document, int dimension) : m_dimension(dimension)
{
    const Scene& scene = document.scene();
    const SceneCache& cache = document.cache();
    Box box;
    m_arePoints = true;
    if (const auto selected = document.selection().allPoints(); !selected.empty()) {
        for (const auto& [id, points] : selected) {
            const CurveTarget path(document, id);
            if (!path.isEditable(dimension))
                continue;
            m_paths.push_back({id, path.toWorld(), points});
            m_count += static_cast<int>(points.size());
            for (const int index : points)
                box.extend(path.worldPoint(index));
        }
    } else {
        for (const NodeId id : document.selection().topNodes(scene)) {
            const Node& node = scene.node(id);
            const SceneCache& placed = m_nodes.size() < 100 ? cacheForMoving(document, id) : cache;
            const Transform parent = placed.parentToWorld(scene, id);
            if (cache.placement(id).locked || !cache.placement(id).visible || scene.followsPath(id)
                || scene.pathAlong(id) || node.dimension() != dimension
                || !parent.linear().inverse().allFinite())
                continue;
            m_nodes.push_back({id, parent});
            ++m_count;
            m_arePoints = m_arePoints && scene.isWaypoint(id);
            // A path's origin is often nowhere near its curve.
            const Vec3 origin = placed.toWorld(id).translation();
            const Vec3 centre =
                node.as<Path>() ? Vec3(boundsOf(scene, placed, id).center()) : origin;
            box.extend(centre);
            m_nodes.back().toCentre = centre - origin;
            if (dimension == 3 && !scene.isWaypoint(id) && !scene.isCarried(id)
                && !scene.isTemplate(id))
                m_nodes.back().standing = standingHeight(scene, placed, id);
        }
        if (!m_arePoints)
            m_scaleAxes = rotationPart(
                cacheForMoving(document, m_nodes.back().id).toWorld(m_nodes.back().id).linear());
    }
    if (!box.isEmpty())
        m_centre = box.center();
}

std::vector<NodeId> Movables::nodes() const
{
    std::vector<NodeId> ids(m_nodes.size());
    std::ranges::transform(m_nodes, ids.begin(), &Moved::id);
    return ids;
}

bool Movables::canStand() const
{
    return !m_nodes.empty() && std::ranges::all_of(m_nodes, [](const Moved& each) {
        return each.standing.has_value();
    });
}

Ground Movables::groundBelow(const Document& document) const
{
    Ground ground = document.ground();
    const auto leaveOut = [&](const Node& node) {
        ground.removeMeshes(static_cast<std::uint32_t>(node.id));
    };
    for (const Moved& each : m_arePoints ? std::span<const Moved>() : m_nodes) {
        leaveOut(document.scene().node(each.id));
        document.scene().forEach(leaveOut, each.id);
    }
    return ground;
}

void Movables::soften(const Document& document, double falloff)
{
    m_falloff = falloff;
    if (falloff == 0 || !m_softened.empty() || !m_arePoints || empty())
        return;
    for (const Moved& each : m_paths)
        m_softened.push_back(
            {each.id, each.parentToWorld, distancesFromSelection({document, each.id})});
    if (!m_nodes.empty()) {
        const CurveTarget path(document, document.scene().node(m_nodes.back().id).parent);
        m_softened.push_back({path.id(), path.toWorld(), distancesFromSelection(path),
                              document.scene().waypointsOf(path.id())});
    }
}

Vec3 Movables::changeOf(const Item& item, const Moved& owner, const Destination& destination) const
{
    // Adding the change, rather than converting the result, leaves unmoved coordinates exact.
    Vec3 change = owner.parentToWorld.linear().inverse() * (destination(item) - item.place);
    if (m_dimension == 2)
        change.z() = 0;
    return change;
}

void Movables::move(Edit& edit, const Destination& destination, bool wholeCorners) const
{
    const auto moveNode = [&](NodeId id, const Moved& owner, double weight) {
        const Vec3 place = owner.parentToWorld * edit.node(id).position;
        edit.node(id).position +=
            changeOf({place, place + owner.toCentre, weight, owner.standing.value_or(0)}, owner,
                     destination);
    };
    for (const Moved& each : m_nodes)
        moveNode(each.id, each, 1);
    for (const Moved& path : m_softened.empty() ? m_paths : std::span<const Moved>())
        movePoints(edit, path, std::vector(path.points.size(), 1.0), destination, wholeCorners);
    for (const auto& [id, toWorld, distances, waypoints] : m_softened) {
        Moved path{id, toWorld};
        std::vector<double> weights;
        for (int index = 0; index < std::ssize(distances); ++index) {
            const double weight =
                distances[index] == 0 ? 1 : softWeight(distances[index], m_falloff);
            if (weight > 0 && waypoints.empty()) {
                path.points.push_back(index);
                weights.push_back(weight);
            } else if (weight > 0
                       && std::ranges::count(m_nodes, waypoints[index], &Moved::id) == 0) {
                moveNode(waypoints[index], path, weight);
            }
        }
        if (waypoints.empty())
            movePoints(edit, path, weights, destination, wholeCorners);
    }
}

void Movables::movePoints(Edit& edit, const Moved& path, const std::vector<double>& weights,
                          const Destination& destination, bool wholeCorners) const
{
    Curve3D& curve = edit.path(path.id).curve;
    const auto weightOf = [&](int index) {
        const auto found = std::ranges::lower_bound(path.points, index);
        return found != path.points.end() && *found == index ? weights[found - path.points.begin()]
                                                             : 0;
    };
    std::vector<std::pair<int, Vec3>> changes;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const int index = path.points[i];
        Vec3 local = curve.point(index).position;
        double weight = weights[i];
        int partner = -1;
        if (const auto corner = wholeCorners ? roundedCornerWith(curve, index) : std::nullopt) {
            const int other =
                neighbourOf(curve, index, corner->segment == index ? Side::Out : Side::In);
            if (weightOf(other) > 0 && other < index)
                continue;
            // One end that is selected alone is an ordinary point.
            if (weightOf(other) > 0 || weight < 1) {
                partner = other;
                local = corner->apex;
                weight = std::max(weight, weightOf(other));
            }
        }
        const Vec3 place = path.parentToWorld * local;
        const Vec3 change = changeOf({place, place, weight}, path, destination);
        for (const int moved : {index, partner}) {
            if (moved >= 0 && !change.isZero(0))
                changes.emplace_back(moved, change);
        }
    }
    for (const auto& [index, change] : changes)
        curve.setPointPosition(index, curve.point(index).position + change);
    for (const auto& [index, change] : changes)
        refreshAutoAround(curve, index);
}

void Movables::deform(Edit& edit, const Mat3& linear) const
{
    const Mat3 change = linear - Mat3::Identity();
    for (const Moved& path : m_paths) {
        const Mat3 toWorld = path.parentToWorld.linear();
        Mat3 local = toWorld.inverse() * change * toWorld;
        if (m_dimension == 2)
            local.row(2).setZero();
        Curve3D& curve = edit.path(path.id).curve;
        for (const int index : path.points) {
            CurvePoint3D point = curve.point(index);
            point.in += local * point.in;
            point.out += local * point.out;
            // Turning or scaling one point means its handles, which Auto would put back.
            if (m_count == 1 && point.mode == HandleMode::Auto && !change.isZero(0))
                point.mode = HandleMode::Aligned;
            curve.setPoint(index, point);
        }
    }
    const auto destination = [&](const Item& item) {
        return Vec3(item.place + item.weight * change * (item.place - m_centre));
    };
    move(edit, destination, false);
}

void Movables::rotate(Edit& edit, const Mat3& rotation) const
{
    deform(edit, rotation);
    if (m_arePoints || rotation.isIdentity(0))
        return;
    for (const Moved& each : m_nodes) {
        Node& node = edit.node(each.id);
        Mat3 parent = rotationPart(each.parentToWorld.linear());
        if (each.parentToWorld.linear().determinant() < 0)
            parent.col(1) *= -1;
        node.rotation = rotationFromBasis(parent.transpose() * rotation * parent
                                          * basisFromRotation(node.rotation));
        if (m_dimension == 2)
            node.rotation.head<2>().setZero();
    }
}

void Movables::scale(Edit& edit, const Vec3& factors) const
{
    const Vec3 used(factors.x(), factors.y(), m_dimension == 2 ? 1 : factors.z());
    const Vec3 gain = used - Vec3::Ones();
    deform(edit, Mat3::Identity() + m_scaleAxes * gain.asDiagonal() * m_scaleAxes.transpose());
    if (m_arePoints)
        return;
    for (const Moved& each : m_nodes)
        edit.node(each.id).scale.array() *= used.array();
}

} // namespace camber
