#pragma once

#include <camber/follower.h>

#include <string>

namespace camber {

enum class ProcessCallback { Idle, Physics };

struct Follower {
    double progress = 0;
    double speed = TravelSettings{}.speed;
    EndMode endMode = TravelSettings{}.endMode;
    ProcessCallback processCallback = ProcessCallback::Idle;
    double hOffset = 0;
    double vOffset = 0;
    bool cubicInterp = FollowerSettings3D{}.cubicInterp;
    RotationMode rotationMode = FollowerSettings3D{}.rotationMode;
    bool tiltEnabled = FollowerSettings3D{}.tiltEnabled;
    bool rotates = FollowerSettings2D{}.rotates;
    double sideOffset = 0;
    double maxAcceleration = 0;
    double maxBraking = 0;
    double maxLateralAcceleration = 0;
    double duration = 0;
    std::string lookAt; ///< A node, as Scene::find() takes it.
    double lookAhead = 0;

    /// Whether its axes turn with its path, instead of keeping the node's own rotation.
    [[nodiscard]] bool facesAlongPath(int dimension) const
    {
        return dimension == 2 ? rotates : rotationMode != RotationMode::None;
    }
    [[nodiscard]] TravelSettings travel() const;
    /// `rest` is the node's own rotation.
    [[nodiscard]] FollowerSettings3D settings3D(const Vec3& rest) const;
    [[nodiscard]] FollowerSettings2D settings2D(const Vec3& rest) const;
    bool operator==(const Follower&) const = default;
};

} // namespace camber
