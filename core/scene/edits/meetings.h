#pragma once

// Where paths cross, touch or nearly touch, as seen from above.
#include "core/scene/junctions.h"

#include <span>

namespace camber {

/// A place on a path, as Marker::at gives it.
struct PathPlace {
    NodeId path = NodeId::Root;
    double at = 0;
};

struct Meeting {
    PathPlace on;
    PathPlace other; ///< It may be on the same path.
    Vec3 place;      ///< That of `on`, in the world.
    double distance = 0;
};

/// In metres. An end that is this near to a path touches it.
inline constexpr double touchingDistance = 0.25;
/// One that passes further above another is a bridge.
inline constexpr double sameHeight = 0.5;

/// From metres to a scene's units, for distances that matter to the eye.
[[nodiscard]] inline double eyeUnits(int dimension)
{
    return dimension == 2 ? 10 : 1;
}

/// Each open end, as `other`, with the nearest place on each path whose road it is on, or that is
/// within `reach` metres.
[[nodiscard]] std::vector<Meeting> endsNearPaths(const Scene& scene, std::span<const NodeId> paths,
                                                 double reach, double height);
/// Those that touch, and then every other place where two cross or touch at the same height.
[[nodiscard]] std::vector<Meeting> findMeetings(const Scene& scene, std::span<const NodeId> paths);

/// The width of the road or the strip on a path, where its points have this width; or 0.
[[nodiscard]] double roadWidth(const Scene& scene, NodeId path, double pointWidth);
/// The parameter near `at` that is closest to a place in the curve's space.
[[nodiscard]] double refinedParameter(const Curve3D& curve, double at, const Vec3& place);

} // namespace camber
