#pragma once

#include "tests/benchmarks/yardstick.h"

#include <camber/curve.h>

namespace camber::test {

/// Open, smooth and tilted, with up vectors. With 1,000 points it is 10,177 m long.
inline Curve3D benchCurve(int pointCount = 1000)
{
    std::vector<Vec3> positions;
    positions.reserve(pointCount);
    for (int i = 0; i < pointCount; ++i)
        positions.emplace_back(benchPoint(i).data());
    Curve3D curve;
    curve.setSmoothPoints(positions, false);
    curve.setUpVectorEnabled(true);
    for (int i = 0; i < pointCount; ++i)
        curve.setPointTilt(i, 0.3 * std::sin(0.37 * i));
    return curve;
}

} // namespace camber::test
