#pragma once

// A marker is shown as a pin, whose head stands clear of the curve and of any point there.
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/handle.h"
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

[[nodiscard]] Vec3 pinFoot(const CurveTarget& path, int marker);
[[nodiscard]] Vec3 pinHead(const Vec3& foot, const ViewCamera& camera);

/// The tip of the arrow that shows where a follower faces while it waits at a marker.
[[nodiscard]] Vec3 facingTip(const CurveTarget& path, int marker, const ViewCamera& camera);
/// One that has a wait has that arrow, if it has a facing or is selected.
[[nodiscard]] bool showsFacing(const CurveTarget& path, int marker);

/// Every visible path's pins. Those of the selected path, or of a selected follower's, are larger
/// and have their names.
void drawPins(DrawList& list, const Document& document, int dimension, const ViewCamera& camera,
              const Handle& hovered);
/// Where a click would put one.
void drawNewPin(DrawList& list, const Vec3& foot, const ViewCamera& camera);

/// "Pit · wait 2 s · limit 20 m/s".
[[nodiscard]] QString markerCaption(const Marker& marker, int dimension);

} // namespace camber
