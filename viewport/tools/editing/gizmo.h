#pragma once

#include "viewport/tools/common/handle.h"
#include "viewport/tools/common/movables.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

/// The arrows, rings or boxes that move, rotate or scale the selection.
class Gizmo {
public:
    /// Nothing unless the mode has a gizmo and something can be moved.
    [[nodiscard]] static std::optional<Gizmo> of(const Document& document, ToolMode mode,
                                                 int dimension, const ViewCamera& camera);

    [[nodiscard]] Handle pick(const Vec2& pixel) const;
    void draw(DrawList& list, const Handle& hovered) const;
    /// A place in the world where a part can be grabbed.
    [[nodiscard]] Vec3 position(const Handle& part) const;

private:
    Gizmo(const Movables& movables, ToolMode mode, ViewCamera camera);

    [[nodiscard]] bool showsAxis(int axis) const;
    [[nodiscard]] bool showsPlane(int axis) const;
    [[nodiscard]] Vec3 onPlane(int axis, double u, double v) const;
    [[nodiscard]] Vec3 onRing(int axis, int piece) const;
    [[nodiscard]] double distanceToAxis(int axis, const Vec2& pixel) const;

    ViewCamera m_camera;
    ToolMode m_mode;
    int m_dimension;
    Vec3 m_centre;
    Mat3 m_arms; ///< Columns: from the centre to the end of each axis.
};

} // namespace camber
