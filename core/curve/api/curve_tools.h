#pragma once

// What the editor and the loader do with a curve, beyond its public methods.
#include <camber/bezier_curve.h>

#include <cstdint>

namespace camber {

/// What BakedCurve3D::sampleCount() would be, within a few percent, at a small part of the cost of
/// baking and with no allocation. For refusing a scene that is too large before baking it.
[[nodiscard]] std::int64_t estimateSampleCount(const Curve3D& curve);

/// Gives every point Catmull-Rom handles. Uniform ones overshoot and double back where a short
/// segment meets a long one; centripetal ones never do. With even spacing the two are the same.
void smoothWaypoints(Curve3D& curve, bool centripetal);

/// The place nearest to `position`, as Marker::at gives it, on the `count` segments from `first`.
/// They go across the seam of a closed curve, and are clamped to an open one.
template <class Point>
[[nodiscard]] double nearestParameter(const detail::CurveBase<Point>& curve,
                                      const decltype(Point::position)& position, int first,
                                      int count);

/// The position at a place as Marker::at gives it.
template <class Point>
[[nodiscard]] auto positionAtParameter(const detail::CurveBase<Point>& curve, double at)
{
    const int segment = at < curve.segmentCount() ? static_cast<int>(at) : curve.segmentCount();
    return curve.sample(segment, at - segment);
}

} // namespace camber
