#pragma once

#include <camber/follower.h>

#include <string>

namespace camber {

enum class ProcessCallback { Idle, Physics };

enum class BlendEasing { Linear, In, Out, InOut };

/// What a follower does where its path meets another.
enum class AtJunctions { Stay, ByWeight, InTurn, BySwitch };

/// Where a follower is in its trip, as far as that decides which way it faces.
struct Stance {
    int way = 0;        ///< 1 along the path, -1 against it, or 0 before it has moved.
    int waitingAt = -1; ///< A marker.
    double waitLeft = 0;

    bool operator==(const Stance&) const = default;
};

struct Follower {
    /// Set only in a scene that is running, and never saved.
    struct Live {
        Stance stance;
        bool active = true;   ///< It has set off, and has not been hidden for finishing.
        double pace = 1;      ///< How fast the time of a wave's copy runs.
        double sideShift = 0; ///< That copy's share of `offsetVariation`.

        bool operator==(const Live&) const = default;
    };

    double progress = 0;
    double speed = TravelSettings{}.speed;
    EndMode endMode = TravelSettings{}.endMode;
    AtJunctions atJunctions = AtJunctions::Stay;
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
    bool faceTravel = false;
    double turnRate = 0;
    Live live;

    // Of its aim.
    double blendTime = 0;
    BlendEasing blendEasing = BlendEasing::InOut;
    double aimDamping = 0;
    Vec2 aimOffset = Vec2::Zero(); ///< In halves of the picture, right and up from its middle.

    // Of a wave.
    int count = 1;
    double interval = 1;
    double delay = 0;
    bool hideFinished = false;
    double speedVariation = 0;
    double offsetVariation = 0;
    int seed = 0;

    /// Whether it goes against its path, as it does or else as it will set off.
    [[nodiscard]] bool goesBack(const Stance& stance) const
    {
        return stance.way != 0 ? stance.way < 0 : speed < 0;
    }
    /// Whether it takes time to turn.
    [[nodiscard]] bool turnsSlowly() const { return turnRate > 0 || aimDamping > 0; }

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
