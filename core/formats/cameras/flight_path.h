#pragma once

#include "core/base/space.h"

#include <camber/baked_curve.h>

#include <functional>
#include <span>

namespace camber {

/// The curve that a moving point traces, and where along it the point is at each time. Where the
/// point jumps, the curve has a straight segment that takes no time.
class FlightPath {
public:
    /// `times` rise, and are the start, the end, and where the point jumps or turns a corner. At a
    /// jump, `positionAt` gives the place after it. Stops early once it has more points than a
    /// scene holds.
    FlightPath(std::function<Vec3(double)> positionAt, std::span<const double> times,
               double tolerance);

    /// Just one if it stands still.
    [[nodiscard]] const std::vector<CurvePoint3D>& points() const { return m_points; }
    /// Those given, and the times at which it passes the points that had to be put between them.
    [[nodiscard]] std::vector<double> times() const;
    /// `baked` is that of points().
    [[nodiscard]] double offsetAt(const BakedCurve3D& baked, double time) const;

private:
    /// A span of time. On a curved segment, the Bézier parameter goes from 0 to 1 in it.
    struct Stretch {
        enum class Kind { AtPoint, Straight, Curved };

        double start;
        double end;
        Kind kind;
        int index; ///< Of the point, or of the segment.
    };

    void addStretch(double start, double end);
    /// Lengthens the last segment instead, if that is in line.
    void addLine(const Vec3& to);

    std::function<Vec3(double)> m_positionAt;
    double m_tolerance;
    std::vector<CurvePoint3D> m_points;
    std::vector<Stretch> m_stretches;
    /// The direction in which the last segment set out, if it is straight.
    std::optional<Vec3> m_heading;
};

} // namespace camber
