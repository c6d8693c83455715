// limitSlope(), of fit_to_ground.h.
#include "core/curve/editing/handles.h"
#include "core/scene/edits/fit_to_ground.h"

#include <cmath>

namespace camber {
namespace {

struct SegmentSlope {
    double run = 0;      ///< Its length as seen from above.
    double steepest = 0; ///< Rise over run.
};

SegmentSlope slopeOfSegment(const Curve3D& curve, int segment, const Mat3& linear)
{
    constexpr int steps = 64;
    SegmentSlope slope;
    for (int i = 0; i < steps; ++i) {
        const Vec3 step = linear
                          * (curve.sample(segment, double(i + 1) / steps)
                             - curve.sample(segment, double(i) / steps));
        const double run = std::hypot(step.x(), step.z());
        slope.run += run;
        if (run > 0)
            slope.steepest = std::max(slope.steepest, std::abs(step.y()) / run);
    }
    return slope;
}

/// The heights that differ from their neighbours by no more than `rises`, and whose greatest
/// distance from `wanted` is least: half way between the highest such below it and the lowest such
/// above.
std::vector<double> withinRises(const std::vector<double>& wanted, const std::vector<double>& rises)
{
    std::vector<double> below = wanted;
    std::vector<double> above = wanted;
    const std::size_t count = rises.size();
    // Twice each way, to get round a loop.
    for (std::size_t step = 0; step < 4 * count; ++step) {
        const bool back = step >= 2 * count;
        const std::size_t segment = back ? count - 1 - step % count : step % count;
        const std::size_t next = (segment + 1) % wanted.size();
        const auto [from, to] = back ? std::pair(next, segment) : std::pair(segment, next);
        below[to] = std::min(below[to], below[from] + rises[segment]);
        above[to] = std::max(above[to], above[from] - rises[segment]);
    }
    std::ranges::transform(below, above, below.begin(),
                           [](double low, double high) { return (low + high) / 2; });
    return below;
}

/// Gives a point's handles the slope between its neighbours, unless they are Auto.
void slopeHandles(Curve3D& curve, int index, const Mat3& linear, const Vec3& up)
{
    CurvePoint3D point = curve.point(index);
    const auto run = [&](const Vec3& local) {
        return std::hypot((linear * local).x(), (linear * local).z());
    };
    const auto toNeighbour = [&](Side side) {
        const int other = neighbourOf(curve, index, side);
        return Vec3(other < 0 ? Vec3::Zero() : Vec3(curve.point(other).position - point.position));
    };
    const double across = run(toNeighbour(Side::In)) + run(toNeighbour(Side::Out));
    const double slope =
        across > 0 ? linear.row(1).dot(toNeighbour(Side::Out) - toNeighbour(Side::In)) / across : 0;
    point.in += up * (-slope * run(point.in) - linear.row(1).dot(point.in));
    point.out += up * (slope * run(point.out) - linear.row(1).dot(point.out));
    curve.setPoint(index, point);
    refreshAuto(curve, index);
}

} // namespace

void limitSlope(Path& path, const Transform& toWorld)
{
    Curve3D& curve = path.curve;
    const Mat3 linear = toWorld.linear();
    const Vec3 up = linear.inverse().col(1);
    if (!(path.maxSlope > 0 && path.maxSlope < radians(90)) || !up.allFinite())
        return;
    // A margin, for what lies between the places tried.
    const double limit = 0.97 * std::tan(path.maxSlope);
    std::vector<double> wanted(curve.pointCount());
    for (int i = 0; i < curve.pointCount(); ++i)
        wanted[i] = linear.row(1).dot(curve.point(i).position);
    // A curve is steeper in places than the line between its ends, so each round tightens the
    // segments that are still too steep, and their neighbours, which tilt its handles.
    std::vector<double> rises(curve.segmentCount(), HUGE_VAL);
    for (int round = 0; round < 100; ++round) {
        bool fits = true;
        for (int i = 0, count = curve.segmentCount(); i < count; ++i) {
            const SegmentSlope slope = slopeOfSegment(curve, i, linear);
            rises[i] = std::min(rises[i], limit * slope.run);
            if (slope.steepest <= limit)
                continue;
            fits = false;
            for (const int other : {i + count - 1, i, i + 1})
                rises[other % count] *= round == 0 ? 1 : other == i ? 0.93 : 0.98;
        }
        if (fits)
            return;
        const std::vector<double> heights = withinRises(wanted, rises);
        for (int i = 0; i < curve.pointCount(); ++i) {
            const Vec3 position = curve.point(i).position;
            curve.setPointPosition(i, position + up * (heights[i] - linear.row(1).dot(position)));
        }
        for (int i = 0; i < curve.pointCount(); ++i)
            slopeHandles(curve, i, linear, up);
    }
}

} // namespace camber
