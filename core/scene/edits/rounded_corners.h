#pragma once

#include "core/scene/nodes/path.h"

#include <optional>
#include <span>
#include <vector>

// A rounded corner is a circular arc between two Free points that have no outer handles, and whose
// sides are in line with the arc. It is recognised by that shape, and nothing else is stored. So
// every format and engine sees an ordinary curve, and one that comes back still has its corners.

namespace camber {

struct RoundedCorner {
    int segment = 0;          ///< The arc.
    Vec3 apex = Vec3::Zero(); ///< Where the sharp corner would be.
    double radius = 0;
};

[[nodiscard]] std::optional<RoundedCorner> roundedCornerAt(const Curve3D& curve, int segment);
/// The one whose arc starts or ends at a point.
[[nodiscard]] std::optional<RoundedCorner> roundedCornerWith(const Curve3D& curve, int point);
/// In the order of their segments.
[[nodiscard]] std::vector<RoundedCorner> roundedCorners(const Curve3D& curve);

/// Lays the arcs of these corners, which are in that order. A radius that does not fit is reduced,
/// so that a hundredth of each side stays straight.
void placeCorners(Curve3D& curve, std::span<const RoundedCorner> corners);

/// Whether a point has two neighbours, and is not linked to another path.
[[nodiscard]] bool canRound(const Curve3D& curve, int point);
/// Gives each of `points` an arc, or its arc a new radius. One that the path goes straight through
/// only loses its handles. Returns the indices that the points have then.
std::vector<int> roundCorners(Path& path, std::span<const int> points, double radius);
/// Replaces the arcs that `points` are on by their apexes. Returns the same.
std::vector<int> sharpenCorners(Path& path, std::span<const int> points);

/// After any edit of `before`: lays the arcs again whose sides have moved.
void keepCornersRound(const Curve3D& before, Curve3D& after);

} // namespace camber
