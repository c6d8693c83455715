#pragma once

#include "core/base/space.h"

namespace camber {

/// Centred on the origin of the XY plane, with a quarter circle for each corner. A box, a circle
/// and a capsule are all such rectangles.
struct RoundedRectangle {
    Vec2 halfSize = Vec2::Zero();
    double radius = 0;

    /// Of a polygon around it, with `pieces` straight pieces to a corner.
    [[nodiscard]] int pointCount(int pieces = 12) const
    {
        return radius > 0 ? 4 * (pieces + 1) : 4;
    }
    /// Past the last point, `index` goes round again.
    [[nodiscard]] Vec3 point(int index, int pieces = 12) const
    {
        const int perCorner = pointCount(pieces) / 4;
        const int corner = index / perCorner % 4;
        const double angle =
            radians(90) * (corner + double(index % perCorner) / std::max(pieces, 1));
        const Vec2 core = (halfSize.array() - radius).max(0.0);
        return {(corner % 3 == 0 ? core.x() : -core.x()) + radius * std::cos(angle),
                (corner < 2 ? core.y() : -core.y()) + radius * std::sin(angle), 0};
    }
};

} // namespace camber
