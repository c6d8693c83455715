#include "core/analysis/stations.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// One segment in the world, as a polynomial.
class WorldSegment {
public:
    WorldSegment(const Curve3D& curve, int index, const Transform& toWorld)
    {
        const CurvePoint3D& from = curve.point(index);
        const CurvePoint3D& to = curve.point((index + 1) % curve.pointCount());
        const Vec3 out = toWorld.linear() * from.out;
        const Vec3 in = toWorld.linear() * to.in;
        const Vec3 chord = toWorld.linear() * (to.position - from.position);
        m_start = toWorld * from.position;
        m_linear = 3 * out;
        m_square = 3 * (chord + in - 2 * out);
        m_cube = chord - m_linear - m_square;
        m_size = out.norm() + (chord + in - out).norm() + in.norm();
        m_firstBend = out.norm() > 1e-6 * m_size ? 0 : 0.1;
        m_lastBend = in.norm() > 1e-6 * m_size ? 1 : 0.9;
    }

    /// The length of its control polygon.
    [[nodiscard]] double size() const { return m_size; }
    [[nodiscard]] Vec3 position(double t) const
    {
        return m_start + t * (m_linear + t * (m_square + t * m_cube));
    }
    [[nodiscard]] Vec3 velocity(double t) const
    {
        return m_linear + t * (2 * m_square + 3 * t * m_cube);
    }

    [[nodiscard]] Vec3 tangent(double t) const
    {
        if (const Vec3 moving = velocity(t); moving.squaredNorm() > 1e-18 * m_size * m_size)
            return moving.normalized();
        const Vec3 turning = acceleration(t) * (t < 1 ? 1 : -1);
        return turning.norm() > 1e-9 * m_size ? turning.normalized() : m_cube.normalized();
    }

    [[nodiscard]] Vec3 bend(double t) const
    {
        t = std::clamp(t, m_firstBend, m_lastBend);
        const Vec3 moving = velocity(t);
        const double squared = moving.squaredNorm();
        if (!(squared > 1e-12 * m_size * m_size))
            return Vec3::Zero();
        const Vec3 turning = acceleration(t);
        return (turning - moving * (turning.dot(moving) / squared)) / squared;
    }

private:
    [[nodiscard]] Vec3 acceleration(double t) const { return 2 * m_square + 6 * t * m_cube; }

    Vec3 m_start;
    Vec3 m_linear;
    Vec3 m_square;
    Vec3 m_cube;
    double m_size;
    double m_firstBend;
    double m_lastBend;
};

} // namespace

std::vector<Station> stationsAlong(const Curve3D& curve, const BakedCurve3D& baked,
                                   const Transform& toWorld, double spacing, int budget)
{
    const int segments = curve.segmentCount();
    double total = 0;
    for (int i = 0; i < segments; ++i)
        total += WorldSegment(curve, i, toWorld).size();
    std::vector<Station> stations;
    if (!(total > 0) || !std::isfinite(total * total))
        return stations;
    spacing = std::max(spacing, total / budget);
    const int fewest = std::clamp(budget / segments, 2, 24);
    stations.reserve(static_cast<std::size_t>(total / spacing) + std::size_t(segments) * 3);

    const Mat3 toLocal = toWorld.linear().inverse();
    const bool rigid = toWorld.linear().isUnitary(1e-12) || !toLocal.allFinite();
    double distance = 0;
    for (int i = 0; i < segments; ++i) {
        const WorldSegment piece(curve, i, toWorld);
        if (!(piece.size() > 1e-12 * total))
            continue;
        const int steps = std::max(fewest, static_cast<int>(std::ceil(piece.size() / spacing)));
        const std::size_t first = stations.size();
        double own = 0;
        for (int k = 0; k <= steps; ++k) {
            const double t = double(k) / steps;
            Station station{i, t, 0, 0, piece.position(t), piece.tangent(t), piece.bend(t)};
            // Two-point Gauss-Legendre quadrature of the speed over the step.
            for (const double part : {0.2113248654051871, 0.7886751345948129}) {
                const Vec3 step = piece.velocity(t - part / steps) * (k > 0 ? 0.5 / steps : 0);
                const double length = step.norm();
                distance += length;
                own += rigid ? length : (toLocal * step).norm();
            }
            station.offset = own;
            station.distance = distance;
            if (!stations.empty() && (k == 0 || station.tangent.dot(stations.back().tangent) < 0))
                station.corner = angleBetween(stations.back().tangent, station.tangent);
            stations.push_back(station);
        }
        const double start = baked.pointOffset(i);
        const double end = baked.pointOffset(i + 1);
        for (std::size_t k = first; k < stations.size(); ++k)
            stations[k].offset = std::lerp(start, end, own > 0 ? stations[k].offset / own : 0);
    }
    if (curve.closed() && !stations.empty())
        stations.front().corner = angleBetween(stations.back().tangent, stations.front().tangent);
    return stations;
}

double angleBetween(const Vec3& a, const Vec3& b)
{
    return std::atan2(a.cross(b).norm(), a.dot(b));
}

double slopeOf(const Vec3& tangent, int dimension)
{
    return std::asin(std::clamp(dimension == 2 ? -tangent.y() : tangent.y(), -1.0, 1.0));
}

} // namespace camber
