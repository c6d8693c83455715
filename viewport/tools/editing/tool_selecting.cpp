// The part of CurveEditTool that selects what is pressed, and chooses the drag that may follow.

#include "core/scene/edits/rounded_corners.h"
#include "viewport/tools/common/movables.h"
#include "viewport/tools/editing/curve_edit_tool.h"
#include "viewport/tools/editing/gestures/start_drag.h"
#include "viewport/tools/picking/picking.h"
#include "viewport/tools/picking/point_handles.h"

#include <algorithm>

namespace camber {

namespace {

template <class T>
std::vector<T> toggled(std::vector<T> list, T item)
{
    if (std::erase(list, item) == 0)
        list.push_back(item);
    return list;
}

/// A point, or the two ends of a rounded corner. They are sorted.
std::vector<int> pointsOf(const CurveTarget& path, const Handle& handle)
{
    std::vector<int> points{handle.index};
    if (handle.kind == Handle::Kind::Apex)
        points.push_back(neighbourOf(path.curve(), handle.index, Side::Out));
    std::ranges::sort(points);
    return points;
}

} // namespace

void CurveEditTool::pressToSelect(Press& press)
{
    const Handle handle = m_hovered;
    switch (handle.kind) {
    case Kind::None:
        return pressOnNothing(press);
    case Kind::Node:
        return pressOnNode(press);
    case Kind::Point:
    case Kind::Apex:
        return pressOnPoint(press, {m_document, handle.node});
    case Kind::Pin:
        return pressOnPin(press);
    case Kind::Facing:
        m_document.select({.nodes = {handle.node}, .marker = handle.index});
        press.onDrag = [this, handle] { return dragFacing(m_document, handle); };
        return;
    case Kind::StretchEnd:
        press.onDrag = [this, handle] { return dragStretchEnd(m_document, handle); };
        return;
    case Kind::GizmoAxis:
    case Kind::GizmoPlane:
    case Kind::GizmoCentre:
        press.onDrag = [this, handle, mode = m_settings.mode] {
            return dragGizmo(m_document, m_dimension, mode, handle);
        };
        return;
    case Kind::Curve:
        press.onClick = [this, handle] { m_document.select({{handle.node}}); };
        if (!target()->hasHandles())
            return;
        break;
    default:
        if (const std::vector<int> points = target()->selectedPoints();
            !std::ranges::binary_search(points, handle.index))
            m_document.select(target()->selecting({handle.index}));
    }
    press.onDrag = [this, handle, camera = press.drag.camera] {
        return dragHandle(m_document, camera, handle);
    };
}

void CurveEditTool::pressOnPoint(Press& press, const CurveTarget& path)
{
    const Handle point = m_hovered;
    const Pointer& pointer = press.drag.pointer;
    const std::vector<int> before = path.selectedPoints();
    const std::vector<int> own = pointsOf(path, point);
    const bool wasSelected = std::ranges::includes(before, own);
    std::vector<int> changed;
    if (wasSelected)
        std::ranges::set_difference(before, own, std::back_inserter(changed));
    else
        std::ranges::set_union(before, own, std::back_inserter(changed));
    Selection clicked = path.selecting(pointer.shift() ? changed : own);
    const Vec3 grabbed = PointHandles::position(path, point, press.drag.camera);
    if (const Selection& now = m_document.selection();
        pointer.shift() && path.hasHandles() && now.nodes.size() > 1) {
        std::map<NodeId, std::vector<int>> points = now.allPoints();
        points[path.id()] = clicked.points;
        std::vector<NodeId> nodes = now.nodes;
        std::ranges::stable_partition(nodes, [&](NodeId id) { return id != path.id(); });
        clicked = Selection::ofPoints(nodes, points);
    }
    // A selected point may be the start of dragging them all, so it waits for the release.
    if (!wasSelected)
        m_document.select(clicked);
    if (pointer.alt() && m_dimension == 2)
        press.onClick = [this, point] { deletePoint(point); };
    else if (!pointer.alt())
        press.onClick = [this, clicked] { m_document.select(clicked); };

    if (pointer.control() && path.hasHandles() && point.kind == Kind::Point) {
        press.onDrag = [this, point] { return pullFromPoint(m_document, point); };
    } else {
        press.onDrag = [this, grabbed] { return dragSelection(m_document, m_dimension, grabbed); };
    }
}

void CurveEditTool::pressOnPin(Press& press)
{
    const Handle pin = m_hovered;
    const std::vector<int> before = m_document.selection().allMarkers();
    const Selection clicked = Selection::ofMarkers(
        pin.node, press.drag.pointer.shift() ? toggled(before, pin.index) : std::vector{pin.index});
    if (std::ranges::count(before, pin.index) == 0)
        m_document.select(clicked);
    press.onClick = [this, clicked] { m_document.select(clicked); };
    press.onDrag = [this, pin] { return dragMarker(m_document, pin); };
}

void CurveEditTool::pressOnNode(Press& press)
{
    const NodeId id = m_hovered.node;
    const Selection& before = m_document.selection();
    const bool adds = press.drag.pointer.shift();
    // Points stay selected while another path is added, so that its points can join them.
    const Selection clicked = Selection::ofPoints(
        adds ? toggled(before.nodes, id) : std::vector{id},
        adds && m_document.scene().node(id).as<Path>() ? before.allPoints()
                                                       : std::map<NodeId, std::vector<int>>());
    if (!before.contains(id) || !before.allPoints().empty())
        m_document.select(clicked);
    press.onClick = [this, clicked] { m_document.select(clicked); };
    // Grabbing a path only selects it: a slip must not shift a whole rail.
    if (!m_document.scene().node(id).as<Path>() && !Movables(m_document, m_dimension).empty()) {
        press.onDrag = [this,
                        grabbed = Vec3(cacheForMoving(m_document, id).toWorld(id).translation())] {
            return dragSelection(m_document, m_dimension, grabbed);
        };
    }
}

void CurveEditTool::pressOnNothing(Press& press)
{
    press.onDrag = [this] { return selectBox(m_document, m_dimension); };
    if (press.drag.pointer.shift())
        return;
    // One step back at a time: points, then the node, and only then is the ground selected.
    press.onClick = [this, ray = press.drag.pointer.ray] {
        // A click on what is built selects its path, and the next one the thing itself.
        const std::optional<NodeId> built = pickBuilt(m_document, m_dimension, ray);
        if (const std::optional<NodeId> path =
                built ? m_document.scene().pathAlong(*built) : std::nullopt)
            return target() && target()->id() == *path ? stepBack({{*built}})
                                                       : m_document.select({{*path}});
        const std::optional<NodeId> behind = pickBackground(m_document, m_dimension, ray);
        stepBack(behind && m_document.selection().nodes.empty() ? Selection{{*behind}}
                                                                : Selection());
    };
}

void CurveEditTool::stepBack(Selection next)
{
    const std::optional<CurveTarget> path = target();
    if (!m_document.selection().otherPoints.empty())
        next = {m_document.selection().nodes};
    else if (path && (m_document.selection().marker || !path->selectedPoints().empty()))
        next = {{path->id()}};
    m_document.select(std::move(next));
}

void CurveEditTool::deletePoint(const Handle& point)
{
    const CurveTarget path(m_document, point.node);
    Edit edit(m_document, Tools::tr("Delete Point"));
    path.removePoints(edit, pointsOf(path, point));
    edit.commit();
}

std::optional<Handle> CurveEditTool::pointAt(const Pointer& pointer, const ViewCamera& camera)
{
    if (!m_settings.selecting()) {
        m_settings.mode = ToolMode::Select;
        return std::nullopt;
    }
    hover(Pointer::at(camera, pointer.pixel), camera);
    Handle under = m_hovered;
    const Selection& selection = m_document.selection();
    if (under.kind == Kind::None) {
        if (const std::optional<NodeId> built = pickBuilt(m_document, m_dimension, pointer.ray))
            under = {Kind::Node, *m_document.scene().pathAlong(*built)};
    }
    if (under.kind == Kind::Node && !selection.contains(under.node)) {
        m_document.select({{under.node}});
        // Now that it is being edited, it may have a point there.
        hover(Pointer::at(camera, pointer.pixel), camera);
        under = m_hovered.node == under.node ? m_hovered : under;
    }
    if (under.kind == Kind::Pin || under.kind == Kind::Facing) {
        if (std::ranges::count(selection.allMarkers(), under.index) == 0)
            m_document.select(Selection::ofMarkers(under.node, {under.index}));
        under.kind = Kind::Pin;
    } else if (under.kind >= Kind::Point && under.kind <= Kind::Radius) {
        const CurveTarget path(m_document, under.node);
        if (const std::vector<int> points = pointsOf(path, under);
            !std::ranges::includes(path.selectedPoints(), points))
            m_document.select(path.selecting(points));
        under.kind = Kind::Point;
    } else if (under.kind == Kind::Curve && (selection.marker || !selection.allPoints().empty())) {
        m_document.select({selection.nodes});
    }
    return under;
}

} // namespace camber
