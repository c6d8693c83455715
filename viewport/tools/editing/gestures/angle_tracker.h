#pragma once

#include "viewport/tools/editing/gestures/gesture.h"

namespace camber {

/// Follows a drag round an axis through any number of turns.
class AngleTracker {
public:
    /// The right-handed angle about a unit `axis` through `centre` since the drag began. A ring
    /// seen from the side has no angle under the cursor, so there the drag rolls its near rim
    /// instead.
    double turned(const Drag& drag, const Vec3& centre, const Vec3& axis);

private:
    double m_total = 0;
};

} // namespace camber
