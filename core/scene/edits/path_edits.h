#pragma once

// Edits that change which points a path has, or their order. They keep each point's other keys and
// channel values with it, markers in place and Auto handles fresh. Lists of points are sorted, with
// no repeats. They know nothing of followers: path_node_edits.h builds on them.
#include "core/scene/nodes/node.h"

#include <span>

namespace camber {

/// `point` with the width, depth and whole rolls of the end that it is to follow.
[[nodiscard]] CurvePoint3D continuingFrom(const CurvePoint3D& end, CurvePoint3D point);
void insertPoint(Path& path, int index, const CurvePoint3D& point);
void removePoints(Path& path, std::span<const int> points);
/// Opening keeps the shape of the segments that are left. Closing rounds off Auto ends.
void setClosed(Path& path, bool closed);
void reversePath(Path& path);
/// Turns a closed path so that it starts at `point`.
void makeFirstPoint(Path& path, int point);

/// Inserts a point without changing the shape, and returns its index.
int splitSegment(Path& path, int segment, double t);
/// A place inside a segment.
struct SegmentCut {
    int segment = 0;
    double t = 0.5;
};
/// Splits each, in a time in step with the path. They are sorted, one to a segment.
void splitSegments(Path& path, std::span<const SegmentCut> cuts);
/// Removes points, and refits their neighbours' handles to keep the shape as well as they can.
void dissolvePoints(Path& path, std::span<const int> points);
void simplifyPath(Path& path, double tolerance);

/// Cuts at a point, which both parts get. Returns the part after it; a closed path is opened there
/// instead, and the part returned has no points. A marker on the cut stays with the first part.
Path splitPath(Path& path, int point);
/// `front` and then `back`, with the settings of `like`. With `merge`, the ends that meet become
/// one point; without, a segment joins them, which has no length if they coincide.
[[nodiscard]] Path joinedPath(const Path& like, Path front, Path back, bool merge);
/// Whether `front` ends where `back` starts.
[[nodiscard]] bool endsMeet(const Curve3D& front, const Curve3D& back);

/// A path with the same settings and only these points, with the markers on and between them.
[[nodiscard]] Path pathOfPoints(const Path& path, std::span<const int> points);
/// Inserts all of `other`'s points before `index`.
void insertPoints(Path& path, int index, const Path& other);
void transformPath(Path& path, const Transform& transform);
/// Between a marker's `facing` and a direction in its path's space.
[[nodiscard]] Vec3 facingDirection(double facing, int dimension);
[[nodiscard]] double facingAlong(const Vec3& direction, int dimension);
void transformFacings(Curve3D& curve, const Mat3& linear, int dimension);
/// Of the cell that holds a 2D point.
[[nodiscard]] Vec3 cellCentre(const Vec3& point, double cellSize);
/// Makes each point a corner at the centre of its cell, if the path has a cell size.
void keepOnCells(Path& path);

} // namespace camber
