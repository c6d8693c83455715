#pragma once

// Markers and channels as a scene file spells them.
#include "core/base/json.h"
#include "core/scene/nodes/node.h"

namespace camber {

/// Adds a path node's "markers" to `curve`. One whose `at` is not on the path's `segments` is
/// moved to the nearer end, with a warning.
Result<> readMarkers(JsonValue node, int segments, Curve3D& curve, std::vector<Error>& warnings);
/// Gives a point the values in a "channels" object, which may be null.
Result<> readChannels(JsonValue channels, int point, Curve3D& curve);

/// One line of a path's "markers".
[[nodiscard]] std::string markerText(const Marker& marker);
/// A point's "channels", or nothing if it has no values.
[[nodiscard]] std::string channelsText(const Curve3D& curve, int point);

/// Moves the numbers under a node's "channels" out of its other keys. Any node can be a waypoint,
/// and a game may mean something else by the key, so what is not a number stays where it is.
void readNodeChannels(JsonValue source, Node& node);
/// The node's other keys, with its channels put back.
[[nodiscard]] OtherKeys withNodeChannels(const Node& node);

} // namespace camber
