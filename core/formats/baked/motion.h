#pragma once

// A scene's simulation, recorded as keys between which a player interpolates linearly.
#include "core/formats/common/exchange.h"
#include "core/scene/values/conventions.h"

namespace camber {

/// Values of a few numbers each. Where a value stays the same, only the ends have a key.
struct Keys {
    std::vector<float> times; ///< Strictly rising.
    std::vector<float> values;

    [[nodiscard]] bool changes() const;
};

/// In the space of a node's parent.
struct LocalPose {
    Vec3 position = Vec3::Zero();
    Eigen::Quaternion<double, Eigen::DontAlign> rotation{1, 0, 0, 0};
    Vec3 scale = Vec3::Ones();
};

/// 2D is in pixels with Y down. It goes on the XY plane, upright, in metres.
[[nodiscard]] Vec3 uprightMetres(const Vec3& pixels);

struct NodeMotion {
    LocalPose start;
    double startFov = 0;
    Keys position;
    Keys rotation; ///< x, y, z, w; each on the same side as the one before.
    Keys scale;
    Keys fov;
};

/// Until the slowest of `nodes` has stopped or come round, and their tracks have ended.
[[nodiscard]] double naturalSeconds(const Scene& scene, const PlacedScene& placed,
                                    std::span<const Node* const> nodes);

/// Runs the scene without its scripts, and records each of `nodes` at every step.
Result<std::vector<NodeMotion>> recordMotion(const ExportSource& source,
                                             std::span<const Node* const> nodes,
                                             std::vector<Message>& losses);

} // namespace camber
