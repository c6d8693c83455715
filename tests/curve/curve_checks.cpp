#include "tests/curve/curve_checks.h"

namespace camber::test {

Curve2D archCurve()
{
    Curve2D curve;
    curve.addPoint({.position = {0, 0}, .out = {0, 8}});
    curve.addPoint({.position = {12, 0}, .in = {0, 8}});
    return curve;
}

Curve3D rampCurve()
{
    Curve3D curve = polyline({{0, 0, 0}, {10, -3, -10}});
    curve.setPointOut(0, {0, 0, -6});
    curve.setPointIn(1, {-6, 0, 0});
    return curve;
}

double angleBetween(const Vec3& a, const Vec3& b)
{
    return std::atan2(a.cross(b).norm(), a.dot(b));
}

double turnBetween(const Mat3& a, const Mat3& b)
{
    return 2 * std::asin(std::min((a - b).norm() / std::sqrt(8.0), 1.0));
}

Vec3 forwardOf(const Pose3D& pose)
{
    return -pose.basis.col(2);
}

Vec3 rightOf(const Pose3D& pose)
{
    return pose.basis.col(0);
}

Vec3 upOf(const Pose3D& pose)
{
    return pose.basis.col(1);
}

double skewOf(const Mat3& basis)
{
    return (basis.transpose() * basis - Mat3::Identity()).norm()
           + std::abs(basis.determinant() - 1);
}

std::vector<TruePlace> walkByChords(const Curve3D& curve, int steps)
{
    std::vector<TruePlace> places;
    double offset = 0;
    for (int segment = 0; segment < curve.segmentCount(); ++segment) {
        const CurvePoint3D& from = curve.point(segment);
        const CurvePoint3D& to = curve.point((segment + 1) % curve.pointCount());
        const Vec3 p1 = from.out;
        const Vec3 p3 = to.position - from.position;
        const Vec3 p2 = p3 + to.in;
        const auto at = [&](double t) -> Vec3 {
            return 3 * (1 - t) * (1 - t) * t * p1 + 3 * (1 - t) * t * t * p2 + t * t * t * p3;
        };
        for (int step = 1; step <= steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const Vec3 start = at(t - 1.0 / steps);
            const Vec3 middle = at(t - 0.5 / steps);
            const Vec3 end = at(t);
            // Richardson's extrapolation from one chord and two.
            offset +=
                (4 * ((middle - start).norm() + (end - middle).norm()) - (end - start).norm()) / 3;
            const Vec3 velocity =
                (1 - t) * (1 - t) * p1 + 2 * (1 - t) * t * (p2 - p1) + t * t * (p3 - p2);
            places.push_back({offset, from.position + end, velocity.normalized(),
                              from.tilt + (to.tilt - from.tilt) * t});
        }
    }
    return places;
}

} // namespace camber::test
