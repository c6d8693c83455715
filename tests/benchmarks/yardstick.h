#pragma once

// The benchmark curve's points, and a yardstick that carries speed figures from one machine to
// another: one yardstickScan over that curve cut into 50,000 equal pieces, built with -O2.
// Recorded figures depend on both, so neither may change.
#include <array>
#include <cmath>

namespace camber::test {

inline std::array<double, 3> benchPoint(int i)
{
    return {8.65 * i, 6 * std::sin(0.23 * i) + 1.5 * std::sin(1.1 * i),
            25 * std::sin(0.17 * i) + 7 * std::sin(0.9 * i)};
}

/// A plain closest-point scan over `n` segments; `p` holds n + 1 points as x, y, z.
float yardstickScan(const float* p, int n, float x, float y, float z);

} // namespace camber::test
