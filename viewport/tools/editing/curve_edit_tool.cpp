#include "viewport/tools/editing/curve_edit_tool.h"

#include "core/scene/edits/path_edits.h"
#include "viewport/tools/commands/network_commands.h"
#include "viewport/tools/commands/shaping_commands.h"
#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/common/soft_selection.h"
#include "viewport/tools/editing/gestures/start_drag.h"
#include "viewport/tools/editing/gizmo.h"
#include "viewport/tools/picking/picking.h"
#include "viewport/tools/picking/stretch_handles.h"

#include "viewport/tools/common/movables.h"
#include <algorithm>

namespace camber {
namespace {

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
        m_holdsSelection = false;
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
    if (std::exchange(m_holdsSelection, false) && m_settings.selecting()
        && hovered.kind < Kind::GizmoAxis) {
        // On a point of the copy, that is the one that follows the cursor.
        const bool onPoint =
            hovered.kind == Kind::Point
            && std::ranges::count(CurveTarget(m_document, hovered.node).selectedPoints(),
                                  hovered.index)
                   > 0;
        const Vec3 grabbed = onPoint
                                 ? CurveTarget(m_document, hovered.node).worldPoint(hovered.index)
                                 : Movables(m_document, m_dimension).centre();
        press.onDrag = [this, grabbed] { return dragSelection(m_document, m_dimension, grabbed); };
        press.onClick = [this, pointer, camera] {
            this->press(pointer, camera);
            finishPress();
        };
    } else if (mode == ToolMode::Stops) {
        if (spot)
            commands::addStop(m_document, spot->place.path, spot->world);
    } else if (path && hoverCloses()) {
        commands::closeAsAdded(m_document, m_settings);
        m_settings.mode = ToolMode::Select;
    } else if (mode == ToolMode::Route && m_newPoint && path->curve().pointCount() > 0) {
        m_route(commands::routing(m_document, *m_newPoint));
    } else if (const std::optional<Vec3> place = m_newPoint) {
        press.gesture = addAndPull(m_document, path->id(), *place,
                                   spot ? std::optional(spot->place) : std::nullopt, m_settings);
    } else if (mode == ToolMode::Insert && hovered.kind == Kind::Curve) {
        press.gesture = insertAndDrag(m_document, hovered, camera, snapGrid());
    } else if (mode == ToolMode::Delete
               && (hovered.kind == Kind::Point || hovered.kind == Kind::Apex)) {
        deletePoint(hovered);
    } else if (mode == ToolMode::Delete && hovered.kind == Kind::Pin) {
        commands::deleteMarkers(m_document, hovered.node, {hovered.index});
    } else if (mode == ToolMode::Mark && hovered.kind == Kind::Curve) {
        press.gesture = dragMarker(m_document, hovered);
    } else if (mode == ToolMode::Draw) {
        press.onDrag = [this, id = path->id()] { return drawStroke(m_document, id); };
    } else if (mode <= ToolMode::Scale || hovered.kind == Kind::StretchEnd
               || hovered.kind == Kind::Point || hovered.kind == Kind::Apex
               || hovered.kind == Kind::Pin) {
        pressToSelect(press);
        m_hovered = hovered;
    }
    m_press = std::move(press);
    m_stale = false;
    return true;
}

void CurveEditTool::insertPoint(const Handle& place, const ViewCamera& camera)
{
    insertAndDrag(m_document, place, camera, snapGrid())->finish();
}

void CurveEditTool::addMarker(const Handle& place)
{
    dragMarker(m_document, place)->finish();
}

void CurveEditTool::doubleClick(const Pointer& pointer, const ViewCamera& camera)
{
    cancel();
    hover(pointer, camera);
    const std::optional<CurveTarget> path = target();
    const Handle hovered = m_hovered;
    const bool plain = m_settings.selecting() && pointer.modifiers == Qt::NoModifier;
    if (plain && (hovered.kind == Kind::Point || hovered.kind == Kind::Apex)
        && CurveTarget(m_document, hovered.node).hasHandles()) {
        m_document.select({{hovered.node}, {hovered.index}});
        commands::toggleCorner(m_document);
    } else if (plain && hovered.kind == Kind::Curve) {
        insertPoint(hovered, camera);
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
    if (!press.gesture && press.onDrag) {
        press.drag.falloff = target() ? falloffOn(*target(), m_settings) : 0;
        press.gesture = press.onDrag();
    }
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

void CurveEditTool::wheel(double steps)
{
    if (!pressed() || !(m_press->drag.falloff > 0))
        return;
    m_press->drag.falloff = std::clamp(m_press->drag.falloff * std::pow(1.15, steps), 1e-3, 1e9);
    m_settings.falloff = m_press->drag.falloff;
    updateDrag();
}

bool CurveEditTool::key(int key, const QString& text, Qt::KeyboardModifiers modifiers,
                        const ViewCamera& camera)
{
    if (!pressed()) {
        if (key != Qt::Key_Escape)
            return !(modifiers & ~Qt::ShiftModifier)
                   && nudge(key, modifiers.testFlag(Qt::ShiftModifier), camera);
        m_holdsSelection = false;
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

} // namespace camber
