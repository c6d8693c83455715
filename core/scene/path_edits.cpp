#include "core/scene/path_edits.h"

#include "core/curve/editing/fitting.h"
#include "core/curve/editing/handles.h"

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

void appendPoints(Path& path, const Path& source, std::span<const int> points)
{
    if (!source.pointKeys.empty() || !path.pointKeys.empty()) {
        path.pointKeys.resize(path.curve.pointCount());
        for (const int index : points)
            path.pointKeys.push_back(source.pointKeys.empty() ? OtherKeys()
                                                              : source.pointKeys[index]);
    }
    for (const int index : points)
        path.curve.addPoint(source.curve.point(index));
}

} // namespace

Path pathOfPoints(const Path& path, std::span<const int> points)
{
    Path part = path;
    part.curve.clearPoints();
    part.pointKeys.clear();
    appendPoints(part, path, points);
    return part;
}

void insertPoints(Path& path, int index, const Path& other)
{
    Path whole = pathOfPoints(path, indexRange(0, index));
    appendPoints(whole, other, indexRange(0, other.curve.pointCount()));
    appendPoints(whole, path, indexRange(index, path.curve.pointCount()));
    path = std::move(whole);
    refreshAutoAround(path.curve, index);
    refreshAutoAround(path.curve, index + other.curve.pointCount() - 1);
}

void insertPoint(Path& path, int index, const CurvePoint3D& point)
{
    path.curve.insertPoint(index, point);
    if (!path.pointKeys.empty())
        path.pointKeys.emplace(path.pointKeys.begin() + index);
    refreshAutoAround(path.curve, index);
}

void removePoints(Path& path, std::span<const int> points)
{
    const int count = path.curve.pointCount();
    const std::vector<int> kept = pointsOtherThan(path, points);
    path = pathOfPoints(path, kept);
    for (int i = 0; i < std::ssize(kept); ++i) {
        const auto removed = [&](int index) {
            return std::ranges::binary_search(points, (index + count) % count);
        };
        if (path.curve.point(i).mode == HandleMode::Auto
            && (removed(kept[i] - 1) || removed(kept[i] + 1)))
            setHandleMode(path.curve, i, HandleMode::Auto);
    }
}

void setClosed(Path& path, bool closed)
{
    path.curve.setClosed(closed);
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
    path = pathOfPoints(path, order);
}

int splitSegment(Path& path, int segment, double t)
{
    const int index = path.curve.splitSegment(segment, t);
    if (!path.pointKeys.empty())
        path.pointKeys.emplace(path.pointKeys.begin() + index);
    return index;
}

void dissolvePoints(Path& path, std::span<const int> points)
{
    const Curve3D before = path.curve;
    const std::vector<int> kept = pointsOtherThan(path, points);
    path = pathOfPoints(path, kept);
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
}

void simplifyPath(Path& path, double tolerance)
{
    const std::vector<KeptPoint> kept = simplified(path.curve, tolerance, radians(30));
    std::vector<int> indices;
    indices.reserve(kept.size());
    for (const KeptPoint& point : kept)
        indices.push_back(point.index);
    path = pathOfPoints(path, indices);
    for (int i = 0; i < std::ssize(kept); ++i)
        path.curve.setPoint(i, kept[i].point);
}

Path splitPath(Path& path, int point)
{
    freeze(path.curve, point);
    if (path.curve.closed()) {
        makeFirstPoint(path, point);
        path.curve.setClosed(false);
        appendPoints(path, pathOfPoints(path, indexRange(0, 1)), indexRange(0, 1));
        return pathOfPoints(path, {});
    }
    Path rest = pathOfPoints(path, indexRange(point, path.curve.pointCount()));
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
        Path front = pathOfPoints(path, {});
        appendPoints(front, other, indexRange(0, other.curve.pointCount()));
        other = std::exchange(path, std::move(front));
    }
    const int seam = path.curve.pointCount() - 1;
    if ((end(path, true) - end(other, false)).norm() < 1e-6) {
        CurvePoint3D shared = path.curve.point(seam);
        shared.out = other.curve.point(0).out;
        const bool inLine = shared.in.normalized().dot(shared.out.normalized()) < -1 + 1e-9;
        shared.mode = inLine ? HandleMode::Aligned : HandleMode::Free;
        path.curve.setPoint(seam, shared);
        appendPoints(path, other, indexRange(1, other.curve.pointCount()));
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
