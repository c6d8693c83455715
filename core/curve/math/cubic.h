#pragma once

// This folder is arithmetic that gives the same bits everywhere, and knows nothing of whole curves.
// A Cubic is one segment, in the vectors of triple.h. arc_length.h measures it, transport.h carries
// an up vector along it, and smooth_tilt.h eases its tilt. box_tree.h finds the segments near a
// point, trig.h replaces the C library's functions, and avx2.h speeds up loops.
#include "core/curve/math/triple.h"

#include <array>

namespace camber::detail {

/// A control point of either dimension, as the baker sees it.
struct Knot {
    Triple position;
    Triple in;
    Triple out;
    double tilt = 0;
    double width = 0;
    double depth = 0;
};

/// One segment's shape. With no handles it is `straight`, and its parameter then runs at an even
/// pace, unlike that of the Bézier, which starts and ends at rest.
struct Cubic {
    bool straight = false;
    Triple start;
    Triple linear; ///< With the next two, the coefficients of t, t² and t³.
    Triple quadratic;
    Triple cubic;
    Triple end;
    std::array<Triple, 3> legs; ///< The sides of the control polygon.
    double size = 0;            ///< Their total length; 0 if the segment is only a point.

    Cubic() = default;
    Cubic(const Knot& from, const Knot& to);

    [[nodiscard]] CAMBER_INLINE Triple position(double t) const
    {
        return start + (linear * t + (quadratic + cubic * t) * (t * t));
    }
    /// The same, but exactly `end` at 1.
    [[nodiscard]] CAMBER_INLINE Triple pinnedPosition(double t) const
    {
        const Triple inner = position(t);
        return {t < 1 ? inner.x : end.x, t < 1 ? inner.y : end.y, t < 1 ? inner.z : end.z};
    }
    [[nodiscard]] CAMBER_INLINE Triple velocity(double t) const
    {
        return (linear + (quadratic * 2) * t) + (cubic * 3) * (t * t);
    }
    [[nodiscard]] CAMBER_INLINE Triple acceleration(double t) const
    {
        return quadratic * 2 + cubic * (6 * t);
    }
    /// (position(b) - position(a)) / (b - a), without the cancellation.
    [[nodiscard]] CAMBER_INLINE Triple meanVelocity(double a, double b) const
    {
        return linear + quadratic * (a + b) + cubic * (a * (a + b) + b * b);
    }

    /// The middle leg of the control polygon between `a` and `b`, over b - a. With a = b it is a
    /// third of the velocity, and unlike velocity() keeps its direction beside a zero handle.
    [[nodiscard]] Triple leg(double a, double b) const;
    /// The unit tangent. At a cusp it is the direction that leaves; for a point, -Z.
    [[nodiscard]] Triple tangent(double t) const;
    /// The Bézier's own parameter at `t`.
    [[nodiscard]] double bezierParameter(double t) const;
};

} // namespace camber::detail
