#pragma once

// Godot's Curve3D and Curve2D resources. `residual` is as in placement.h.
#include "core/formats/levels/godot/text/project.h"
#include "core/scene/nodes/node.h"

#include <span>

namespace camber::godot {

[[nodiscard]] double defaultInterval(int dimension);
/// Whether each coordinate is the same to the precision that Godot saves.
[[nodiscard]] bool sameVector(const Vec3& a, const Vec3& b);

/// Godot has no handle modes, so each point gets the one that its handles suggest.
[[nodiscard]] HandleMode suggestedMode(const CurvePoint3D& point);

/// With no resource, the empty curve that Godot would make.
Result<Curve3D> readCurve(const Section* resource, int dimension, const Transform& residual,
                          Project& project);

/// Whether Godot can only close a curve by repeating its first point.
[[nodiscard]] bool repeatsFirstPoint(int dimension, Dialect dialect);
/// The points that Godot is given. `pieces` is as in splits.h, or empty for whole segments.
[[nodiscard]] std::vector<CurvePoint3D> pointsForGodot(const Curve3D& curve,
                                                       std::span<const int> pieces,
                                                       const Transform& residual, bool repeatFirst);
[[nodiscard]] HeldResource curveResource(const Curve3D& curve, int dimension,
                                         const Transform& residual, Dialect dialect);

/// Undoes the repeating of the first point, if that is still how the curve ends.
void closeAgain(Curve3D& curve);
[[nodiscard]] bool sameShape(const Curve3D& a, const Curve3D& b);

/// Gives `restored`, a path from metadata, the shape that Godot has now. Modes, widths, channels
/// and markers stay with the points that are still there. Returns whether any had to be moved or
/// lost.
bool adoptShape(Path& restored, Curve3D shape);

} // namespace camber::godot
