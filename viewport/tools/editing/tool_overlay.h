#pragma once

#include "viewport/tools/picking/point_handles.h"
#include "viewport/tools/view/draw_list.h"

namespace camber {

/// Draws what the curve tool adds to the path being edited: its points, handles and previews.
class ToolOverlay {
public:
    ToolOverlay(DrawList& list, const Document& document, const CurveTarget& target,
                const ToolSettings& settings, const ViewCamera& camera);

    void drawHandles(const Handle& hovered) const;
    void drawPoints() const;
    void drawHoveredPoint(int index) const;
    void drawGhost(const Vec3& world) const;
    /// The curve as it would be with a point added there.
    void drawNewPoint(const Vec3& world) const;
    /// The segment that closing the path would add.
    void drawClosing() const;

private:
    void drawKnob(const Handle& knob, bool hovered) const;
    void drawTiltRing(int index, bool hovered) const;
    void drawTies() const;
    /// The line on the ground below the path, by which its height can be judged.
    void drawFootprint() const;
    void drawApex(int segment, bool hovered) const;
    void drawRadiusKnob(const Handle& knob, bool hovered) const;
    void drawDropLine(const Vec3& world) const;
    void drawPreview(const Curve3D& curve) const;

    DrawList& m_list;
    const Scene& m_scene;
    const SceneCache& m_cache;
    const CurveTarget& m_target;
    const ToolSettings& m_settings;
    const ViewCamera& m_camera;
    PointHandles m_handles;
};

} // namespace camber
