#pragma once

#include "core/formats/common/exchange.h"

namespace camber {

/// What a camera sees in one frame, in the export's axes and units.
struct CameraFrame {
    double time = 0;
    Vec3 position = Vec3::Zero();
    Vec3 forward = Vec3::Zero();
    Vec3 up = Vec3::Zero();
    double fov = 0;  ///< Or 0 for a camera with no perspective.
    double size = 0; ///< What such a camera shows from top to bottom, or else 0.
};

/// Until the camera and those that it shows are done moving; or, if they never move, until all else
/// is.
[[nodiscard]] double filmSeconds(const Scene& scene, const PlacedScene& placed, NodeId camera);
/// Of the camera in the options. It runs the scene without its scripts.
Result<std::vector<CameraFrame>> recordCamera(const ExportSource& source,
                                              std::vector<Message>& losses);

} // namespace camber
