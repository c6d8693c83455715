#include "core/scene/edits/path_edits.h"

#include "core/curve/editing/fitting.h"
#include "core/curve/editing/handles.h"
#include "core/scene/edits/carry_markers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace camber {
namespace {

std::vector<int> indexRange(int first, int end)
{
    std::vector<int> indices(std::max(0, end - first));
    std::iota(indices.begin(), indices.end(), first);
    return indices;
}

std::vector<int> pointsOtherThan(const Path& path, std::span<const int> points)
{
    std::vector<int> others = indexRange(0, path.curve.pointCount());
    std::erase_if(others, [&](int index) { return std::ranges::binary_search(points, index); });
    return others;
}

void freezeIfAuto(Curve3D& curve, int index)
{
    if (curve.point(index).mode == HandleMode::Auto)
        freezeHandles(curve, index);
}

/// Leaves every marker's `at` as it is, and brings none along.
void appendPoints(Path& path, const Path& source, std::span<const int> points)
{
    if (!source.pointKeys.empty() || !path.pointKeys.empty()) {
        path.pointKeys.resize(path.curve.pointCount());
        for (const int index : points)
            path.pointKeys.push_back(source.pointKeys.empty() ? OtherKeys()
                                                              : source.pointKeys[index]);
    }
    const std::vector<Marker> markers = path.curve.markers();
    path.curve.clearMarkers();
    for (const int index : points) {
        path.curve.addPoint(source.curve.point(index));
        for (const Channel& channel : source.curve.channels()) {
            path.curve.setPointChannel(path.curve.pointCount() - 1, channel.name,
                                       source.curve.pointChannel(index, channel.name));
        }
    }
    setMarkers(path.curve, markers);
}

/// pathOfPoints() with no markers.
Path barePart(const Path& path, std::span<const int> points)
{
    Path part = path;
    part.curve.clearPoints();
    part.pointKeys.clear();
    appendPoints(part, path, points);
    return part;
}

/// Adds the markers of `other`, whose points are now those of `path` from `first`.
void adoptMarkers(Path& path, const Path& other, int first)
{
    for (Marker marker : other.curve.markers()) {
        marker.at = first + std::min<double>(marker.at, std::max(0, other.curve.pointCount() - 1));
        path.curve.addMarker(marker);
    }
}

/// Gives a point each channel's value there, which it needs before it becomes an end.
void pinChannels(Curve3D& curve, int point)
{
    if (curve.channels().empty())
        return;
    const BakedCurve3D baked(curve);
    for (const Channel& channel : curve.channels()) {
        if (!curve.pointChannel(point, channel.name))
            curve.setPointChannel(point, channel.name,
                                  baked.sampleChannel(channel.name, baked.pointOffset(point)));
    }
}

} // namespace

Path pathOfPoints(const Path& path, std::span<const int> points)
{
    Path part = barePart(path, points);
    for (Marker marker : path.curve.markers()) {
        const double at = std::min<double>(marker.at, path.curve.segmentCount());
        const double t = at - std::floor(at);
        const int from = static_cast<int>(at) % std::max(1, path.curve.pointCount());
        if (!std::ranges::binary_search(points, from)
            || (t > 0 && !std::ranges::binary_search(points, from + 1)))
            continue;
        marker.at =
            static_cast<double>(std::ranges::lower_bound(points, from) - points.begin()) + t;
        part.curve.addMarker(marker);
    }
    return part;
}

void insertPoints(Path& path, int index, const Path& other)
{
    Path whole = barePart(path, indexRange(0, index));
    appendPoints(whole, other, indexRange(0, other.curve.pointCount()));
    appendPoints(whole, path, indexRange(index, path.curve.pointCount()));
    refreshAutoAround(whole.curve, index);
    refreshAutoAround(whole.curve, index + other.curve.pointCount() - 1);
    std::vector<int> origins = indexRange(0, path.curve.pointCount());
    origins.insert(origins.begin() + index, other.curve.pointCount(), -1);
    carryMarkers(path.curve, whole.curve, origins);
    adoptMarkers(whole, other, index);
    path = std::move(whole);
}

CurvePoint3D continuingFrom(const CurvePoint3D& end, CurvePoint3D point)
{
    point.width = end.width;
    point.depth = end.depth;
    // So that the new segment does not unwind them.
    point.tilt = std::round(end.tilt / radians(360)) * radians(360);
    return point;
}

void insertPoint(Path& path, int index, const CurvePoint3D& point)
{
    const std::optional<Curve3D> before =
        path.curve.markers().empty() ? std::nullopt : std::optional(path.curve);
    if (!path.curve.insertPoint(index, point))
        return;
    if (!path.pointKeys.empty())
        path.pointKeys.emplace(path.pointKeys.begin() + index);
    refreshAutoAround(path.curve, index);
    // Again, now that the Auto handles have given the new segments their shape.
    if (before) {
        std::vector<int> origins = indexRange(0, before->pointCount());
        origins.insert(origins.begin() + index, -1);
        carryMarkers(*before, path.curve, origins);
    }
}

void removePoints(Path& path, std::span<const int> points)
{
    const int count = path.curve.pointCount();
    // A script may remove one point after another from a long path, which need not be built again.
    if (points.size() == 1 && path.curve.markers().empty() && path.pointKeys.empty()) {
        const int index = points.front();
        const std::array neighbours{neighbourOf(path.curve, index, Side::In),
                                    neighbourOf(path.curve, index, Side::Out)};
        path.curve.removePoint(index);
        for (const int neighbour : neighbours)
            refreshAuto(path.curve, neighbour > index ? neighbour - 1 : neighbour);
        return;
    }
    const std::vector<int> kept = pointsOtherThan(path, points);
    const Path before = std::exchange(path, barePart(path, kept));
    for (int i = 0; i < std::ssize(kept); ++i) {
        const auto removed = [&](int index) {
            return std::ranges::binary_search(points, (index + count) % count);
        };
        if (removed(kept[i] - 1) || removed(kept[i] + 1))
            refreshAuto(path.curve, i);
    }
    carryMarkers(before.curve, path.curve, kept);
}

void setClosed(Path& path, bool closed)
{
    Curve3D& curve = path.curve;
    const int last = curve.pointCount() - 1;
    if (curve.closed() && !closed && last > 0) {
        for (const int end : {0, last}) {
            freezeIfAuto(curve, end);
            pinChannels(curve, end);
        }
        // The markers of the closing segment go to the nearer end.
        for (int i = 0; i < std::ssize(curve.markers()); ++i) {
            Marker marker = curve.markers()[i];
            marker.at = marker.at > last + 0.5 ? 0 : std::min<double>(marker.at, last);
            curve.setMarker(i, marker);
        }
    }
    curve.setClosed(closed);
    refreshAuto(curve, 0);
    refreshAuto(curve, last);
}

void reversePath(Path& path)
{
    path.curve.reverse();
    std::ranges::reverse(path.pointKeys);
}

void makeFirstPoint(Path& path, int point)
{
    std::vector<int> order = indexRange(0, path.curve.pointCount());
    std::ranges::rotate(order, order.begin() + point);
    const Path before = std::exchange(path, barePart(path, order));
    carryMarkers(before.curve, path.curve, order);
}

int splitSegment(Path& path, int segment, double t)
{
    const int index = path.curve.splitSegment(segment, t);
    if (!path.pointKeys.empty())
        path.pointKeys.emplace(path.pointKeys.begin() + index);
    // A channel eases to a halt at each of its values, so only with none here is it unchanged.
    for (const Channel& channel : path.curve.channels())
        path.curve.setPointChannel(index, channel.name, std::nullopt);
    return index;
}

void splitSegments(Path& path, std::span<const SegmentCut> cuts)
{
    const Path whole = path;
    const int count = whole.curve.pointCount();
    const auto cutsBefore = [&](int segment) {
        return static_cast<int>(std::ranges::lower_bound(cuts, segment, {}, &SegmentCut::segment)
                                - cuts.begin());
    };
    const auto cutOf = [&](int segment) {
        const int index = cutsBefore(segment);
        return index < std::ssize(cuts) && cuts[index].segment == segment ? &cuts[index] : nullptr;
    };
    // The path is built again, and each segment is split once its neighbours are there, while few
    // points come after it. The first and the last two may need each other, so they wait.
    path = barePart(whole, {});
    for (int i = 0; i < count; ++i) {
        appendPoints(path, whole, {&i, 1});
        if (const SegmentCut* cut = i > 2 ? cutOf(i - 2) : nullptr)
            splitSegment(path, path.curve.pointCount() - 3, cut->t);
    }
    const SegmentCut* const first = cutOf(0);
    for (int i = std::max(1, count - 2); i < count; ++i) {
        if (const SegmentCut* cut = cutOf(i))
            splitSegment(path, i + cutsBefore(i) - (first ? 1 : 0), cut->t);
    }
    if (first)
        splitSegment(path, 0, first->t);
    for (Marker marker : whole.curve.markers()) {
        const int segment = static_cast<int>(std::min<double>(marker.at, count));
        const double t = marker.at - segment;
        if (const SegmentCut* cut = cutOf(segment); cut && t > 0)
            marker.at = segment + (t < cut->t ? t / cut->t : 1 + (t - cut->t) / (1 - cut->t));
        marker.at += cutsBefore(segment);
        path.curve.addMarker(marker);
    }
}

void dissolvePoints(Path& path, std::span<const int> points)
{
    const Curve3D before = path.curve;
    const std::vector<int> kept = pointsOtherThan(path, points);
    path = barePart(path, kept);
    for (int i = 0; i < path.curve.segmentCount(); ++i) {
        const int next = neighbourOf(path.curve, i, Side::Out);
        const int count = (kept[next] - kept[i] + before.pointCount()) % before.pointCount();
        if (count == 1)
            continue;
        const SegmentFit fit = fitSegments(before, kept[i], count);
        path.curve.setPointOut(i, fit.out);
        path.curve.setPointIn(next, fit.in);
        freezeHandles(path.curve, i);
        freezeHandles(path.curve, next);
    }
    carryMarkers(before, path.curve, kept);
}

void simplifyPath(Path& path, double tolerance)
{
    const std::vector<KeptPoint> kept = simplified(path.curve, tolerance, radians(30));
    std::vector<int> indices;
    indices.reserve(kept.size());
    for (const KeptPoint& point : kept)
        indices.push_back(point.index);
    const Path before = std::exchange(path, barePart(path, indices));
    for (int i = 0; i < std::ssize(kept); ++i)
        path.curve.setPoint(i, kept[i].point);
    carryMarkers(before.curve, path.curve, indices);
}

Path splitPath(Path& path, int point)
{
    freezeHandles(path.curve, point);
    pinChannels(path.curve, point);
    if (path.curve.closed()) {
        makeFirstPoint(path, point);
        path.curve.setClosed(false);
        appendPoints(path, barePart(path, indexRange(0, 1)), indexRange(0, 1));
        return barePart(path, {});
    }
    Path rest = pathOfPoints(path, indexRange(point, path.curve.pointCount()));
    for (auto i = static_cast<int>(rest.curve.markers().size()); i-- > 0;) {
        if (rest.curve.markers()[i].at == 0)
            rest.curve.removeMarker(i);
    }
    path = pathOfPoints(path, indexRange(0, point + 1));
    return rest;
}

bool endsMeet(const Curve3D& front, const Curve3D& back)
{
    return front.pointCount() > 0 && back.pointCount() > 0
           && (front.point(front.pointCount() - 1).position - back.point(0).position).norm() < 1e-6;
}

Path joinedPath(const Path& like, Path front, Path back, bool merge)
{
    const int seam = front.curve.pointCount() - 1;
    if (seam >= 0 && back.curve.pointCount() > 0) {
        freezeIfAuto(front.curve, seam);
        freezeIfAuto(back.curve, 0);
        pinChannels(front.curve, seam);
        pinChannels(back.curve, 0);
    }
    CurvePoint3D last = front.curve.point(seam);
    CurvePoint3D next = back.curve.point(0);
    if (merge) {
        last.out = next.out;
        last.junction = last.junction > 0 ? last.junction : next.junction;
        last.mode = areInLine(last.in, last.out) ? HandleMode::Aligned : HandleMode::Free;
        for (const Channel& channel : back.curve.channels()) {
            if (!front.curve.pointChannel(seam, channel.name))
                front.curve.setPointChannel(seam, channel.name,
                                            back.curve.pointChannel(0, channel.name));
        }
    } else if (endsMeet(front.curve, back.curve)) {
        next.position = last.position;
        last.out = next.in = Vec3::Zero();
        last.mode = next.mode = HandleMode::Free;
    }
    front.curve.setPoint(seam, last);
    back.curve.setPoint(0, next);

    Path joined = barePart(like, {});
    appendPoints(joined, front, indexRange(0, seam + 1));
    appendPoints(joined, back, indexRange(merge ? 1 : 0, back.curve.pointCount()));
    adoptMarkers(joined, front, 0);
    adoptMarkers(joined, back, merge ? seam : seam + 1);
    return joined;
}

void transformPath(Path& path, const Transform& transform)
{
    for (int i = 0; i < path.curve.pointCount(); ++i) {
        CurvePoint3D point = path.curve.point(i);
        point.position = transform * point.position;
        point.in = transform.linear() * point.in;
        point.out = transform.linear() * point.out;
        path.curve.setPoint(i, point);
    }
}

Vec3 facingDirection(double facing, int dimension)
{
    return dimension == 2 ? Vec3(std::cos(facing), std::sin(facing), 0)
                          : Vec3(-std::sin(facing), 0, -std::cos(facing));
}

double facingAlong(const Vec3& direction, int dimension)
{
    return dimension == 2 ? std::atan2(direction.y(), direction.x())
                          : std::atan2(0 - direction.x(), 0 - direction.z());
}

void transformFacings(Curve3D& curve, const Mat3& linear, int dimension)
{
    for (int i = 0; !linear.isIdentity(0) && i < std::ssize(curve.markers()); ++i) {
        if (Marker marker = curve.markers()[i]; marker.facing) {
            marker.facing =
                facingAlong(linear * facingDirection(*marker.facing, dimension), dimension);
            curve.setMarker(i, marker);
        }
    }
}

Vec3 cellCentre(const Vec3& point, double cellSize)
{
    const Vec3 centre = ((point / cellSize).array().floor() + 0.5) * cellSize;
    return {centre.x(), centre.y(), 0};
}

void keepOnCells(Path& path)
{
    for (int i = 0; path.cellSize > 0 && i < path.curve.pointCount(); ++i) {
        CurvePoint3D point = path.curve.point(i);
        point.position = cellCentre(point.position, path.cellSize);
        point.in = point.out = Vec3::Zero();
        point.mode = HandleMode::Free;
        path.curve.setPoint(i, point);
    }
}

} // namespace camber
