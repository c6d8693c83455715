#pragma once

// Where on another path a point would be linked, or a route's stop put.
#include "core/scene/edits/meetings.h"
#include "viewport/tools/common/snapping.h"

namespace camber {

struct LinkSpot {
    PathPlace place;
    Vec3 world;
};

/// On any path of the network that is shown, within a few pixels or on its road.
[[nodiscard]] std::optional<LinkSpot> networkSpotAt(const Document& document, int dimension,
                                                    const ViewCamera& camera, const Vec2& pixel,
                                                    const SnapGrid& grid);
/// The same for a point of a path, or with an `index` of -1 a new one. It is on another path of the
/// same kind, that the point is not linked with already.
[[nodiscard]] std::optional<LinkSpot> linkSpotAt(const Document& document, const PathPoint& point,
                                                 const ViewCamera& camera, const Vec2& pixel,
                                                 const SnapGrid& grid);

} // namespace camber
