// The part of CurveEditTool that draws its handles and its previews.

#include "core/analysis/walls.h"
#include "viewport/tools/editing/curve_edit_tool.h"
#include "viewport/tools/editing/gizmo.h"
#include "viewport/tools/editing/network_overlay.h"
#include "viewport/tools/editing/tool_overlay.h"
#include "viewport/tools/painting/wall_painter.h"
#include "viewport/tools/picking/stretch_handles.h"
#include "viewport/tools/timing/marker_pins.h"

namespace camber {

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
