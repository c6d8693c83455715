#pragma once

// Changes to a path that mend a problem, and leave the rest of it as it was.
#include "core/analysis/problems.h"

namespace camber {

/// Brings a point's handles into line. Where one is zero, the other turns to continue its segment.
void alignHandles(Curve3D& curve, int point);

/// Makes one point of those from `first` to `last`, keeping the outer handles. `last` may be
/// pointCount(), which is the first point again.
void mergePoints(Path& path, int first, int last);
/// Merges the last point into the first, and closes the path.
void closeLoop(Path& path);

/// Lowers the points that are higher than one before them, and flattens the handles that would
/// make the curve climb. A closed path becomes level, at its lowest point.
void flowDownhill(Path& path, const Transform& toWorld);

/// Raises the segments that a stretch touches until they are `clearance` from the ground under
/// them, adding points where that needs them.
void liftClear(Path& path, const Transform& toWorld, const Ground& ground,
               const ProblemPlace& place, double clearance);

} // namespace camber
