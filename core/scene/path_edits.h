#pragma once

// Edits that change which points a path has, or their order. They keep each point's other keys and
// channel values with it, markers in place and Auto handles fresh. Lists of points are sorted, with
// no repeats.
#include "core/scene/node.h"

#include <span>

namespace camber {

void insertPoint(Path& path, int index, const CurvePoint3D& point);
void removePoints(Path& path, std::span<const int> points);
void setClosed(Path& path, bool closed);
void reversePath(Path& path);
/// Turns a closed path so that it starts at `point`.
void makeFirstPoint(Path& path, int point);

/// Inserts a point without changing the shape, and returns its index.
int splitSegment(Path& path, int segment, double t);
/// Splits each of these sorted segments in the middle, in a time in step with the path.
void halveSegments(Path& path, std::span<const int> segments);
/// Removes points, and refits their neighbours' handles to keep the shape as well as they can.
void dissolvePoints(Path& path, std::span<const int> points);
void simplifyPath(Path& path, double tolerance);

/// Cuts at a point, which both parts get. Returns the part after it; a closed path is opened there
/// instead, and the part returned has no points. A marker on the cut stays with the first part.
Path splitPath(Path& path, int point);
/// Appends `other`, which is in the same space, reversing either so that their nearest ends meet.
/// Ends that coincide become one point.
void joinPaths(Path& path, Path other);

/// A path with the same settings and only these points, with the markers on and between them.
[[nodiscard]] Path pathOfPoints(const Path& path, std::span<const int> points);
/// Inserts all of `other`'s points before `index`.
void insertPoints(Path& path, int index, const Path& other);
void transformPath(Path& path, const Transform& transform);

} // namespace camber
