#pragma once

// A marker is shown as a pin, whose head stands clear of the curve and of any point there.
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/handle.h"
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

[[nodiscard]] Vec3 pinFoot(const CurveTarget& path, int marker);
[[nodiscard]] Vec3 pinHead(const Vec3& foot, const ViewCamera& camera);

/// Every visible path's pins. Those of the selected path, or of a selected follower's, are larger
/// and have their names.
void drawPins(DrawList& list, const Document& document, int dimension, const ViewCamera& camera,
              const Handle& hovered);
/// Where a click would put one.
void drawNewPin(DrawList& list, const Vec3& foot, const ViewCamera& camera);

/// "Pit · wait 2 s · limit 20 m/s".
[[nodiscard]] QString markerCaption(const Marker& marker, int dimension);

} // namespace camber
