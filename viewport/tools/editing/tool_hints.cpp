// CurveEditTool::hint(): what a click or a drag would do on what is hovered.
#include "viewport/tools/commands/network_commands.h"
#include "viewport/tools/editing/curve_edit_tool.h"

namespace camber {
namespace {

QString pointHint(const CurveTarget& path)
{
    QStringList parts{Tools::tr("Drag: move"), path.dimension() == 3
                                                   ? Tools::tr("Alt+drag: up and down")
                                                   : Tools::tr("Alt+click: delete")};
    if (path.hasHandles())
        parts << Tools::tr("Ctrl+drag: pull handles")
              << Tools::tr("Double-click: corner or smooth");
    return (parts << Tools::tr("Shift+click: select more")).join(" | ");
}

QString idleHint(const Document& document, const std::optional<CurveTarget>& path, ToolMode mode)
{
    const QString view = Tools::tr("Alt+drag: orbit | Space+drag: pan | Wheel: zoom");
    const QString flatView = Tools::tr("Right drag: pan | Wheel: zoom");
    if (path) {
        return Tools::tr("Drag: box-select points | Ctrl+click: add a point | Right-click: menu")
               + " | " + (path->dimension() == 3 ? view : flatView);
    }
    if (CurveTarget::selected(document) && CurveTarget::selected(document)->path().route)
        return Tools::tr("Drag a numbered stop: change the route");
    if (CurveTarget::selected(document) && !CurveTarget::editable(document))
        return Tools::tr("This path is hidden or locked. Show or unlock it in the Scene panel.");
    if (mode > ToolMode::Scale)
        return Tools::tr("Click: select a path to edit");
    return Tools::tr("Click: select | Space+drag: pan | Wheel: zoom | Home: frame everything");
}

} // namespace

QString CurveEditTool::hint() const
{
    if (pressed() && m_press->gesture)
        return m_press->drag.falloff > 0 && m_hovered.kind != Kind::Curve
                   ? Tools::tr("Wheel: falloff") + " | " + m_press->gesture->hint()
                   : m_press->gesture->hint();
    const std::optional<CurveTarget> path = target();
    const ToolMode mode = m_settings.mode;
    const ToolMode effective = effectiveMode();
    if (mode == ToolMode::Stops) {
        return commands::selectedRoute(m_document)
                   ? Tools::tr("Click a path: go there next | Esc: finish")
                   : Tools::tr("Click a path: start the route there | Esc: cancel");
    }
    if (m_holdsSelection && m_settings.selecting())
        return Tools::tr("Drag: move the copy | Arrow keys: nudge it");
    if (m_spot)
        return Tools::tr(
            "Click: add a point that is linked to this path | Shift+click: add one that is not");
    if (hoverCloses())
        return Tools::tr("Click: close the path");
    if (effective == ToolMode::Add && m_hovered.kind == Handle::Kind::None) {
        if (mode == ToolMode::Add && path->curve().pointCount() > 2 && !path->curve().closed())
            return Tools::tr(
                "Click: add a point | Click the other end: close the path | Esc: finish");
        return mode == ToolMode::Add
                   ? Tools::tr("Click: add a point | Drag: add and shape it | Esc: finish")
                   : Tools::tr("Click: add a point");
    }
    if (effective == ToolMode::Insert && m_hovered.kind != Handle::Kind::Point) {
        return m_hovered.kind == Handle::Kind::Curve
                   ? Tools::tr("Click: insert a point | Drag: insert and move it")
                   : Tools::tr("Click the curve: insert a point | Esc: finish");
    }
    if (effective == ToolMode::Mark && m_hovered.kind != Handle::Kind::Pin) {
        return m_hovered.kind == Handle::Kind::Curve
                   ? Tools::tr("Click: add a marker | Drag: add and slide it | Esc: finish")
                   : Tools::tr("Click the curve: add a marker | Esc: finish");
    }
    if (effective == ToolMode::Delete && m_hovered.kind == Handle::Kind::Pin)
        return Tools::tr("Click: delete this marker | Esc: finish");
    if (effective == ToolMode::Delete)
        return Tools::tr("Click a point: delete it | Esc: finish");
    if (effective == ToolMode::Route) {
        return path->curve().pointCount() == 0
                   ? Tools::tr("Click: start the route | Esc: finish")
                   : Tools::tr("Click: go there around the walls | Esc: finish");
    }
    if (effective == ToolMode::Draw)
        return Tools::tr("Drag: draw freehand | Esc: finish");

    switch (m_hovered.kind) {
    case Handle::Kind::Point:
        return pointHint(*path);
    case Handle::Kind::Apex:
        return Tools::tr(
            "Drag: move the corner | Click: show its radius | Double-click: make it sharp");
    case Handle::Kind::Radius:
        return Tools::tr("Drag: set the radius of the selected corners");
    case Handle::Kind::In:
    case Handle::Kind::Out:
        return Tools::tr("Drag: shape the curve | Shift+drag: this handle alone");
    case Handle::Kind::Tilt:
        return Tools::tr("Drag: tilt | Ctrl: toggle snap");
    case Handle::Kind::WidthLeft:
    case Handle::Kind::WidthRight:
        return Tools::tr("Drag: set the width");
    case Handle::Kind::Depth:
        return Tools::tr("Drag: set the depth");
    case Handle::Kind::Pin:
        return Tools::tr(
            "Click: select the marker | Shift+click: select more | Drag: slide it along the curve");
    case Handle::Kind::Facing:
        return Tools::tr("Drag: set where a follower faces while it waits here");
    case Handle::Kind::StretchEnd:
        return Tools::tr("Drag: slide this end along the path");
    case Handle::Kind::Curve:
        return path->hasHandles() ? Tools::tr("Drag: bend | Double-click: insert a point")
                                  : Tools::tr("Double-click: insert a point");
    case Handle::Kind::Node:
        return Tools::tr("Click: select | Shift+click: select more");
    case Handle::Kind::GizmoAxis:
    case Handle::Kind::GizmoPlane:
    case Handle::Kind::GizmoCentre:
        return mode == ToolMode::Move     ? Tools::tr("Drag: move")
               : mode == ToolMode::Rotate ? Tools::tr("Drag: rotate")
                                          : Tools::tr("Drag: scale");
    case Handle::Kind::None:
        break;
    }
    return idleHint(m_document, path, mode);
}

} // namespace camber
