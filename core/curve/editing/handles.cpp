#include "core/curve/editing/handles.h"

namespace camber {
namespace {

Vec3 chordTo(const Curve3D& curve, int index, Side side)
{
    const int other = neighbourOf(curve, index, side);
    return other < 0 ? Vec3::Zero()
                     : Vec3(curve.point(other).position - curve.point(index).position);
}

/// The direction of travel at a point that halves the turn between its two chords, or zero.
Vec3 chordDirection(const Curve3D& curve, int index)
{
    const Vec3 sum = chordTo(curve, index, Side::Out).normalized()
                     - chordTo(curve, index, Side::In).normalized();
    return sum.norm() < 1e-9 ? Vec3::Zero() : sum.normalized();
}

} // namespace

bool isCorner(const CurvePoint3D& point)
{
    return point.mode != HandleMode::Auto && point.in.isZero(0) && point.out.isZero(0);
}

int neighbourOf(const Curve3D& curve, int index, Side side)
{
    const int count = curve.pointCount();
    const int other = index + (side == Side::In ? -1 : 1);
    if (other >= 0 && other < count)
        return other;
    return curve.closed() && count > 1 ? (other + count) % count : -1;
}

void refreshAuto(Curve3D& curve, int index)
{
    if (index < 0 || curve.point(index).mode != HandleMode::Auto)
        return;
    const Vec3 direction = chordDirection(curve, index);
    // The outer handle of an open end shapes nothing; it mirrors the inner one.
    const auto reach = [&](Side side, Side other) {
        return chordTo(curve, index, neighbourOf(curve, index, side) < 0 ? other : side).norm() / 3;
    };
    curve.setPointIn(index, -direction * reach(Side::In, Side::Out));
    curve.setPointOut(index, direction * reach(Side::Out, Side::In));
}

void refreshAutoAround(Curve3D& curve, int index)
{
    if (index < 0 || index >= curve.pointCount())
        return;
    refreshAuto(curve, neighbourOf(curve, index, Side::In));
    refreshAuto(curve, index);
    refreshAuto(curve, neighbourOf(curve, index, Side::Out));
}

void moveHandle(Curve3D& curve, int index, Side side, const Vec3& handle, bool alone)
{
    CurvePoint3D point = curve.point(index);
    Vec3& twin = side == Side::In ? point.out : point.in;
    (side == Side::In ? point.in : point.out) = handle;
    if (alone)
        point.mode = HandleMode::Free;
    else if (point.mode == HandleMode::Auto)
        point.mode = HandleMode::Mirrored;

    if (point.mode == HandleMode::Mirrored)
        twin = -handle;
    else if (point.mode == HandleMode::Aligned && !handle.isZero(0))
        twin = -handle.normalized() * twin.norm();
    curve.setPoint(index, point);
}

void pullHandles(Curve3D& curve, int index, const Vec3& pull)
{
    CurvePoint3D point = curve.point(index);
    point.out = pull.dot(chordDirection(curve, index)) < 0 ? Vec3(-pull) : pull;
    point.in = -point.out;
    point.mode = HandleMode::Mirrored;
    curve.setPoint(index, point);
}

void setHandleMode(Curve3D& curve, int index, HandleMode mode)
{
    CurvePoint3D point = curve.point(index);
    if (mode == HandleMode::Auto || isCorner(point)) {
        point.mode = HandleMode::Auto;
        curve.setPoint(index, point);
        refreshAuto(curve, index);
        point = curve.point(index);
    }
    point.mode = mode;
    if (mode == HandleMode::Mirrored || mode == HandleMode::Aligned) {
        Vec3 direction = (point.out.normalized() - point.in.normalized()).normalized();
        if (direction.isZero(0))
            direction = point.out.normalized();
        const double mean = (point.in.norm() + point.out.norm()) / 2;
        point.in = -direction * (mode == HandleMode::Mirrored ? mean : point.in.norm());
        point.out = direction * (mode == HandleMode::Mirrored ? mean : point.out.norm());
    }
    curve.setPoint(index, point);
}

void makeCorner(Curve3D& curve, int index)
{
    CurvePoint3D point = curve.point(index);
    point.in = point.out = Vec3::Zero();
    point.mode = HandleMode::Free;
    curve.setPoint(index, point);
}

void freezeHandles(Curve3D& curve, int index)
{
    if (CurvePoint3D point = curve.point(index); point.mode != HandleMode::Free) {
        point.mode = HandleMode::Aligned;
        curve.setPoint(index, point);
    }
}

void bendSegment(Curve3D& curve, int segment, double t, const Vec3& offset)
{
    // The least change to the two handles: each takes a share in proportion to its weight at t.
    const double first = 3 * t * (1 - t) * (1 - t);
    const double second = 3 * t * t * (1 - t);
    const double sum = first * first + second * second;
    if (!(sum > 0))
        return;
    const int next = neighbourOf(curve, segment, Side::Out);
    const Vec3 out = curve.point(segment).out + offset * (first / sum);
    const Vec3 in = curve.point(next).in + offset * (second / sum);
    // So that the next segment keeps its reach.
    freezeHandles(curve, segment);
    freezeHandles(curve, next);
    moveHandle(curve, segment, Side::Out, out);
    moveHandle(curve, next, Side::In, in);
}

} // namespace camber
