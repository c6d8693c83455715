#pragma once

#include "viewport/tools/commands/track_commands.h"

namespace camber {

/// One row of the Timeline: an animation's track, or a follower's journey.
struct Lane {
    TrackPlace track;
    NodeId follower = NodeId::Root; ///< Root for a track.

    struct Wait {
        int marker = 0;
        double from = 0;
        double to = 0;
    };

    // These are filled in when it is first drawn.
    /// Of a follower, by its own settings alone: its part of the path at equal times across the
    /// span, or NaN while it is hidden.
    std::vector<float> ratios;
    std::vector<double> lens; ///< The channel "fov" at those times, if its path has that.
    std::vector<double> markerTimes;
    std::vector<Wait> waits;
    /// Of a track: the values at the lane's bottom and top.
    std::optional<Range> values;

    [[nodiscard]] bool isTrack() const { return follower == NodeId::Root; }
};

/// The tracks, and then the followers that move by themselves.
[[nodiscard]] std::vector<Lane> lanesOf(const Scene& scene);
/// A round number of seconds that shows the animations, and a trip of each of the first followers.
[[nodiscard]] double naturalSpan(const Document& document);
[[nodiscard]] QString laneName(const Scene& scene, const Lane& lane);

/// Fills in a follower's lane for the times from 0 to `span`.
void traceJourney(Lane& lane, const Document& document, double span);

} // namespace camber
