#include "core/curve/api/waypoints.h"

#include "core/curve/api/bridge.h"

namespace camber {

void smoothWaypoints(Curve3D& curve, bool centripetal)
{
    using detail::Triple;
    const int count = curve.pointCount();
    const auto positionOf = [&](int index) {
        index = curve.closed() ? (index + count) % count : std::clamp(index, 0, count - 1);
        return detail::toTriple(curve.point(index).position);
    };
    for (int i = 0; i < count; ++i) {
        if (!centripetal) {
            curve.setPointSmooth(i);
            continue;
        }
        const Triple behind = positionOf(i) - positionOf(i - 1);
        const Triple ahead = positionOf(i + 1) - positionOf(i);
        // Each segment takes the square root of its chord's length as its time.
        const double before = std::sqrt(norm(behind));
        const double after = std::sqrt(norm(ahead));
        // An open end, or a repeated point, has only one side to go by.
        Triple in = behind / 6;
        Triple out = ahead / 6;
        if (before > 0 && after > 0) {
            const Triple velocity =
                (behind * (after / before) + ahead * (before / after)) / (before + after);
            in = velocity * (before / 3);
            out = velocity * (after / 3);
        }
        CurvePoint3D point = curve.point(i);
        point.in = detail::toVec<Vec3>(-in);
        point.out = detail::toVec<Vec3>(out);
        point.mode = HandleMode::Aligned;
        curve.setPoint(i, point);
    }
}

} // namespace camber
