#include "viewport/tools/common/movables.h"

#include "core/scene/cache/bounds.h"
#include "core/scene/node_names.h"
#include "core/scene/values/conventions.h"

namespace camber {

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
            box.extend(node.as<Path>() ? Vec3(boundsOf(scene, placed, id).center())
                                       : Vec3(placed.toWorld(id).translation()));
        }
        if (!m_arePoints)
            m_scaleAxes = rotationPart(
                cacheForMoving(document, m_nodes.back().id).toWorld(m_nodes.back().id).linear());
    }
    if (!box.isEmpty())
        m_centre = box.center();
}

void Movables::move(Edit& edit, const std::function<Vec3(const Vec3&)>& destination) const
{
    // Adding the change, rather than converting the result, leaves unmoved coordinates exact.
    const auto moved = [&](const Vec3& local, const Transform& toWorld) {
        const Vec3 world = toWorld * local;
        Vec3 change = toWorld.linear().inverse() * (destination(world) - world);
        if (m_dimension == 2)
            change.z() = 0;
        return Vec3(local + change);
    };
    for (const Moved& each : m_nodes)
        edit.node(each.id).position = moved(edit.node(each.id).position, each.parentToWorld);
    for (const Moved& path : m_paths) {
        Curve3D& curve = edit.path(path.id).curve;
        std::vector<int> changed;
        for (const int index : path.points) {
            const Vec3 position = moved(curve.point(index).position, path.parentToWorld);
            if (position != curve.point(index).position)
                changed.push_back(index);
            curve.setPointPosition(index, position);
        }
        for (const int index : changed)
            refreshAutoAround(curve, index);
    }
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
    move(edit, [&](const Vec3& world) { return Vec3(world + change * (world - m_centre)); });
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
