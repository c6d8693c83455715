#pragma once

#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/tool_settings.h"

#include <vector>

// With soft selection, the points near the selected ones move with them, by less and less.

namespace camber {

/// How far along the path it reaches; 0 if it is off.
[[nodiscard]] double falloffOn(const CurveTarget& path, const ToolSettings& settings);
/// For each point, how far it is along the path from the nearest that is selected.
[[nodiscard]] std::vector<double> distancesFromSelection(const CurveTarget& path);
/// The part of a move that a point at such a distance makes.
[[nodiscard]] double softWeight(double distance, double falloff);

} // namespace camber
