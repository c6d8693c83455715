#pragma once

#include "core/curve/space.h"

#include <camber/baked_curve.h>

#include <vector>

namespace camber {

/// A cut across a river, in world space.
struct RibbonSection {
    Vec3 centre;
    Vec3 toRight; ///< From the centre to the right edge of the water, banked by the tilt.
    double depth = 0;
};

/// Sections from start to end, through every control point, close enough to look smooth and no
/// more than a few thousand. On a closed river the last is the first again.
void buildRibbon(const Curve3D& curve, const BakedCurve3D& baked, const Transform& toWorld,
                 std::vector<RibbonSection>& sections);

} // namespace camber
