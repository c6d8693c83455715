#include "core/meshing/course.h"

#include <cmath>
#include <utility>

namespace camber {

void Course::setRange(const BakedCurve3D& baked, double start, double end)
{
    const double whole = baked.length();
    from = std::clamp(start, 0.0, whole);
    to = end > 0 ? std::min(end, whole) : whole;
    if (to <= from)
        to = baked.closed() ? to + whole : from;
    isLoop = baked.closed() && length() >= whole * (1 - 1e-12);
}

std::vector<std::pair<double, int>> Course::pointsWithin(const Curve3D& curve,
                                                         const BakedCurve3D& baked) const
{
    const double slack = 1e-9 * baked.length();
    std::vector<std::pair<double, int>> points;
    for (int i = 0, count = curve.pointCount(); i < (curve.closed() ? 2 : 1) * count; ++i) {
        const double offset = baked.pointOffset(i % count) + (i < count ? 0 : baked.length());
        if (offset >= to - slack)
            break;
        if (offset > (points.empty() ? from : points.back().first) + slack)
            points.emplace_back(offset, i % count);
    }
    return points;
}

std::vector<Course> Course::without(const BakedCurve3D& baked,
                                    std::span<const std::pair<double, double>> gaps,
                                    bool joinsThem) const
{
    if (gaps.empty())
        return {*this};
    const double whole = baked.length();
    const double slack = 1e-7 * whole;
    std::vector<std::pair<double, double>> all;
    for (const auto& [start, end] : gaps) {
        for (int laps = baked.closed() ? -1 : 0; laps <= (baked.closed() ? 2 : 0); ++laps)
            all.emplace_back(start + laps * whole, end + laps * whole);
    }
    std::ranges::sort(all);
    Course rest = *this;
    if (std::exchange(rest.isLoop, false)) {
        rest.from = baked.wrapOffset((gaps.front().first + gaps.front().second) / 2);
        rest.to = rest.from + whole;
    }
    std::vector<Course> pieces;
    const auto keep = [&](Course piece) {
        const double laps = baked.closed() && piece.from >= whole ? whole : 0;
        piece.from -= laps;
        piece.to -= laps;
        if (piece.length() > slack)
            pieces.push_back(piece);
    };
    for (const auto& [start, end] : all) {
        if (end <= rest.from || start >= rest.to)
            continue;
        Course piece = rest;
        piece.to = start;
        piece.joins[1] = joinsThem;
        keep(piece);
        rest.from = end;
        rest.joins[0] = joinsThem;
    }
    keep(rest);
    return pieces;
}

CourseFrame frameOn(const BakedCurve3D& baked, const Course& course, double offset,
                    Approach approach)
{
    const double nudge = 1e-9 + 1e-13 * baked.length();
    const double beside = approach == Approach::Exactly    ? offset
                          : approach == Approach::Arriving ? offset - nudge
                                                           : offset + nudge;
    const Pose3D pose = baked.sampleWithRotation(beside, Interpolation::Cubic, course.banked);
    CourseFrame frame{beside == offset ? pose.position : baked.sample(offset), -pose.basis.col(2),
                      pose.basis.col(0), pose.basis.col(1), course.shift};
    if (const Vec3 level = frame.tangent.cross(course.up); !course.banked && level.norm() > 1e-6) {
        frame.right = level.normalized();
        frame.up = course.up;
    }
    if (course.shiftByWidth != 0)
        frame.shift.x() += course.shiftByWidth * baked.sampleWidth(beside);
    return frame;
}

} // namespace camber
