#include "core/scene/path_edits.h"

#include "core/curve/editing/fitting.h"
#include "core/curve/editing/handles.h"
#include "core/scene/carry_markers.h"

#include <algorithm>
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

/// Keeps a point's handles as they are when its neighbours change.
void freeze(Curve3D& curve, int index)
{
    if (CurvePoint3D point = curve.point(index); point.mode != HandleMode::Free) {
        point.mode = HandleMode::Aligned;
        curve.setPoint(index, point);
    }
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
    for (const Marker& marker : markers)
        path.curve.addMarker(marker);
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
    const std::vector<int> kept = pointsOtherThan(path, points);
    const Path before = std::exchange(path, barePart(path, kept));
    for (int i = 0; i < std::ssize(kept); ++i) {
        const auto removed = [&](int index) {
            return std::ranges::binary_search(points, (index + count) % count);
        };
        if (path.curve.point(i).mode == HandleMode::Auto
            && (removed(kept[i] - 1) || removed(kept[i] + 1)))
            setHandleMode(path.curve, i, HandleMode::Auto);
    }
    carryMarkers(before.curve, path.curve, kept);
}

void setClosed(Path& path, bool closed)
{
    path.curve.setClosed(closed);
    // The markers of a closing segment that has gone go to the nearer end.
    const int last = path.curve.segmentCount();
    for (int i = 0; last > 0 && i < std::ssize(path.curve.markers()); ++i) {
        Marker marker = path.curve.markers()[i];
        marker.at = marker.at > last + 0.5 ? 0 : std::min<double>(marker.at, last);
        path.curve.setMarker(i, marker);
    }
    for (const int end : {0, path.curve.pointCount() - 1}) {
        if (path.curve.pointCount() > 0 && path.curve.point(end).mode == HandleMode::Auto)
            setHandleMode(path.curve, end, HandleMode::Auto);
    }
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
    return index;
}

void halveSegments(Path& path, std::span<const int> segments)
{
    const Path whole = path;
    const int count = whole.curve.pointCount();
    const auto chosen = [&](int segment) { return std::ranges::binary_search(segments, segment); };
    const auto halvedBefore = [&](int segment) {
        return static_cast<int>(std::ranges::lower_bound(segments, segment) - segments.begin());
    };
    // The path is built again, and each segment is split once its neighbours are there, while few
    // points come after it. The first and the last two may need each other, so they wait.
    path = barePart(whole, {});
    for (int i = 0; i < count; ++i) {
        appendPoints(path, whole, {&i, 1});
        if (i > 2 && chosen(i - 2))
            splitSegment(path, path.curve.pointCount() - 3, 0.5);
    }
    const int waiting = chosen(0) ? 1 : 0;
    for (int i = std::max(1, count - 2); i < count; ++i) {
        if (chosen(i))
            splitSegment(path, i + halvedBefore(i) - waiting, 0.5);
    }
    if (chosen(0))
        splitSegment(path, 0, 0.5);
    for (Marker marker : whole.curve.markers()) {
        const int segment = static_cast<int>(std::min<double>(marker.at, count));
        marker.at += halvedBefore(segment) + (chosen(segment) ? marker.at - segment : 0);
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
        freeze(path.curve, i);
        freeze(path.curve, next);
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
    freeze(path.curve, point);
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

void joinPaths(Path& path, Path other)
{
    if (path.curve.pointCount() == 0 || other.curve.pointCount() == 0) {
        insertPoints(path, 0, other);
        return;
    }
    const auto end = [](const Path& of, bool last) {
        return of.curve.point(last ? of.curve.pointCount() - 1 : 0).position;
    };
    bool atLast = true;
    bool otherAtLast = false;
    for (const bool own : {true, false}) {
        for (const bool theirs : {false, true}) {
            if ((end(path, own) - end(other, theirs)).norm()
                < (end(path, atLast) - end(other, otherAtLast)).norm())
                atLast = own, otherAtLast = theirs;
        }
    }
    // The first path keeps its direction.
    if (atLast == otherAtLast)
        reversePath(other);
    if (!atLast) {
        Path front = barePart(path, {});
        appendPoints(front, other, indexRange(0, other.curve.pointCount()));
        adoptMarkers(front, other, 0);
        other = std::exchange(path, std::move(front));
    }
    const int seam = path.curve.pointCount() - 1;
    if ((end(path, true) - end(other, false)).norm() < 1e-6) {
        CurvePoint3D shared = path.curve.point(seam);
        shared.out = other.curve.point(0).out;
        const bool inLine = areInLine(shared.in, shared.out);
        shared.mode = inLine ? HandleMode::Aligned : HandleMode::Free;
        path.curve.setPoint(seam, shared);
        for (const Channel& channel : other.curve.channels()) {
            if (!path.curve.pointChannel(seam, channel.name))
                path.curve.setPointChannel(seam, channel.name,
                                           other.curve.pointChannel(0, channel.name));
        }
        appendPoints(path, other, indexRange(1, other.curve.pointCount()));
        adoptMarkers(path, other, seam);
    } else {
        insertPoints(path, seam + 1, other);
    }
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

} // namespace camber
