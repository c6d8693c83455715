#pragma once

#include "core/scene/network/network.h"

#include <functional>

namespace camber {

struct CutOffStep {
    Network::Step step = 0; ///< In its path's direction.
    bool isReached = false; ///< It then cannot be left.
};

/// Where linked paths have a loop that can be driven round, every part must be reached from the
/// largest such, and lead back to it. Without one, as with lanes that fork and merge, every part
/// must lie between two ends. Roads must also all be linked, if any are.
[[nodiscard]] std::vector<CutOffStep> findCutOff(const Network& network,
                                                 const std::function<bool(NodeId)>& hasRoad);

} // namespace camber
