#include "core/curve/api/nearest_parameter.h"

#include "core/curve/api/bridge.h"

namespace camber {
namespace detail {
namespace {

struct NearestPlace {
    double squaredDistance = infinity;
    double t = 0;
};

/// Tries both ends, and bisects wherever the distance turns from falling to rising.
NearestPlace nearestOnCubic(const Cubic& cubic, const Triple& position)
{
    constexpr int steps = 32;
    NearestPlace best;
    const auto consider = [&](double t) {
        const double squared = squaredNorm(cubic.pinnedPosition(t) - position);
        if (squared < best.squaredDistance)
            best = {squared, t};
    };
    const auto falls = [&](double t) {
        return dot(cubic.position(t) - position, cubic.tangent(t)) < 0;
    };
    consider(0);
    consider(1);
    for (int i = 0; i < steps; ++i) {
        double low = static_cast<double>(i) / steps;
        double high = static_cast<double>(i + 1) / steps;
        if (!falls(low) || falls(high))
            continue;
        for (int round = 0; round < 48; ++round) {
            const double middle = (low + high) / 2;
            (falls(middle) ? low : high) = middle;
        }
        consider(high);
    }
    return {best.squaredDistance, clamped(cubic.bezierParameter(best.t), 1)};
}

} // namespace
} // namespace detail

template <class Point>
double nearestParameter(const detail::CurveBase<Point>& curve,
                        const decltype(Point::position)& position, int first, int count)
{
    const int segments = curve.segmentCount();
    double at = 0;
    double best = detail::infinity;
    for (int i = first; segments > 0 && i < first + count; ++i) {
        const int segment =
            curve.closed() ? (i % segments + segments) % segments : std::clamp(i, 0, segments - 1);
        const detail::Cubic cubic(detail::toKnot(curve.point(segment)),
                                  detail::toKnot(curve.point((segment + 1) % curve.pointCount())));
        const detail::NearestPlace place =
            detail::nearestOnCubic(cubic, detail::toTriple(position));
        if (place.squaredDistance < best) {
            best = place.squaredDistance;
            at = segment + place.t;
        }
    }
    return at;
}

template double nearestParameter(const detail::CurveBase<CurvePoint3D>&, const Vec3&, int, int);
template double nearestParameter(const detail::CurveBase<CurvePoint2D>&, const Vec2&, int, int);

} // namespace camber
