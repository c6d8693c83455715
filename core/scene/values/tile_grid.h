#pragma once

#include "core/base/space.h"
#include <cmath>

namespace camber {

/// The places that snapping uses in a level of tiles or cells. It lies in X and Y in 2D, and in X
/// and Z in 3D.
struct TileGrid {
    int dimension = 2;
    Vec2 origin = Vec2::Zero();
    /// The steps to two neighbouring places, as columns: between corners, two sides of a cell.
    Eigen::Matrix2d steps = Eigen::Matrix2d::Identity();
    double tileWidth = 1;
    bool atCentres = false; ///< The places are the centres of cells, and not their corners.

    /// Keeps the point's third coordinate.
    [[nodiscard]] Vec3 nearest(Vec3 point) const
    {
        const Vec2 flat(point.x(), point[dimension - 1]);
        const Vec2 below = (steps.inverse() * (flat - origin)).array().floor();
        Vec2 best = origin + steps * below;
        for (const Vec2& more : {Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
            if (const Vec2 other = origin + steps * (below + more);
                (other - flat).norm() < (best - flat).norm())
                best = other;
        }
        point.x() = best.x();
        point[dimension - 1] = best.y();
        return point;
    }
};

} // namespace camber
