#pragma once

// Changes to a point's handles that respect its HandleMode.
#include <camber/bezier_curve.h>

namespace camber {

enum class Side { In, Out };

[[nodiscard]] inline const Vec3& handleOf(const CurvePoint3D& point, Side side)
{
    return side == Side::In ? point.in : point.out;
}

[[nodiscard]] bool isCorner(const CurvePoint3D& point);

/// The point before or after `index`, across the seam if closed; -1 at an open end.
[[nodiscard]] int neighbourOf(const Curve3D& curve, int index, Side side);

/// Recomputes a point's handles if it is Auto. Each handle is a third of its own chord, so uneven
/// spacing never doubles back.
void refreshAuto(Curve3D& curve, int index);
/// Does that for `index` and its two neighbours.
void refreshAutoAround(Curve3D& curve, int index);

/// The twin is mirrored, kept in line or left, by the point's mode; an Auto point becomes Mirrored.
/// With `alone` the twin stays and the point becomes Free.
void moveHandle(Curve3D& curve, int index, Side side, const Vec3& handle, bool alone = false);

/// Gives a point mirrored handles along `pull`, whichever way round goes with the curve.
void pullHandles(Curve3D& curve, int index, const Vec3& pull);

/// Makes the handles fit the mode. A corner first gets Auto handles.
void setHandleMode(Curve3D& curve, int index, HandleMode mode);
void makeCorner(Curve3D& curve, int index);
/// Keeps a point's handles as they are when its neighbours change: unless Free, it becomes Aligned.
void freezeHandles(Curve3D& curve, int index);

/// Moves the place at parameter `t` of a segment by `offset`, changing only the two inner handles
/// and, by their points' modes, their twins.
void bendSegment(Curve3D& curve, int segment, double t, const Vec3& offset);

/// Whether two handles point opposite ways, but for rounding.
[[nodiscard]] inline bool areInLine(const Vec3& in, const Vec3& out)
{
    return in.normalized().dot(out.normalized()) < -1 + 1e-9;
}

} // namespace camber
