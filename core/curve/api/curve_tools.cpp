#include "core/curve/api/curve_tools.h"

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

std::int64_t estimateSampleCount(const Curve3D& curve)
{
    double samples = curve.pointCount() > 0 ? 1 : 0;
    for (int i = 0; i < curve.segmentCount(); ++i) {
        const auto [from, to] = detail::knotsOf(curve, i);
        samples += detail::piecesFor(roughLength(detail::Cubic(from, to)), curve.bakeInterval());
    }
    const int limit = std::max(detail::sampleLimit, curve.segmentCount() + 1);
    return static_cast<std::int64_t>(std::min<double>(samples, limit));
}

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
        const auto [from, to] = detail::knotsOf(curve, segment);
        const detail::NearestPlace place =
            detail::nearestOnCubic(detail::Cubic(from, to), detail::toTriple(position));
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
