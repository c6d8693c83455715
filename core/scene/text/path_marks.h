#pragma once

// A path's markers and channels in a scene file.
#include "core/scene/text/scene_file.h"

namespace camber {

/// Adds a path node's "markers" to `curve`. One whose `at` is not on the path's `segments` is
/// moved to the nearer end, with a warning.
Result<> readMarkers(const FileNode& node, int segments, Curve3D& curve,
                     std::vector<Error>* warnings = nullptr);

/// Gives a point the values in a "channels" object, which may be null.
Result<> readChannels(JsonValue channels, int point, Curve3D& curve);

} // namespace camber
