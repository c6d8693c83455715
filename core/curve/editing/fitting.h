#pragma once

// Replacing several segments by one that keeps their shape.
#include <camber/bezier_curve.h>

#include <span>

namespace camber {

struct SegmentFit {
    Vec3 out = Vec3::Zero(); ///< For the first point.
    Vec3 in = Vec3::Zero();  ///< For the last.
    double error = 0;        ///< The furthest that a sample of the old shape lies from the new.
};

/// One cubic for the `count` segments from point `first`, across the seam if need be. It leaves and
/// arrives in the same directions; the handles' lengths come from least squares, alternating with
/// Newton steps on the samples' parameters (Schneider 1990).
[[nodiscard]] SegmentFit fitSegments(const Curve3D& curve, int first, int count);

/// The points of a curve that a simpler one keeps, each with its new handles.
struct KeptPoint {
    int index;
    CurvePoint3D point;
};

/// Few points that hold the shape, width and depth within `tolerance`, and the tilt within a
/// degree. A point that turns by more than `cornerAngle` stays; a gentler kink may be smoothed.
/// So does a point at which a channel starts, ends or changes.
[[nodiscard]] std::vector<KeptPoint> simplified(const Curve3D& curve, double tolerance,
                                                double cornerAngle);

/// A smooth curve with few points along a hand-drawn stroke.
[[nodiscard]] std::vector<CurvePoint3D> fitStroke(std::span<const Vec3> stroke, double tolerance);

} // namespace camber
