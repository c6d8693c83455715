#include "viewport/tools/common/curve_target.h"

#include "core/scene/edits/carry_markers.h"
#include "core/scene/edits/path_node_edits.h"
#include "viewport/tools/common/node_edits.h"
#include "viewport/tools/common/tool_settings.h"

#include <array>
#include <unordered_set>

namespace camber {
namespace {

Node newWaypoint(const Vec3& local)
{
    return {.name = Tools::tr("Point").toStdString() + '1', .position = local};
}

} // namespace

std::optional<CurveTarget> CurveTarget::selected(const Document& document)
{
    const std::optional<NodeId> current = document.selection().current();
    if (!current)
        return std::nullopt;
    const Node& node = document.scene().node(*current);
    if (node.as<Path>())
        return CurveTarget(document, node.id);
    if (document.scene().isWaypoint(node.id))
        return CurveTarget(document, node.parent);
    return std::nullopt;
}

std::optional<CurveTarget> CurveTarget::editable(const Document& document,
                                                 std::optional<int> dimension)
{
    const std::optional<CurveTarget> target = selected(document);
    return target && target->isEditable(dimension) ? target : std::nullopt;
}

std::vector<CurveTarget> CurveTarget::others(const Document& document, int dimension)
{
    std::vector<CurveTarget> paths;
    for (const NodeId id : document.selection().nodes) {
        if (const CurveTarget path(document, id); id != document.selection().current()
                                                  && path.node().as<Path>() && path.hasHandles()
                                                  && path.isEditable(dimension))
            paths.push_back(path);
    }
    return paths;
}

bool CurveTarget::isEditable(std::optional<int> dimension) const
{
    const SceneCache::Placement& placed = m_document->cache().placement(m_id);
    return dimension.value_or(this->dimension()) == this->dimension() && !path().route
           && placed.visible && !placed.locked && placed.toWorld.linear().inverse().allFinite();
}

Vec3 CurveTarget::worldPoint(int index) const
{
    return toWorld() * curve().point(index).position;
}

Vec3 CurveTarget::worldHandle(int index, Side side) const
{
    const CurvePoint3D& point = curve().point(index);
    return toWorld() * Vec3(point.position + handleOf(point, side));
}

Vec3 CurveTarget::worldOnSegment(int segment, double t) const
{
    return toWorld() * curve().sample(segment, t);
}

Vec3 CurveTarget::localPoint(const Vec3& world) const
{
    return localVector(world - toWorld().translation());
}

Vec3 CurveTarget::localVector(const Vec3& world) const
{
    Vec3 local = toWorld().linear().inverse() * world;
    if (dimension() == 2)
        local.z() = 0;
    return local;
}

std::vector<int> CurveTarget::selectedPoints() const
{
    const Selection& selection = m_document->selection();
    if (hasHandles())
        return selection.current() == m_id            ? selection.points
               : selection.otherPoints.contains(m_id) ? selection.otherPoints.at(m_id)
                                                      : std::vector<int>();
    const std::unordered_set<NodeId> chosen(selection.nodes.begin(), selection.nodes.end());
    const std::vector<NodeId> waypoints = m_document->scene().waypointsOf(m_id);
    std::vector<int> points;
    for (int i = 0; i < std::ssize(waypoints); ++i) {
        if (chosen.contains(waypoints[i]))
            points.push_back(i);
    }
    return points;
}

Selection CurveTarget::selecting(std::vector<int> points) const
{
    if (hasHandles() || points.empty())
        return {{m_id}, std::move(points)};
    const std::vector<NodeId> waypoints = m_document->scene().waypointsOf(m_id);
    Selection selection;
    for (const int index : points)
        selection.nodes.push_back(waypoints[index]);
    return selection;
}

bool CurveTarget::addsAtStart() const
{
    return curve().pointCount() > 1 && !curve().closed() && selectedPoints() == std::vector{0};
}

CurvePoint3D CurveTarget::continuing(CurvePoint3D point) const
{
    if (curve().pointCount() > 0) {
        point = continuingFrom(curve().point(addsAtStart() ? 0 : curve().pointCount() - 1), point);
    } else if (isRiver() && path().bankWidth > 0) {
        // A new river's banks suit the view that it was started in, and its water suits them.
        point.width = path().bankWidth;
        point.depth = point.width / 4;
    }
    return point;
}

int CurveTarget::addPoint(Edit& edit, const Vec3& world, bool corner) const
{
    const int index = addsAtStart() ? 0 : curve().pointCount();
    const Vec3 local = localPoint(world);
    if (hasHandles())
        insertPoint(
            edit.path(m_id), index,
            continuing({.position = local, .mode = corner ? HandleMode::Free : HandleMode::Auto}));
    else
        insertWaypoint(edit, index, local);
    edit.select(selecting({index}));
    return index;
}

int CurveTarget::splitSegment(Edit& edit, int segment, double t) const
{
    if (NodeEditor editor = editorOf(edit); hasHandles())
        return insertOnPath(editor, m_id, std::array{SegmentCut{segment, t}});
    addWaypoints(edit, m_id,
                 [&] { insertWaypoint(edit, segment + 1, curve().sample(segment, t)); });
    return segment + 1;
}

void CurveTarget::splitSegments(Edit& edit, NodeEditor& editor,
                                std::span<const SegmentCut> cuts) const
{
    if (hasHandles())
        insertOnPath(editor, m_id, cuts);
    else
        addWaypoints(edit, m_id, [&] { insertWaypoints(edit, cuts); });
}

void CurveTarget::insertWaypoints(Edit& edit, std::span<const SegmentCut> cuts) const
{
    Scene middles;
    for (const SegmentCut& cut : cuts)
        middles.add(NodeId::Root, newWaypoint(curve().sample(cut.segment, cut.t)));
    // The markers sit out the two steps, and are carried over once.
    edit.path(m_id).curve.clearMarkers();
    const std::vector<NodeId> children = node().children;
    const std::vector<NodeId> added = edit.addCopies(m_id, middles, middles.root().children);
    std::vector<NodeId> order;
    std::vector<int> origins;
    std::size_t done = 0;
    for (int point = 0; const NodeId child : children) {
        order.push_back(child);
        if (!edit.scene().isWaypoint(child))
            continue;
        origins.push_back(point++);
        if (done < cuts.size() && cuts[done].segment == origins.back()) {
            order.push_back(added[done++]);
            origins.push_back(-1);
        }
    }
    edit.setOrder(m_id, std::move(order));
    Curve3D after = edit.scene().curveOf(m_id);
    carryMarkers(curve(), after, origins);
    for (const Marker& marker : after.markers())
        edit.path(m_id).curve.addMarker(marker);
}

void CurveTarget::setPosition(Edit& edit, int index, const Vec3& local) const
{
    if (hasHandles()) {
        edit.path(m_id).curve.setPointPosition(index, local);
        refreshAutoAround(edit.path(m_id).curve, index);
    } else {
        edit.node(edit.scene().waypointsOf(m_id)[index]).position = local;
    }
}

void CurveTarget::removePoints(Edit& edit, std::span<const int> points) const
{
    if (hasHandles()) {
        camber::removePoints(edit.path(m_id), points);
    } else {
        const std::vector<NodeId> waypoints = edit.scene().waypointsOf(m_id);
        std::vector<NodeId> removed;
        for (const int index : points)
            removed.push_back(waypoints[index]);
        edit.removeAll(removed);
    }
    edit.select({{m_id}});
}

void CurveTarget::insertWaypoint(Edit& edit, int index, const Vec3& local) const
{
    const std::vector<NodeId> waypoints = edit.scene().waypointsOf(m_id);
    const int child = index < std::ssize(waypoints) ? edit.scene().indexInParent(waypoints[index])
                      : waypoints.empty()           ? 0
                                          : edit.scene().indexInParent(waypoints.back()) + 1;
    edit.add(m_id, newWaypoint(local), child);
}

} // namespace camber
