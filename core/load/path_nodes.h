#pragma once

// What Camber::load needs of each node of a scene file: its transform, and its curve or its
// follower's settings.
#include "core/load/scene_file.h"

#include <camber/follower.h>

namespace camber {

struct FollowerFields {
    FollowerSettings3D settings3D;
    FollowerSettings2D settings2D;
    TravelSettings travel;
    double progress = 0;
    std::optional<double> progressRatio;
    bool fixedStep = false;
    std::string lookAt;
};

struct PathNode {
    const FileNode* source = nullptr;
    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero();
    Vec3 scale = Vec3::Ones();
    std::optional<Curve3D> curve; ///< In 2D, every z is 0.
    std::optional<FollowerFields> follower;
    std::vector<PathNode> children;
};

/// Refuses a value that is wrong, and a scene with too many samples. The result points into
/// `nodes`.
Result<std::vector<PathNode>> readPathNodes(const std::vector<FileNode>& nodes);

} // namespace camber
