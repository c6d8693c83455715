#include "viewport/tools/common/soft_selection.h"

#include <algorithm>

namespace camber {

double falloffOn(const CurveTarget& path, const ToolSettings& settings)
{
    return !settings.softSelection ? 0
           : settings.falloff > 0  ? settings.falloff
                                   : path.baked().length() / 4;
}

std::vector<double> distancesFromSelection(const CurveTarget& path)
{
    const int count = path.curve().pointCount();
    const int segments = path.curve().segmentCount();
    std::vector<double> distances(count, HUGE_VAL);
    for (const int index : path.selectedPoints())
        distances[index] = 0;
    const auto carry = [&](int segment, int from, int to) {
        const double length =
            path.baked().pointOffset(segment + 1) - path.baked().pointOffset(segment);
        distances[to % count] = std::min(distances[to % count], distances[from % count] + length);
    };
    // Twice, to get across the seam of a loop.
    for (int lap = 0; lap < 2; ++lap) {
        for (int i = 0; i < segments; ++i)
            carry(i, i, i + 1);
        for (int i = segments; i-- > 0;)
            carry(i, i + 1, i);
    }
    return distances;
}

double softWeight(double distance, double falloff)
{
    const double left = distance < falloff ? 1 - distance / falloff : 0;
    return left * left * (3 - 2 * left);
}

} // namespace camber
