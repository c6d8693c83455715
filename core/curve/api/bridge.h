#pragma once

// Between the public types and the baker's. Eigen's vectors are only read and written here.
//
// Through this, bezier_curve.cpp and baked_curve.cpp implement the public headers of those names,
// once for both dimensions. pose.h has their fast poses, and curve_tools.h what is not public.
#include "core/curve/bake/moving_frame.h"

#include <camber/baked_curve.h>

#include <type_traits>
#include <utility>

namespace camber::detail {

CAMBER_INLINE Triple toTriple(const Vec3& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

CAMBER_INLINE Triple toTriple(const Vec2& vector)
{
    return {vector.x(), vector.y(), 0};
}

template <class Vec>
CAMBER_INLINE Vec toVec(const Triple& triple)
{
    if constexpr (std::is_same_v<Vec, Vec3>)
        return {triple.x, triple.y, triple.z};
    else
        return {triple.x, triple.y};
}

CAMBER_INLINE Knot toKnot(const CurvePoint3D& point)
{
    return {toTriple(point.position),
            toTriple(point.in),
            toTriple(point.out),
            point.tilt,
            point.width,
            point.depth};
}

CAMBER_INLINE Knot toKnot(const CurvePoint2D& point)
{
    return {toTriple(point.position), toTriple(point.in), toTriple(point.out)};
}

/// The two ends of a segment that the curve has.
template <class Point>
std::pair<Knot, Knot> knotsOf(const CurveBase<Point>& curve, int segment)
{
    return {toKnot(curve.point(segment)), toKnot(curve.point((segment + 1) % curve.pointCount()))};
}

CAMBER_INLINE void storePose(Pose3D& pose, const Triple& position, const MovingFrame& frame)
{
    const auto store = [](double* column, const Triple& value) {
        column[0] = value.x;
        column[1] = value.y;
        column[2] = value.z;
    };
    store(pose.position.data(), position);
    store(pose.basis.data(), frame.right);
    store(pose.basis.data() + 3, frame.up);
    store(pose.basis.data() + 6, -frame.forward);
}

CAMBER_INLINE Pose3D toPose(const Triple& position, const MovingFrame& frame)
{
    Pose3D pose;
    storePose(pose, position, frame);
    return pose;
}

/// The bake of a curve with no points. It is made when the first baked curve is, so that no query
/// has to.
template <class Curve>
const Bake& emptyBake();

struct BakeAccess {
    template <class Curve, class Sample>
    CAMBER_INLINE static const Bake& of(const BakedCurveBase<Curve, Sample>& baked)
    {
        if (baked.m_bake) [[likely]]
            return *baked.m_bake;
        return emptyBake<Curve>();
    }
};

} // namespace camber::detail
