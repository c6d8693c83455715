#pragma once

#include "core/scene/nodes/path.h"

#include <span>
#include <vector>

// Edits that give a run of points an exact form. `points` is sorted. The run is the shortest that
// holds them all, across the seam if need be; with fewer than two, it is the whole path. A straight
// or an arc beside the run keeps its shape as seen along `up`.

namespace camber {

/// The points of that run, in their order along it. That of a whole loop ends where it starts.
[[nodiscard]] std::vector<int> runThrough(const Curve3D& curve, std::span<const int> points);

/// Puts the run on the line between its ends.
void straighten(Path& path, std::span<const int> points, const Vec3& up);

struct MadeArc {
    std::vector<int> points;
    double radius = 0; ///< 0 if there was none to make.
};

/// Makes the run an arc through its ends: in line with a straight or an arc beside it, or else
/// through its middle. Its points are evenly spaced, and there are more of them where one would
/// span over 45°. A straight run becomes a quarter turn, and a whole loop a circle. Unless the run
/// stands upright, the arc is as seen along `up`, and climbs evenly.
MadeArc makeArc(Path& path, std::span<const int> points, const Vec3& up);

/// Moves each point within the run towards the height that its neighbours suggest. An even slope
/// stays as it is.
void smoothHeights(Path& path, std::span<const int> points, const Vec3& up);

} // namespace camber
