#pragma once

#include <array>
#include <string_view>

namespace camber {

/// Every Problem::rule, sorted.
inline constexpr auto ruleNames = std::to_array<std::string_view>({"aim-jerk",
                                                                   "branch-kink",
                                                                   "broken-route",
                                                                   "broken-script",
                                                                   "broken-track",
                                                                   "builds-nothing",
                                                                   "camera-clips",
                                                                   "clearance",
                                                                   "degenerate",
                                                                   "duplicate-point",
                                                                   "flip",
                                                                   "hidden-target",
                                                                   "idle-body",
                                                                   "kink",
                                                                   "missing-file",
                                                                   "missing-target",
                                                                   "near-miss",
                                                                   "no-exit",
                                                                   "no-shape",
                                                                   "no-up-vectors",
                                                                   "open-loop",
                                                                   "river-overlap",
                                                                   "river-uphill",
                                                                   "scaled-path",
                                                                   "slope",
                                                                   "stray-follower",
                                                                   "too-large",
                                                                   "turn-radius",
                                                                   "unbuilt-junction",
                                                                   "underground",
                                                                   "unknown-property",
                                                                   "unknown-type",
                                                                   "unreachable",
                                                                   "wide-interval"});

} // namespace camber
