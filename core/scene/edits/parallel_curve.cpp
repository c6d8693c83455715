#include "core/scene/edits/parallel_curve.h"

#include "core/base/space.h"
#include "core/curve/api/curve_tools.h"
#include "core/curve/editing/handles.h"

#include <camber/baked_curve.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

// Each segment is cut down to the parts whose offset is clear of the path nearby. Each part is then
// halved until one cubic, with an arc's handles, fits its offset. Last, the pieces are joined.

namespace camber {

namespace {

class ParallelCurve {
public:
    ParallelCurve(const Curve3D& source, double distance, const Vec3& up)
        : m_source(source), m_distance(distance), m_up(up)
    {
        Curve3D plan = source;
        for (int i = 0; i < plan.pointCount(); ++i) {
            const CurvePoint3D& point = source.point(i);
            plan.setPoint(i, {level(point.position), level(point.in), level(point.out)});
        }
        plan.setBakeInterval(std::abs(distance) / 8);
        m_plan = BakedCurve3D(plan);
    }

    [[nodiscard]] std::vector<CurvePoint3D> points()
    {
        for (int segment = 0; segment < m_source.segmentCount(); ++segment)
            addClearParts(segment);
        if (m_source.closed() && m_points.size() > 2) {
            join(m_points.front(), *m_firstLeaving);
            m_points.front() = m_points.back();
            m_points.pop_back();
        }
        return std::move(m_points);
    }

private:
    [[nodiscard]] Vec3 level(const Vec3& way) const { return way - m_up * m_up.dot(way); }

    [[nodiscard]] Vec3 tangent(int segment, double t) const
    {
        const CurvePoint3D& from = m_source.point(segment);
        const CurvePoint3D& to = m_source.point(neighbourOf(m_source, segment, Side::Out));
        const Vec3 middle = to.position + to.in - from.position - from.out;
        const Vec3 velocity =
            from.out * (1 - t) * (1 - t) + middle * 2 * t * (1 - t) - to.in * t * t;
        return (!velocity.isZero(0) ? velocity
                : !middle.isZero(0) ? middle
                                    : Vec3(to.position - from.position))
            .normalized();
    }

    [[nodiscard]] Vec3 placeAt(int segment, double t) const
    {
        return m_source.sample(segment, t)
               + tangent(segment, t).cross(m_up).normalized() * m_distance;
    }

    [[nodiscard]] bool isClear(int segment, double t) const
    {
        const Vec3 place = level(placeAt(segment, t));
        const double nearest = m_plan.closestOffset(place, m_plan.offsetAtParameter(segment + t),
                                                    8 * std::abs(m_distance));
        return (m_plan.sample(nearest) - place).norm() > 0.998 * std::abs(m_distance);
    }

    void addClearParts(int segment)
    {
        constexpr int steps = 16;
        if (tangent(segment, 0.5).isZero(0))
            return;
        bool clear = isClear(segment, 0);
        double start = 0;
        for (int step = 1; step <= steps; ++step) {
            double low = (step - 1.0) / steps;
            double high = double(step) / steps;
            if (isClear(segment, high) == clear)
                continue;
            for (int halving = 0; halving < 24; ++halving)
                (isClear(segment, (low + high) / 2) == clear ? low : high) = (low + high) / 2;
            if (clear)
                addPiece(segment, start, low, 0);
            start = high;
            clear = !clear;
        }
        if (clear)
            addPiece(segment, start, 1, 0);
    }

    [[nodiscard]] CurvePoint3D pointAt(int segment, double t) const
    {
        const CurvePoint3D& from = m_source.point(segment);
        const CurvePoint3D& to = m_source.point(neighbourOf(m_source, segment, Side::Out));
        return {.position = placeAt(segment, t),
                .tilt = std::lerp(from.tilt, to.tilt, t),
                .width = std::lerp(from.width, to.width, t),
                .depth = std::lerp(from.depth, to.depth, t)};
    }

    void addPiece(int segment, double from, double to, int depth)
    {
        CurvePoint3D first = pointAt(segment, from);
        CurvePoint3D last = pointAt(segment, to);
        const Vec3 leaving = tangent(segment, from);
        const Vec3 arriving = tangent(segment, to);
        const double chord = (last.position - first.position).norm();
        const double turn = std::atan2(leaving.cross(arriving).norm(), leaving.dot(arriving));
        if (turn > 1e-9 || tangent(segment, (from + to) / 2).cross(leaving).norm() > 1e-9) {
            const double handle = chord / (3 * std::pow(std::cos(turn / 4), 2));
            first.out = leaving * handle;
            last.in = -arriving * handle;
        }
        Curve3D piece;
        piece.addPoint(first);
        piece.addPoint(last);
        const auto strays = [&](double part) {
            const Vec3 wanted = placeAt(segment, std::lerp(from, to, part));
            return (positionAtParameter(piece, nearestParameter(piece, wanted, 0, 1)) - wanted)
                       .norm()
                   > std::abs(m_distance) / 200;
        };
        if (depth < 8 && std::ranges::any_of(std::array{0.2, 0.4, 0.6, 0.8}, strays)) {
            addPiece(segment, from, (from + to) / 2, depth + 1);
            addPiece(segment, (from + to) / 2, to, depth + 1);
        } else if (chord > std::abs(m_distance) / (from == 0 && to == 1 ? 1000 : 100)) {
            join(first, leaving);
            m_points.push_back(last);
            m_firstLeaving = m_firstLeaving.value_or(leaving);
            m_arriving = arriving;
        }
    }

    /// Makes `next` the last point, by merging it with the one that is, or by way of a mitre.
    void join(const CurvePoint3D& next, const Vec3& leaving)
    {
        if (m_points.empty())
            return m_points.push_back(next);

        CurvePoint3D& end = m_points.back();
        const Vec3 gap = next.position - end.position;
        const Vec3 normal = m_arriving.cross(leaving);
        // How far the two tangents are from where they cross.
        const double onward = gap.cross(leaving).dot(normal) / normal.squaredNorm();
        const bool meets = gap.norm() < std::abs(m_distance) / 20;
        const bool mitres = normal.norm() > 1e-3 && onward < 4 * std::abs(m_distance)
                            && onward > (meets ? -std::abs(m_distance) / 10 : 0);
        const Vec3 mitre = mitres ? Vec3(end.position + m_arriving * onward) : end.position;
        if (meets || (mitres && end.in.isZero(0) && next.out.isZero(0))) {
            end.position = mitre;
            end.out = next.out;
            end.mode = areInLine(end.in, end.out) ? HandleMode::Aligned : HandleMode::Free;
            return;
        }
        if (mitres)
            m_points.push_back(
                {.position = mitre, .tilt = next.tilt, .width = next.width, .depth = next.depth});
        m_points.push_back(next);
    }

    const Curve3D& m_source;
    double m_distance;
    Vec3 m_up;
    BakedCurve3D m_plan; ///< The source as it is seen from above.
    std::vector<CurvePoint3D> m_points;
    Vec3 m_arriving = Vec3::Zero(); ///< The direction at the last of those.

    std::optional<Vec3> m_firstLeaving;
};

} // namespace

void offsetPath(Path& path, double distance, const Vec3& up)
{
    std::vector<CurvePoint3D> points;
    points.reserve(path.curve.pointCount());
    for (int i = 0; i < path.curve.pointCount(); ++i)
        points.push_back(path.curve.point(i));
    if (distance != 0)
        points = ParallelCurve(path.curve, distance, up).points();
    path.curve.clearPoints();
    path.pointKeys.clear();
    for (CurvePoint3D& point : points) {
        point.junction = 0;
        path.curve.addPoint(point);
    }
}

} // namespace camber
