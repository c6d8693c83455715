#pragma once

#include "app/play/timeline_lanes.h"

#include <QRectF>

class QPainter;
class QPalette;

namespace camber {

/// Where a lane is drawn.
struct LaneArea {
    QRectF box; ///< It stands for the times from 0 to `span`.
    double span = 0;
    bool plotsKeys = false; ///< Keys are at the height of their values, and not in a row.

    [[nodiscard]] double xAt(double time) const
    {
        return box.left() + box.width() * std::min(time / span, 2.0);
    }
};

/// `selected` may have keys of other tracks too.
void paintLane(QPainter& painter, const QPalette& palette, const LaneArea& area,
               const Document& document, Lane& lane, std::span<const TrackPlace> selected);

} // namespace camber
