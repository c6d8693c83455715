#pragma once

#include "core/scene/tracks.h"

#include <unordered_map>

namespace camber {

/// A track of an Animation that is playing.
struct Driver {
    BoundTrack track;
    double length = 0; ///< The Animation's.
    bool loops = false;

    /// Where the Animation is after playing for `time`.
    [[nodiscard]] double clockAt(double time) const;
};
/// Drivers by the node that they change, in the order in which a simulation applies them.
using Drivers = std::unordered_map<NodeId, std::vector<Driver>>;
[[nodiscard]] Drivers driversOf(const Scene& scene);

} // namespace camber
