#include "core/curve/editing/fitting.h"

#include "core/base/space.h"
#include "core/curve/editing/handles.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// The unit vector in which the curve goes from a point into the segment on one side.
Vec3 headingFrom(const Curve3D& curve, int index, Side side)
{
    const int neighbour = neighbourOf(curve, index, side);
    if (neighbour < 0)
        return Vec3::Zero();
    const CurvePoint3D& other = curve.point(neighbour);
    const Vec3 chord = other.position - curve.point(index).position;
    const Vec3 far = chord + (side == Side::Out ? other.in : other.out);
    const Vec3& own = handleOf(curve.point(index), side);
    return (!own.isZero(0) ? own : !far.isZero(0) ? far : chord).normalized();
}

/// Samples are relative to the start, so the cubic is 0, out, end + in, end.
class CubicFitter {
public:
    CubicFitter(std::vector<Vec3> samples, const Vec3& leave, const Vec3& back)
        : m_samples(std::move(samples)), m_end(m_samples.back()), m_leave(leave), m_back(back)
    {
        m_parameters.push_back(0);
        for (std::size_t i = 1; i < m_samples.size(); ++i)
            m_parameters.push_back(m_length += (m_samples[i] - m_samples[i - 1]).norm());
        for (double& t : m_parameters)
            t = m_length > 0 ? t / m_length : 0;
    }

    /// Stops early once the error is within `enough`.
    SegmentFit fit(double enough)
    {
        SegmentFit best{.error = HUGE_VAL};
        for (int round = 0; round < 200; ++round) {
            SegmentFit fit = solveLengths();
            fit.error = reparameterise(fit);
            const bool gaining = fit.error < 0.998 * best.error;
            if (fit.error < best.error)
                best = fit;
            // A fit that is still far off after a few rounds will not get there.
            if (!gaining || best.error <= enough
                || (enough > 0 && round >= 12 && best.error > 3 * enough))
                break;
        }
        return best;
    }

private:
    [[nodiscard]] SegmentFit solveLengths() const
    {
        double aa = 0, ab = 0, bb = 0, ar = 0, br = 0;
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            const double t = m_parameters[i];
            const Vec3 a = 3 * t * (1 - t) * (1 - t) * m_leave;
            const Vec3 b = 3 * t * t * (1 - t) * m_back;
            const Vec3 rest = m_samples[i] - t * t * (3 - 2 * t) * m_end;
            aa += a.dot(a), ab += a.dot(b), bb += b.dot(b), ar += a.dot(rest), br += b.dot(rest);
        }
        const double determinant = aa * bb - ab * ab;
        const double out = (ar * bb - br * ab) / determinant;
        const double in = (br * aa - ar * ab) / determinant;
        const auto sound = [&](double reach) {
            return reach > 1e-3 * m_length && reach < 2 * m_length;
        };
        if (!sound(out) || !sound(in))
            return {m_leave * m_length / 3, m_back * m_length / 3};
        return {m_leave * out, m_back * in};
    }

    /// Moves each parameter towards the sample's closest place, and returns the largest distance.
    double reparameterise(const SegmentFit& fit)
    {
        const Vec3 c1 = 3 * fit.out;
        const Vec3 c2 = 3 * (m_end + fit.in - 2 * fit.out);
        const Vec3 c3 = m_end - c1 - c2;
        double error = 0;
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            double& t = m_parameters[i];
            const auto miss = [&] { return Vec3(((c3 * t + c2) * t + c1) * t - m_samples[i]); };
            for (int step = 0; step < 2; ++step) {
                const Vec3 velocity = (3 * c3 * t + 2 * c2) * t + c1;
                if (velocity.squaredNorm() > 0)
                    t = std::clamp(t - miss().dot(velocity) / velocity.squaredNorm(), 0.0, 1.0);
            }
            error = std::max(error, miss().norm());
        }
        return error;
    }

    std::vector<Vec3> m_samples;
    std::vector<double> m_parameters;
    Vec3 m_end;
    Vec3 m_leave;
    Vec3 m_back;
    double m_length = 0;
};

SegmentFit fitWithHeadings(const Curve3D& curve, int first, int count, const Vec3& leave,
                           const Vec3& back, double enough = 0)
{
    const int steps = std::clamp(48 / count, 2, 16);
    const Vec3 start = curve.point(first).position;
    std::vector<Vec3> samples{Vec3::Zero()};
    for (int i = 0; i < count; ++i) {
        for (int step = 1; step <= steps; ++step) {
            const int segment = (first + i) % curve.pointCount();
            samples.emplace_back(curve.sample(segment, double(step) / steps) - start);
        }
    }
    return CubicFitter(std::move(samples), leave, back).fit(enough);
}

class Simplifier {
public:
    Simplifier(const Curve3D& curve, double tolerance, double cornerAngle)
        : m_curve(curve), m_tolerance(tolerance), m_cornerCosine(std::cos(cornerAngle))
    {
    }

    std::vector<KeptPoint> run()
    {
        const int segments = m_curve.segmentCount();
        std::vector<KeptPoint> kept{{0, m_curve.point(0)}};
        for (int first = 0, corner = 0; first < segments;) {
            while (corner < segments
                   && (corner <= first || !(turnsSharply(corner) || isKey(corner))))
                ++corner;
            const auto [count, fit] = longestFit(first, corner - first);
            first += count;
            const std::size_t from = kept.size() - 1;
            if (first < m_curve.pointCount())
                kept.push_back({first, m_curve.point(first)});
            if (count > 1) {
                reshape(kept[from], Side::Out, fit.out);
                reshape(first < m_curve.pointCount() ? kept.back() : kept.front(), Side::In,
                        fit.in);
            }
        }
        return kept;
    }

private:
    [[nodiscard]] bool turnsSharply(int index) const
    {
        return -headingFrom(m_curve, index, Side::In).dot(headingFrom(m_curve, index, Side::Out))
               < m_cornerCosine;
    }

    /// Whether it is linked, or a channel would change without its value.
    [[nodiscard]] bool isKey(int index) const
    {
        return m_curve.point(index).junction > 0
               || std::ranges::any_of(m_curve.channels(), [&](const Channel& channel) {
                      const std::vector<ChannelValue>& values = channel.values;
                      const auto own =
                          std::ranges::lower_bound(values, index, {}, &ChannelValue::point);
                      if (own == values.end() || own->point != index)
                          return false;
                      return own == values.begin() || own + 1 == values.end()
                             || own[-1].value != own->value || own[1].value != own->value;
                  });
    }

    [[nodiscard]] Vec3 heading(int index, Side side) const
    {
        const Vec3 own = headingFrom(m_curve, index, side);
        const Vec3 other = headingFrom(m_curve, index, side == Side::In ? Side::Out : Side::In);
        return turnsSharply(index) ? own : Vec3((own - other).normalized());
    }

    void reshape(KeptPoint& kept, Side side, const Vec3& handle) const
    {
        CurvePoint3D& point = kept.point;
        (side == Side::In ? point.in : point.out) = handle;
        const bool openEnd = neighbourOf(m_curve, kept.index, Side::In) < 0
                             || neighbourOf(m_curve, kept.index, Side::Out) < 0;
        point.mode =
            areInLine(point.in, point.out) || openEnd ? HandleMode::Aligned : HandleMode::Free;
    }

    /// Whether the points between could get their tilt, width and depth from the two ends.
    [[nodiscard]] bool tracksHold(int first, int count) const
    {
        const auto at = [&](int i) { return m_curve.point((first + i) % m_curve.pointCount()); };
        std::vector<double> along{0};
        for (int i = 1; i <= count; ++i)
            along.push_back(along.back() + (at(i).position - at(i - 1).position).norm());
        for (int i = 1; i < count; ++i) {
            const double t = along.back() > 0 ? along[i] / along.back() : 0;
            const double eased = t * t * (3 - 2 * t);
            if (std::abs(std::lerp(at(0).tilt, at(count).tilt, t) - at(i).tilt) > radians(1)
                || std::abs(std::lerp(at(0).width, at(count).width, eased) - at(i).width)
                       > m_tolerance
                || std::abs(std::lerp(at(0).depth, at(count).depth, eased) - at(i).depth)
                       > m_tolerance)
                return false;
        }
        return true;
    }

    /// Doubles the run while it fits and then bisects, so a long curve costs n log n.
    [[nodiscard]] std::pair<int, SegmentFit> longestFit(int first, int most) const
    {
        most = std::min(most, m_curve.pointCount() - 1);
        std::pair<int, SegmentFit> best{1, {}};
        int tooLong = most + 1;
        while (best.first + 1 < tooLong) {
            const int count =
                tooLong > most ? std::min(2 * best.first, most) : (best.first + tooLong) / 2;
            const int last = (first + count) % m_curve.pointCount();
            const SegmentFit fit = fitWithHeadings(m_curve, first, count, heading(first, Side::Out),
                                                   heading(last, Side::In), m_tolerance);
            // A hairpin in one cubic has long handles, and is hard to edit.
            const bool hairpin = fit.out.normalized().dot(fit.in.normalized()) > 0.6;
            if (fit.error <= m_tolerance && !hairpin && tracksHold(first, count))
                best = {count, fit};
            else
                tooLong = count;
        }
        return best;
    }

    const Curve3D& m_curve;
    double m_tolerance;
    double m_cornerCosine;
};

} // namespace

SegmentFit fitSegments(const Curve3D& curve, int first, int count)
{
    return fitWithHeadings(curve, first, count, headingFrom(curve, first, Side::Out),
                           headingFrom(curve, (first + count) % curve.pointCount(), Side::In));
}

std::vector<KeptPoint> simplified(const Curve3D& curve, double tolerance, double cornerAngle)
{
    if (curve.pointCount() == 0)
        return {};
    return Simplifier(curve, tolerance, cornerAngle).run();
}

std::vector<CurvePoint3D> fitStroke(std::span<const Vec3> stroke, double tolerance)
{
    // Even spacing makes the blur below the same everywhere, however fast the hand moved.
    double length = 0;
    for (std::size_t i = 1; i < stroke.size(); ++i)
        length += (stroke[i] - stroke[i - 1]).norm();
    if (!(length > 0))
        return {};
    const int pieces = static_cast<int>(std::clamp(length / tolerance, 1.0, 4000.0));
    std::vector<Vec3> even{stroke.front()};
    double walked = 0;
    for (std::size_t i = 1; i < stroke.size(); ++i) {
        const double piece = (stroke[i] - stroke[i - 1]).norm();
        while (std::ssize(even) < pieces && std::ssize(even) * length / pieces < walked + piece) {
            const double t = (std::ssize(even) * length / pieces - walked) / piece;
            even.emplace_back(stroke[i - 1] + (stroke[i] - stroke[i - 1]) * t);
        }
        walked += piece;
    }
    even.push_back(stroke.back());
    for (int pass = 0; pass < 6; ++pass) {
        const std::vector<Vec3> before = even;
        for (std::size_t i = 1; i + 1 < even.size(); ++i)
            even[i] = (before[i - 1] + 2 * before[i] + before[i + 1]) / 4;
    }

    Curve3D dense;
    for (const Vec3& position : even)
        dense.addPoint({.position = position, .mode = HandleMode::Auto});
    for (int i = 0; i < dense.pointCount(); ++i)
        refreshAutoAround(dense, i);
    std::vector<CurvePoint3D> points;
    for (KeptPoint& kept : simplified(dense, tolerance, radians(90))) {
        kept.point.mode = HandleMode::Aligned;
        points.push_back(kept.point);
    }
    return points;
}

} // namespace camber
