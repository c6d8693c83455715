// The part of SceneView that fills its frame.

#include "viewport/tools/common/movables.h"
#include "viewport/tools/editing/path_study.h"
#include "viewport/tools/scene_view.h"
#include "viewport/tools/view/axis_gizmo.h"

namespace camber {

const ViewContents& SceneView::frame()
{
    if (std::exchange(m_dirty, false))
        paintBackground();
    if (std::exchange(m_cursorDirty, false) && !watching()) {
        m_frame.nearCursor.clear();
        m_study->paintMark(m_frame.nearCursor, m_frame.camera, dimension());
        m_tool.drawFeedback(m_frame.nearCursor, m_frame.camera);
        if (dimension() == 3)
            axis_gizmo::draw(m_frame.nearCursor, m_frame.camera,
                             m_tool.pressed() ? std::nullopt : m_cursor);
    }
    return m_frame;
}

void SceneView::paintBackground()
{
    const ShownScene shown = m_playback.shown();
    m_showsInset = false;
    const bool debug = m_playback.debugOverlay() && m_playback.running();
    if (const std::optional<NodeId> id = m_piloted ? m_piloted : m_playback.riding();
        id && !m_playback.playing())
        return paintThrough(m_frame, *id, camera(), debug);
    if (watching()) {
        const std::optional<NodeId> id = m_playback.riding();
        return m_frame.paint(shown, camera(),
                             {.dimension = id ? shown.scene.node(*id).dimension() : dimension(),
                              .marks = false,
                              .thinPaths = debug,
                              .collisionShapes = debug});
    }
    const std::optional<CurveTarget> target = m_tool.target();
    const Handle& hovered = m_tool.hovered();
    m_frame.paint(shown, camera(),
                  {.dimension = dimension(),
                   .selection = &m_document.selection(),
                   .hovered = hovered.kind == Handle::Kind::Node ? hovered.node : NodeId::Root,
                   .edited = target ? target->id() : NodeId::Root,
                   .collisionShapes = debug});
    chooseGrid();
    m_study->paint(m_frame.list, m_frame.camera, dimension());
    m_tool.drawHandles(m_frame.list, m_frame.camera);
    paintStart();
    m_frame.list.identity = std::make_shared<char>();
    paintInset();
}

void SceneView::chooseGrid()
{
    if (const SnapGrid grid = m_tool.snapGrid(); grid.step > 0)
        m_frame.list.cells = grid.cell();
    m_frame.list.gridOnTop = dimension() == 3 && !m_frame.grid && m_frame.camera.viewAxis();
    m_frame.grid =
        m_frame.grid || m_frame.list.gridOnTop || (dimension() == 2 && m_frame.list.cells);
}

ViewContents SceneView::bareFrame() const
{
    const ShownScene shown = m_playback.shown();
    const std::optional<NodeId> id = m_playback.riding();
    ViewContents frame;
    frame.paint(shown, camera(),
                {.dimension = id ? shown.scene.node(*id).dimension() : dimension(),
                 .marks = false,
                 .thinPaths = false});
    return frame;
}

void SceneView::paintStart()
{
    // Unless keys place a node, the gizmo edits where it starts, which may be far from where the
    // run has taken it.
    const std::optional<NodeId> id = m_document.selection().current();
    if (!id || !m_playback.running() || !m_tool.showsGizmo(m_frame.camera))
        return;
    const Vec3 start = cacheForMoving(m_document, *id).toWorld(*id).translation();
    const Vec3 now = m_playback.shown().cache.toWorld(*id).translation();
    const std::optional<Vec2> pixel = m_frame.camera.project(start);
    if (!pixel || (now - start).norm() < 12 * m_frame.camera.unitsPerPixel(start))
        return;
    m_frame.list.lines.push_back(
        {start, now, palette::selected.withAlpha(170), 1.25, Occlusion::OnTop});
    m_frame.list.mark(start, DrawList::Glyph::Ring, 12, palette::selected);
    m_frame.list.labels.push_back({*pixel + Vec2(8, -18), Tools::tr("Starts here")});
}

} // namespace camber
