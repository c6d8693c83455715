#pragma once

// The small set of axes in the corner of a 3D view.
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/view_camera.h"

namespace camber::axis_gizmo {

[[nodiscard]] bool contains(const ViewCamera& camera, const Vec2& pixel);
/// The unit axis, of either sign, whose end is at a pixel.
[[nodiscard]] std::optional<Vec3> axisAt(const ViewCamera& camera, const Vec2& pixel);
[[nodiscard]] Vec2 pixelOf(const ViewCamera& camera, const Vec3& axis);
void draw(DrawList& list, const ViewCamera& camera, const std::optional<Vec2>& cursor);

} // namespace camber::axis_gizmo
