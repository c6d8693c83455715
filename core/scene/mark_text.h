#pragma once

// Markers and channels as a scene file spells them. A waypoint has its channel values among its
// other keys, so that they go wherever the node does.
#include "core/scene/node.h"

namespace camber {

/// One line of a path's "markers".
[[nodiscard]] std::string markerText(const Marker& marker);
/// A point's "channels", or nothing if it has no values.
[[nodiscard]] std::string channelsText(const Curve3D& curve, int point);

/// Gives a point of a waypoint path's curve the values that its waypoint has.
void copyWaypointChannels(const Node& waypoint, int point, Curve3D& curve);
/// std::nullopt takes the value away.
void setWaypointChannel(Node& waypoint, std::string_view name, std::optional<double> value);

} // namespace camber
