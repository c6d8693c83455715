#pragma once

// A path's markers and channels in a scene file.
#include "core/load/scene_file.h"

namespace camber {

/// Adds a path node's "markers" to `curve`. One whose `at` is not on the path's `segments` is
/// moved to the nearer end, with a warning.
Result<> readMarkers(const FileNode& node, int segments, Curve3D& curve,
                     std::vector<Error>* warnings = nullptr);

/// Gives a point the values in a "channels" object, which may be null.
Result<> readChannels(JsonValue channels, int point, Curve3D& curve);

/// The same for a waypoint, which may be any node and mean something else by the key. So whatever
/// would be refused is passed over.
void readWaypointChannels(JsonValue channels, int point, Curve3D& curve);

/// Gives `to`, which has the same points, the markers and channels of `from`.
template <class From, class To>
void copyMarks(const From& from, To& to)
{
    for (const Marker& marker : from.markers())
        to.addMarker(marker);
    for (const Channel& channel : from.channels()) {
        for (const ChannelValue& value : channel.values)
            to.setPointChannel(value.point, channel.name, value.value);
    }
}

/// The most channels that a path in a file may have.
inline constexpr int channelLimit = 1000;

} // namespace camber
