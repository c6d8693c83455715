#pragma once

// A curve measured in world space, at places close enough together to plot and to check.
#include "core/base/space.h"

#include <camber/baked_curve.h>

#include <vector>

namespace camber {

struct Station {
    int segment = 0;
    double t = 0;
    double offset = 0;   ///< In the path's own units.
    double distance = 0; ///< From the start, in the world.
    Vec3 position = Vec3::Zero();
    Vec3 tangent = -Vec3::UnitZ();
    Vec3 bend = Vec3::Zero(); ///< Towards the centre of the turn, and one over its radius long.
    /// The angle by which the direction jumps on arriving here: at a point, or at a cusp.
    double corner = 0;
};

/// Stations about `spacing` apart in the world, or wider to keep near `budget` of them. They are
/// even in the Bézier parameter, which crowds them where a bend is tight. Each segment has one at
/// both ends, so a point has two: arriving and leaving. Segments of no length have none.
///
/// Beside a zero handle a Bézier's curvature grows without bound, over a length too short to turn
/// anything. There the bend is that found a tenth of the parameter's range further in.
[[nodiscard]] std::vector<Station> stationsAlong(const Curve3D& curve, const BakedCurve3D& baked,
                                                 const Transform& toWorld, double spacing,
                                                 int budget);

/// Between two unit vectors.
[[nodiscard]] double angleBetween(const Vec3& a, const Vec3& b);
/// Above the horizontal, of a unit vector. In 2D, where Y is down, that is up the screen.
[[nodiscard]] double slopeOf(const Vec3& tangent, int dimension);

} // namespace camber
