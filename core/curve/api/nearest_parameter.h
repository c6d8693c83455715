#pragma once

#include <camber/bezier_curve.h>

namespace camber {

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
