#include "core/scene/edits/tidying.h"

#include "core/base/space.h"
#include "core/curve/editing/handles.h"
#include "core/scene/edits/path_edits.h"

#include <camber/baked_curve.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace camber {

namespace {

Vec3 flattened(const Vec3& way, const Vec3& normal)
{
    return way - normal * normal.dot(way);
}

/// The straight or the arc that goes on from an end of a run, and that is to stay as it is.
struct ExactNeighbour {
    Vec3 away; ///< The unit direction in which it leaves that end.
    bool isStraight = false;
};

/// It is judged as seen along `up`. A segment with an Auto point has no exact form to keep.
std::optional<ExactNeighbour> exactNeighbour(const Curve3D& curve, int end, Side side,
                                             const Vec3& up)
{
    const int next = neighbourOf(curve, end, side);
    const CurvePoint3D& own = curve.point(end);
    const CurvePoint3D& other = curve.point(next);
    if (next < 0 || own.mode == HandleMode::Auto || other.mode == HandleMode::Auto)
        return std::nullopt;
    const Vec3 chord = flattened(other.position - own.position, up).normalized();
    const Vec3 leaving = flattened(handleOf(own, side), up);
    const Vec3 arriving = flattened(side == Side::In ? other.out : other.in, up);
    const double slack = 1e-4 * (other.position - own.position).norm();
    if (flattened(leaving, chord).norm() + flattened(arriving, chord).norm() < slack)
        return ExactNeighbour{(other.position - own.position).normalized(), true};
    // The handles of an arc mirror each other.
    if ((leaving - 2 * chord * chord.dot(leaving) - arriving).norm() < slack)
        return ExactNeighbour{handleOf(own, side).normalized()};
    return std::nullopt;
}

/// Sets the handles of a run's points to `before` and `after` their direction of travel. The outer
/// handle of an end follows by its mode, unless that would bend an exact neighbour.
void setRunHandles(Curve3D& curve, const std::vector<int>& run, std::size_t i, const Vec3& before,
                   const Vec3& after, const Vec3& up)
{
    CurvePoint3D point = curve.point(run[i]);
    const bool inside = (i > 0 && i + 1 < run.size()) || run.front() == run.back();
    const auto beyond =
        inside ? std::nullopt : exactNeighbour(curve, run[i], i == 0 ? Side::In : Side::Out, up);
    const Vec3 inwards = flattened(i == 0 ? after : Vec3(-before), up);
    if (beyond && !areInLine(flattened(beyond->away, up), inwards))
        point.mode = HandleMode::Free;
    else if (inside || point.mode != HandleMode::Free || (beyond && !isCorner(point)))
        point.mode = HandleMode::Aligned;
    curve.setPoint(run[i], point);
    if (i > 0 || inside)
        moveHandle(curve, run[i], Side::In, -before);
    if (i + 1 < run.size() || inside)
        moveHandle(curve, run[i], Side::Out, after);
}

/// A circle about `normal`, which may climb along that.
struct Helix {
    Vec3 centre;
    Vec3 spoke; ///< From the centre to the start.
    Vec3 normal;
    double sweep = radians(360);
    double rise = 0;
};

Helix circleAround(const BakedCurve3D& baked, const Vec3& up)
{
    constexpr int samples = 256;
    const auto at = [&](int i) { return baked.sample(baked.length() * i / samples); };
    Vec3 centre = Vec3::Zero();
    for (int i = 0; i < samples; ++i)
        centre += at(i) / samples;
    Vec3 area = Vec3::Zero();
    double radius = 0;
    for (int i = 0; i < samples; ++i) {
        area += (at(i) - centre).cross(at(i + 1) - centre);
        radius += (at(i) - centre).norm() / samples;
    }
    Vec3 normal = area.normalized();
    if (std::abs(normal.dot(up)) > 0.5 || area.isZero(0))
        normal = normal.dot(up) < 0 ? Vec3(-up) : up;
    const Vec3 outwards = at(0) - centre;
    return {centre, (outwards - normal * normal.dot(outwards)).normalized() * radius, normal};
}

Helix arcThrough(const Vec3& start, const Vec3& middle, const Vec3& end, const Vec3& up)
{
    const Vec3 across = (middle - start).cross(end - middle);
    const double least = 1e-6 * (end - start).squaredNorm();
    Vec3 normal = across.norm() > least ? Vec3(across.normalized()) : up;
    if (std::abs(normal.dot(up)) > 0.5)
        normal = normal.dot(up) < 0 ? Vec3(-up) : up;
    const Vec3 first = flattened(middle - start, normal);
    const Vec3 second = flattened(end - middle, normal);
    const Vec3 chord = first + second;
    // The chords to the middle turn by half of what the arc does.
    const double sweep = across.norm() > least
                             ? 2 * std::atan2(first.cross(second).norm(), first.dot(second))
                             : radians(90);
    const Vec3 toCentre = chord / 2 + normal.cross(chord) / (2 * std::tan(sweep / 2));
    return {start + toCentre, -toCentre, normal, sweep, normal.dot(end - start)};
}

/// From `start` to `end`, leaving along `heading`; or if not `atStart`, arriving along that.
Helix arcAlong(const Vec3& start, const Vec3& end, const Vec3& heading, bool atStart, Vec3 normal)
{
    const Vec3 chord = flattened(end - start, normal);
    const Vec3 way = flattened(heading, normal).normalized();
    const double side = normal.dot(way.cross(chord)) * (atStart ? 1 : -1);
    normal *= side < 0 ? -1 : 1;
    const double sweep = 2 * std::atan2(std::abs(side), way.dot(chord));
    const Vec3 toCentre = chord / 2 + normal.cross(chord) / (2 * std::tan(sweep / 2));
    return {start + toCentre, -toCentre, normal, sweep, normal.dot(end - start)};
}

/// The arc of a run that meets the straights or the arcs at its ends without a kink, or else
/// `free`. Between two straights, it lengthens one of them as far as that takes.
Helix joinedArc(Curve3D& curve, int first, int last, const Helix& free)
{
    const Vec3& normal = free.normal;
    const auto before = exactNeighbour(curve, first, Side::In, normal);
    const auto after = exactNeighbour(curve, last, Side::Out, normal);
    if (!before && !after)
        return free;
    Vec3 start = curve.point(first).position;
    Vec3 end = curve.point(last).position;
    if (before && after && before->isStraight && after->isStraight) {
        // An arc makes equal angles with its chord, so the chord runs square to this.
        const Vec3 across = flattened(before->away, normal).normalized()
                            + flattened(after->away, normal).normalized();
        const double excess = across.dot(end - start);
        const Vec3& away = excess > 0 ? after->away : before->away;
        if (const double slide = std::abs(excess) / across.dot(away); slide < (end - start).norm())
            (excess > 0 ? end : start) -= away * slide;
    }
    Helix arc = arcAlong(start, end, before ? Vec3(-before->away) : after->away, before.has_value(),
                         normal);
    if (!(arc.sweep > radians(1) && arc.sweep < radians(300)))
        return free;
    curve.setPointPosition(first, start);
    curve.setPointPosition(last, end);
    return arc;
}

/// Halves each segment of a run, and returns the run that it then is.
std::vector<int> halvedRun(Path& path, const std::vector<int>& run)
{
    std::vector<SegmentCut> cuts;
    for (std::size_t i = 0; i + 1 < run.size(); ++i)
        cuts.push_back({run[i], 0.5});
    std::ranges::sort(cuts, {}, &SegmentCut::segment);
    splitSegments(path, cuts);
    const auto first = static_cast<int>(
        run.front()
        + (std::ranges::lower_bound(cuts, run.front(), {}, &SegmentCut::segment) - cuts.begin()));
    std::vector<int> halved(2 * run.size() - 1);
    for (int i = 0; i < std::ssize(halved); ++i)
        halved[i] = (first + i) % path.curve.pointCount();
    return halved;
}

} // namespace

std::vector<int> runThrough(const Curve3D& curve, std::span<const int> points)
{
    const int count = curve.pointCount();
    int first = 0;
    int segments = curve.segmentCount();
    if (points.size() > 1 && std::ssize(points) < count) {
        first = points.front();
        segments = points.back() - first;
        for (std::size_t i = 1; curve.closed() && i < points.size(); ++i) {
            if (const int round = count - (points[i] - points[i - 1]); round < segments) {
                first = points[i];
                segments = round;
            }
        }
    }
    std::vector<int> run;
    for (int i = 0; segments > 0 && i <= segments; ++i)
        run.push_back((first + i) % count);
    return run;
}

void straighten(Path& path, std::span<const int> points, const Vec3& up)
{
    Curve3D& curve = path.curve;
    const std::vector<int> run = runThrough(curve, points);
    if (run.empty())
        return;
    const Vec3 start = curve.point(run.front()).position;
    const Vec3 line = curve.point(run.back()).position - start;
    std::vector<double> along{0};
    for (std::size_t i = 1; i < run.size(); ++i)
        along.push_back(along.back()
                        + (curve.point(run[i]).position - curve.point(run[i - 1]).position).norm());
    for (std::size_t i = 0; i < run.size() && !line.isZero(0); ++i) {
        const auto part = [&](std::size_t other) {
            return Vec3(line * std::abs(along[other] - along[i]) / along.back() / 3);
        };
        if (i > 0 && i + 1 < run.size())
            curve.setPointPosition(run[i], start + line * along[i] / along.back());
        if (!isCorner(curve.point(run[i])))
            setRunHandles(curve, run, i, part(std::max<std::size_t>(i, 1) - 1),
                          part(std::min(i + 1, run.size() - 1)), up);
    }
}

MadeArc makeArc(Path& path, std::span<const int> points, const Vec3& up)
{
    std::vector<int> run = runThrough(path.curve, points);
    if (run.empty())
        return {};
    const BakedCurve3D baked(path.curve);
    const double from = baked.pointOffset(run.front());
    const double to =
        baked.pointOffset(run.back()) + (run.back() < run.front() ? baked.length() : 0);
    Helix arc = run.front() == run.back() ? circleAround(baked, up)
                                          : arcThrough(path.curve.point(run.front()).position,
                                                       baked.sample((from + to) / 2),
                                                       path.curve.point(run.back()).position, up);
    if (!arc.centre.allFinite() || !(arc.spoke.norm() > 1e-9))
        return {};
    if (run.front() != run.back())
        arc = joinedArc(path.curve, run.front(), run.back(), arc);
    while (arc.sweep > radians(45.1) * double(run.size() - 1))
        run = halvedRun(path, run);
    const double step = arc.sweep / double(run.size() - 1);
    for (std::size_t i = 0; i < run.size(); ++i) {
        const double angle = step * double(i);
        const Vec3 spoke =
            arc.spoke * std::cos(angle) + arc.normal.cross(arc.spoke) * std::sin(angle);
        const Vec3 climb = arc.normal * arc.rise / arc.sweep;
        const Vec3 handle = (arc.normal.cross(spoke) + climb) * 4 / 3 * std::tan(step / 4);
        if ((i > 0 && i + 1 < run.size()) || run.front() == run.back())
            path.curve.setPointPosition(run[i], arc.centre + spoke + climb * angle);
        setRunHandles(path.curve, run, i, handle, handle, arc.normal);
    }
    return {run, arc.spoke.norm()};
}

void smoothHeights(Path& path, std::span<const int> points, const Vec3& up)
{
    Curve3D& curve = path.curve;
    std::vector<int> run = runThrough(curve, points);
    if (run.empty())
        return;
    // A loop has no ends to hold.
    if (run.front() == run.back())
        run.push_back(run[1]);
    const auto level = [&](const Vec3& way) { return flattened(way, up).norm(); };
    const auto chords = [&](std::size_t i) {
        const Vec3& own = curve.point(run[i]).position;
        return std::pair(Vec3(curve.point(run[i - 1]).position - own),
                         Vec3(curve.point(run[i + 1]).position - own));
    };
    for (int pass = 0; pass < 2; ++pass) {
        std::vector<double> lifts(run.size());
        for (std::size_t i = 1; i + 1 < run.size(); ++i) {
            const auto [back, ahead] = chords(i);
            if (const double length = level(back) + level(ahead); length > 0)
                lifts[i] = std::lerp(up.dot(back), up.dot(ahead), level(back) / length) / 2;
        }
        for (std::size_t i = 1; i + 1 < run.size(); ++i)
            curve.setPointPosition(run[i], curve.point(run[i]).position + up * lifts[i]);
    }
    for (std::size_t i = 1; i + 1 < run.size(); ++i) {
        const auto [back, ahead] = chords(i);
        const double slope = up.dot(ahead - back) / (level(back) + level(ahead));
        CurvePoint3D point = curve.point(run[i]);
        point.in -= up * (up.dot(point.in) + slope * level(point.in));
        point.out -= up * (up.dot(point.out) - slope * level(point.out));
        curve.setPoint(run[i], point);
    }
    for (const int index : run)
        refreshAuto(curve, index);
}

} // namespace camber
