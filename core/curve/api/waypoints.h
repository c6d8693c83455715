#pragma once

#include <camber/bezier_curve.h>

namespace camber {

/// Gives every point Catmull-Rom handles. Uniform ones overshoot and double back where a short
/// segment meets a long one; centripetal ones never do. With even spacing the two are the same.
void smoothWaypoints(Curve3D& curve, bool centripetal);

} // namespace camber
