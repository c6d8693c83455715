#include "core/curve/editing/shapes.h"

#include "core/base/space.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// The handle, for a unit radius, that puts the middle of the cubic on the arc.
double arcHandle(double angle)
{
    return 4.0 / 3 * std::tan(angle / 4);
}

/// Exactly on an axis at quarter turns, so that saved shapes have no 6e-17 in them.
Vec3 outward(double angle)
{
    const Vec3 direction(std::cos(angle), 0, -std::sin(angle));
    return (direction.array().abs() < 1e-12).select(0, direction);
}

} // namespace

Curve3D arcCurve(double radius, double sweep, double height)
{
    const int pieces =
        std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / radians(90) - 1e-9)));
    const double step = sweep / pieces;
    Curve3D curve;
    for (int i = 0; i <= pieces; ++i) {
        const Vec3 out = outward(i * step + radians(90)) * radius * arcHandle(step)
                         + Vec3(0, height * arcHandle(step) / (sweep == 0 ? 1 : sweep), 0);
        curve.addPoint({.position = outward(i * step) * radius + Vec3(0, height * i / pieces, 0),
                        .in = -out,
                        .out = out,
                        .mode = HandleMode::Mirrored});
    }
    return curve;
}

Curve3D circleCurve(double radius)
{
    Curve3D curve = arcCurve(radius, radians(270));
    curve.setClosed(true);
    return curve;
}

Curve3D roundedRectangleCurve(const Vec2& size, double cornerRadius)
{
    const double radius = std::clamp(cornerRadius, 0.0, size.minCoeff() / 2);
    const double handle = radius * arcHandle(radians(90));
    Curve3D curve;
    curve.setClosed(true);
    const auto add = [&](const CurvePoint3D& point) {
        // Where a side has no straight part, the two corners share a point.
        const int last = curve.pointCount() - 1;
        if (last >= 0 && curve.point(last).position.isApprox(point.position))
            curve.setPointOut(last, point.out);
        else if (last >= 0 && curve.point(0).position.isApprox(point.position))
            curve.setPointIn(0, point.in);
        else
            curve.addPoint(point);
    };
    for (int corner = 0; corner < 4; ++corner) {
        const Vec3 from = outward(corner * radians(90));
        const Vec3 to = outward((corner + 1) * radians(90));
        const Vec3 centre =
            (from + to).cwiseProduct(Vec3(size.x() / 2 - radius, 0, size.y() / 2 - radius));
        add({.position = centre + from * radius, .out = to * handle});
        add({.position = centre + to * radius, .in = from * handle});
    }
    return curve;
}

} // namespace camber
