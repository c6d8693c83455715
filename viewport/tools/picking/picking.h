#pragma once

// What is under the cursor. Everything is picked where it is drawn, by its distance in pixels.
#include "viewport/tools/picking/point_handles.h"
#include "viewport/tools/view/pointer.h"
#include "viewport/tools/view/projector.h"

namespace camber {

/// A point, knob, pin, ring or place on the curve of the path being edited, in that order.
[[nodiscard]] Handle pickOnPath(const CurveTarget& target, const ToolSettings& settings,
                                const ViewCamera& camera, const Vec2& pixel);

/// Only a point, of one of the other selected paths.
[[nodiscard]] Handle pickOnOtherPaths(const Document& document, int dimension,
                                      const ViewCamera& camera, const Vec2& pixel);

/// The place on the curve that is drawn nearest to a pixel, however far off. With `toPoints`, one
/// that is nearly on a point is exactly there.
[[nodiscard]] Handle placeOnCurve(const CurveTarget& target, const ViewCamera& camera,
                                  const Vec2& pixel, bool toPoints);

/// Any visible, unlocked node that the ground does not hide; but not the ground, a picture or the
/// path being edited. `shown` says where the document's nodes are drawn.
[[nodiscard]] Handle pickNode(const Document& document, const SceneCache& shown, int dimension,
                              const ViewCamera& camera, const Pointer& pointer);

/// The sweep or the repeat there. To a drag these are empty space too.
[[nodiscard]] std::optional<NodeId> pickBuilt(const Document& document, int dimension,
                                              const Ray& ray);

/// The terrain, backdrop or picture there. These fill the view, so to a drag they are empty space.
[[nodiscard]] std::optional<NodeId> pickBackground(const Document& document, int dimension,
                                                   const Ray& ray);

[[nodiscard]] std::vector<int> pointsInBox(const CurveTarget& target, const ViewCamera& camera,
                                           const PixelBox& box);
/// Paths with a point in the box, and other nodes whose origin is; not the ground or pictures.
[[nodiscard]] std::vector<NodeId> nodesInBox(const Document& document, int dimension,
                                             const ViewCamera& camera, const PixelBox& box);

/// The nearest place on the curve within `reach` pixels, or no handle.
[[nodiscard]] Handle pickOnCurve(const CurveTarget& target, const ViewCamera& camera,
                                 const Vec2& pixel, double reach);

} // namespace camber
