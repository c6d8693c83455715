#include "viewport/tools/editing/curve_edit_tool.h"

#include "core/scene/edits/path_edits.h"
#include "viewport/tools/commands/network_commands.h"
#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/common/snapping.h"
#include "viewport/tools/editing/gestures/start_drag.h"
#include "viewport/tools/editing/gizmo.h"
#include "viewport/tools/editing/network_overlay.h"
#include "viewport/tools/editing/tool_overlay.h"
#include "viewport/tools/painting/wall_painter.h"
#include "viewport/tools/picking/picking.h"
#include "viewport/tools/picking/stretch_handles.h"
#include "viewport/tools/timing/marker_pins.h"

namespace camber {
namespace {

using Kind = Handle::Kind;

template <class T>
std::vector<T> toggled(std::vector<T> list, T item)
{
    if (std::erase(list, item) == 0)
        list.push_back(item);
    return list;
}

std::optional<double> typedNumber(QString text)
{
    bool valid = false;
    const double number = text.replace(',', '.').toDouble(&valid);
    return valid ? std::optional(number) : std::nullopt;
}

} // namespace

CurveEditTool::CurveEditTool(Document& document, ToolSettings& settings)
    : m_document(document), m_settings(settings)
{
    // A Handle holds indices, which mean nothing once something else has changed the scene.
    const auto forget = [this] {
        if (m_press && m_press->gesture && m_press->gesture->alive())
            return;
        m_stale = true;
        m_hovered = {};
        m_newPoint.reset();
        m_spot.reset();
    };
    QObject::connect(&document, &Document::changed, &m_watcher, forget);
    QObject::connect(&document, &Document::selectionChanged, &m_watcher, forget);
}

void CurveEditTool::setDimension(int dimension)
{
    cancel();
    leave();
    m_dimension = dimension;
}

std::optional<CurveTarget> CurveEditTool::target() const
{
    return CurveTarget::editable(m_document, m_dimension);
}

bool CurveEditTool::pressed() const
{
    return m_press && (m_press->gesture ? m_press->gesture->alive() : !m_stale);
}

ToolMode CurveEditTool::effectiveMode() const
{
    if (m_settings.mode == ToolMode::Stops)
        return ToolMode::Stops;
    if (!target()
        || (m_settings.mode == ToolMode::Route && (m_dimension == 3 || target()->curve().closed())))
        return m_settings.selecting() ? m_settings.mode : ToolMode::Select;
    if (m_settings.selecting() && m_pointer && m_pointer->control()) {
        if (m_hovered.kind == Kind::Curve)
            return ToolMode::Insert;
        if (m_hovered.kind == Kind::None)
            return ToolMode::Add;
    }
    return m_settings.mode;
}

SnapGrid CurveEditTool::snapGrid() const
{
    return m_settings.snap ? SnapGrid::of(m_document.cache(), m_settings, m_dimension) : SnapGrid();
}

bool CurveEditTool::hoverCloses() const
{
    const std::optional<CurveTarget> path = target();
    if (!path || m_settings.mode != ToolMode::Add || path->curve().closed())
        return false;
    const int count = path->curve().pointCount();
    return count > 2 && m_hovered.is(Kind::Point, path->addsAtStart() ? count - 1 : 0);
}

void CurveEditTool::hover(const Pointer& pointer, const ViewCamera& camera)
{
    m_pointer = pointer;
    m_hovered = {};
    m_newPoint.reset();
    m_spot.reset();
    if (m_settings.mode == ToolMode::Stops) {
        m_spot = networkSpotAt(m_document, m_dimension, camera, pointer.pixel, snapGrid());
        return;
    }
    const std::optional<CurveTarget> path = target();
    if (const auto gizmo = Gizmo::of(m_document, m_settings.mode, m_dimension, camera))
        m_hovered = gizmo->pick(pointer.pixel);
    if (const auto stretch = StretchHandles::of(m_document, m_dimension))
        m_hovered = stretch->pick(camera, pointer.pixel);
    if (m_hovered.kind == Kind::None && path && m_settings.mode != ToolMode::Draw)
        m_hovered = pickOnPath(*path, m_settings, camera, pointer.pixel);
    if (const Handle other =
            m_settings.selecting() && path
                    && (m_hovered.kind == Kind::None || m_hovered.kind == Kind::Curve)
                ? pickOnOtherPaths(m_document, m_dimension, camera, pointer.pixel)
                : Handle();
        other.kind == Kind::Point)
        m_hovered = other;
    if (m_hovered.kind == Kind::Curve && !m_settings.selecting()
        && m_settings.mode != ToolMode::Insert && m_settings.mode != ToolMode::Mark)
        m_hovered = {};

    if ((effectiveMode() == ToolMode::Add || effectiveMode() == ToolMode::Route)
        && m_hovered.kind == Kind::None) {
        m_levelPlace = levelPlaceAt(m_document, m_dimension, camera, pointer.pixel);
        m_newPoint = m_levelPlace ? m_document.cache().toWorld(*m_levelPlace) * Vec3::Zero()
                                        + Vec3(0, path->path().heightAbove, 0)
                                  : placeNewPoint(m_document, *path, camera, pointer.ray,
                                                  m_settings.snapToGround, snapGrid());
        if (!m_levelPlace && !pointer.shift() && effectiveMode() == ToolMode::Add)
            m_spot = linkSpotAt(m_document, {path->id(), -1}, camera, pointer.pixel, snapGrid());
        if (m_spot)
            m_newPoint = m_spot->world;
        if (const double cell = path->path().cellSize; cell > 0)
            m_newPoint = path->toWorld() * cellCentre(path->localPoint(*m_newPoint), cell);
    } else if (effectiveMode() <= ToolMode::Scale && !(path && pointer.control())
               && (m_hovered.kind == Kind::None || m_hovered.kind == Kind::Curve)) {
        // A follower or a shape sits on the curve, and is smaller than it.
        const SceneCache* running = m_document.playhead().cache;
        const Handle node = pickNode(m_document, running ? *running : m_document.cache(),
                                     m_dimension, camera, pointer);
        if (node.kind == Kind::Node
            && (m_hovered.kind == Kind::None || !m_document.scene().node(node.node).as<Path>()))
            m_hovered = node;
    }
}

bool CurveEditTool::press(const Pointer& pointer, const ViewCamera& camera)
{
    cancel();
    hover(pointer, camera);
    if (pointer.alt() && m_dimension == 3
        && (m_hovered.kind == Kind::None || m_hovered.kind == Kind::Node))
        return false;

    const Handle hovered = m_hovered;
    const std::optional<CurveTarget> path = target();
    const ToolMode mode = effectiveMode();
    Press press{.drag = {.camera = camera, .start = pointer.pixel, .pointer = pointer},
                .controlSpent = pointer.control()};
    const std::optional<LinkSpot> spot = m_spot;
    if (mode == ToolMode::Stops) {
        if (spot)
            commands::addStop(m_document, spot->place.path, spot->world);
    } else if (path && hoverCloses()) {
        // Only this one, of however many are selected.
        m_document.select(path->selecting(path->selectedPoints()));
        commands::toggleClosed(m_document);
        m_settings.mode = ToolMode::Select;
    } else if (mode == ToolMode::Route && m_newPoint && path->curve().pointCount() > 0) {
        m_route(commands::routing(m_document, *m_newPoint));
    } else if (const std::optional<Vec3> place = m_newPoint) {
        press.gesture = addAndPull(m_document, path->id(), *place,
                                   spot ? std::optional(spot->place) : std::nullopt);
    } else if (mode == ToolMode::Insert && hovered.kind == Kind::Curve) {
        press.gesture = insertAndDrag(m_document, hovered, camera, snapGrid());
    } else if (mode == ToolMode::Delete && hovered.kind == Kind::Point) {
        deletePoint(hovered);
    } else if (mode == ToolMode::Delete && hovered.kind == Kind::Pin) {
        commands::deleteMarker(m_document, hovered.node, hovered.index);
    } else if (mode == ToolMode::Mark && hovered.kind == Kind::Curve) {
        press.gesture = dragMarker(m_document, hovered);
    } else if (mode == ToolMode::Draw) {
        press.onDrag = [this, id = path->id()] { return drawStroke(m_document, id); };
    } else if (mode <= ToolMode::Scale || hovered.kind == Kind::StretchEnd
               || hovered.kind == Kind::Point || hovered.kind == Kind::Pin) {
        pressToSelect(press);
        m_hovered = hovered;
    }
    m_press = std::move(press);
    m_stale = false;
    return true;
}

void CurveEditTool::pressToSelect(Press& press)
{
    const Handle handle = m_hovered;
    switch (handle.kind) {
    case Kind::None:
        return pressOnNothing(press);
    case Kind::Node:
        return pressOnNode(press);
    case Kind::Point:
        return pressOnPoint(press, {m_document, handle.node});
    case Kind::Pin:
        m_document.select({.nodes = {handle.node}, .marker = handle.index});
        press.onDrag = [this, handle] { return dragMarker(m_document, handle); };
        return;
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
    const bool wasSelected = std::ranges::binary_search(before, point.index);
    Selection clicked =
        path.selecting(pointer.shift() ? toggled(before, point.index) : std::vector{point.index});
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

    if (pointer.control() && path.hasHandles()) {
        press.onDrag = [this, point] { return pullFromPoint(m_document, point); };
    } else {
        press.onDrag = [this, grabbed = path.worldPoint(point.index)] {
            return dragSelection(m_document, m_dimension, grabbed);
        };
    }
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
    path.removePoints(edit, std::array{point.index});
    edit.commit();
}

void CurveEditTool::doubleClick(const Pointer& pointer, const ViewCamera& camera)
{
    cancel();
    hover(pointer, camera);
    const std::optional<CurveTarget> path = target();
    const Handle hovered = m_hovered;
    const bool plain = m_settings.selecting() && pointer.modifiers == Qt::NoModifier;
    if (plain && hovered.kind == Kind::Point
        && CurveTarget(m_document, hovered.node).hasHandles()) {
        m_document.select({{hovered.node}, {hovered.index}});
        commands::toggleCorner(m_document);
    } else if (plain && hovered.kind == Kind::Curve) {
        insertAndDrag(m_document, hovered, camera, snapGrid())->finish();
    } else if (m_settings.mode == ToolMode::Stops
               || (path && m_settings.mode == ToolMode::Add && hovered.kind == Kind::Point)) {
        m_settings.mode = ToolMode::Select;
    } else {
        press(pointer, camera);
    }
}

bool CurveEditTool::move(const Pointer& pointer, const ViewCamera& camera)
{
    if (!pressed()) {
        cancel();
        const auto shown = [this] {
            Handle handle = m_hovered;
            if (effectiveMode() != ToolMode::Insert && effectiveMode() != ToolMode::Mark)
                handle.t = 0;
            return std::tuple(handle, m_spot ? m_spot->world : m_newPoint, effectiveMode());
        };
        const auto before = shown();
        hover(pointer, camera);
        return shown() != before;
    }
    m_pointer = m_press->drag.pointer = pointer;
    if (m_press->dragging || (pointer.pixel - m_press->drag.start).norm() >= dragThreshold)
        updateDrag();
    return m_press->dragging;
}

void CurveEditTool::updateDrag()
{
    Press& press = *m_press;
    press.dragging = true;
    if (!press.gesture && press.onDrag)
        press.gesture = press.onDrag();
    if (!press.gesture)
        return;
    Drag& drag = press.drag;
    press.controlSpent = press.controlSpent && drag.pointer.control();
    const bool snap = m_settings.snap != (drag.pointer.control() && !press.controlSpent);
    drag.grid = snap ? SnapGrid::of(m_document.cache(), m_settings, m_dimension) : SnapGrid();
    drag.angleStep = snap ? m_settings.angleStep : 0;
    drag.snapToGround = m_settings.snapToGround;
    drag.typed = typedNumber(press.typed);
    press.gesture->update(drag);
}

void CurveEditTool::release(const Pointer& pointer, const ViewCamera& camera)
{
    if (pressed() && pointer.pixel != m_press->drag.pointer.pixel)
        move(pointer, camera);
    finishPress();
    hover(pointer, camera);
}

void CurveEditTool::finishPress()
{
    if (!pressed())
        return cancel();
    const Press press = *std::exchange(m_press, std::nullopt);
    if (press.gesture)
        press.gesture->finish();
    else if (!press.dragging && press.onClick)
        press.onClick();
}

bool CurveEditTool::key(int key, const QString& text)
{
    if (!pressed()) {
        if (key != Qt::Key_Escape)
            return false;
        if (m_settings.mode != ToolMode::Select)
            m_settings.mode = ToolMode::Select;
        else
            stepBack({});
        return true;
    }
    Press& press = *m_press;
    if (key == Qt::Key_Escape) {
        cancel();
        return true;
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finishPress();
        return true;
    }
    if (const int axis = key - Qt::Key_X; axis >= 0 && axis < m_dimension)
        press.drag.axis = press.drag.axis == axis ? std::nullopt : std::optional(axis);
    else if (key == Qt::Key_Backspace)
        press.typed.chop(1);
    else if (text == "-")
        press.typed = press.typed.startsWith('-') ? press.typed.mid(1) : '-' + press.typed;
    else if (text.size() == 1 && QStringLiteral("0123456789.,").contains(text)
             && press.typed.size() < 9)
        press.typed += text;
    else
        return false;
    updateDrag();
    return true;
}

void CurveEditTool::leave()
{
    if (pressed())
        return;
    m_pointer.reset();
    m_hovered = {};
    m_newPoint.reset();
    m_spot.reset();
}

void CurveEditTool::cancel()
{
    // Moved out first: rolling back signals, and whoever listens may ask about this tool.
    const std::optional<Press> dropped = std::exchange(m_press, std::nullopt);
}

bool CurveEditTool::showsGizmo(const ViewCamera& camera) const
{
    return Gizmo::of(m_document, m_settings.mode, m_dimension, camera).has_value();
}

void CurveEditTool::drawHandles(DrawList& list, const ViewCamera& camera) const
{
    if (effectiveMode() == ToolMode::Route)
        paintLevelWalls(list, wallsOf(m_document.scene(), m_document.cache()), camera);
    drawNetwork(list, m_document, m_dimension, camera, effectiveMode() == ToolMode::Stops);
    // With more, they are being moved or linked whole, and their points would only hide them.
    constexpr std::size_t mostWithPoints = 50;
    if (m_document.selection().nodes.size() <= mostWithPoints && target()) {
        for (const CurveTarget& other : CurveTarget::others(m_document, m_dimension))
            ToolOverlay(list, m_document, other, m_settings, camera).drawPoints();
    }
    if (const std::optional<CurveTarget> path = target())
        ToolOverlay(list, m_document, *path, m_settings, camera).drawHandles(m_hovered);
    if (const auto stretch = StretchHandles::of(m_document, m_dimension))
        stretch->draw(list, camera, m_hovered);
    drawPins(list, m_document, m_dimension, camera, m_hovered);
    if (m_settings.timeTicks)
        m_ticks.draw(list, m_document, m_dimension, camera);
}

void CurveEditTool::drawFeedback(DrawList& list, const ViewCamera& camera) const
{
    const Gesture* gesture = pressed() ? m_press->gesture.get() : nullptr;
    if (const std::optional<CurveTarget> path = target(); path && !gesture) {
        const ToolOverlay overlay(list, m_document, *path, m_settings, camera);
        if (const CurveTarget own(m_document, m_hovered.node); m_hovered.kind == Kind::Point)
            ToolOverlay(list, m_document, own, m_settings, camera)
                .drawHoveredPoint(m_hovered.index);
        if (effectiveMode() == ToolMode::Insert && m_hovered.kind == Kind::Curve)
            overlay.drawGhost(placeInsertedPoint(*path, m_hovered.index,
                                                 path->worldOnSegment(m_hovered.index, m_hovered.t),
                                                 camera, snapGrid()));
        else if (effectiveMode() == ToolMode::Mark && m_hovered.kind == Kind::Curve)
            drawNewPin(list, path->worldOnSegment(m_hovered.index, m_hovered.t), camera);
        else if (m_newPoint && effectiveMode() == ToolMode::Add)
            overlay.drawNewPoint(*m_newPoint);
        else if (m_newPoint && effectiveMode() == ToolMode::Route)
            overlay.drawGhost(*m_newPoint);
        else if (hoverCloses())
            overlay.drawClosing();
        if (m_newPoint && m_levelPlace)
            list.labels.push_back(
                {m_pointer->pixel + Vec2(8, 24),
                 QString::fromStdString(m_document.scene().node(*m_levelPlace).name)});
    }
    if (m_spot && !gesture) {
        const QString name =
            QString::fromStdString(m_document.scene().node(m_spot->place.path).name);
        list.mark(m_spot->world, DrawList::Glyph::Ring, 26, palette::junction);
        list.labels.push_back(
            {m_pointer->pixel + Vec2(8, 24),
             m_newPoint ? Tools::tr("Link to %1 · Shift: do not").arg(name) : name});
    }
    if (const auto gizmo = Gizmo::of(m_document, m_settings.mode, m_dimension, camera))
        gizmo->draw(list, m_hovered);
    if (!gesture)
        return;
    gesture->draw(list, camera);
    if (!gesture->readout().isEmpty())
        list.labels.push_back({m_press->drag.pointer.pixel + Vec2(8, 24), gesture->readout()});
}

} // namespace camber
