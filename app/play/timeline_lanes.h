#pragma once

#include "viewport/tools/commands/track_commands.h"

class QPainter;
class QPalette;
class QRectF;

namespace camber {

/// One row of the Timeline: an animation's track, or a follower's journey.
struct Lane {
    TrackPlace track;
    NodeId follower = NodeId::Root; ///< Root for a track.

    // Of a follower, by its own settings alone. Filled in when it is first drawn.
    std::vector<float> ratios; ///< At equal times across the span.
    std::vector<double> markerTimes;

    [[nodiscard]] bool isTrack() const { return follower == NodeId::Root; }
};

/// The tracks, and then the followers that move by themselves.
[[nodiscard]] std::vector<Lane> lanesOf(const Scene& scene);
/// A round number of seconds that shows the animations, and a trip of each of the first followers.
[[nodiscard]] double naturalSpan(const Document& document);
[[nodiscard]] QString laneName(const Scene& scene, const Lane& lane);

/// `area` stands for the times from 0 to `span`. `selectedKey` is -1 if it has none.
void paintLane(QPainter& painter, const QPalette& palette, const QRectF& area, double span,
               const Document& document, Lane& lane, int selectedKey);

} // namespace camber
