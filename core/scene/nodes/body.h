#pragma once

#include "core/base/space.h"

#include <cstdint>

namespace camber {

enum class BodyKind { Static, Animatable, Rigid, Character, Area };

/// How much of its floor's velocity a character keeps on leaving it.
enum class PlatformOnLeave { AddVelocity, AddUpwardVelocity, DoNothing };

/// A body or an area. Its Shape children give its form. Lengths are metres, or in 2D pixels.
struct Body {
    static constexpr std::uint32_t allLayers = 0xffffffff;
    static constexpr double gravity3D = 9.81;
    static constexpr double gravity2D = 981;

    BodyKind kind = BodyKind::Static;
    std::uint32_t collisionLayer = 1;
    std::uint32_t collisionMask = allLayers; ///< The layers that an area notices.
    double friction = 0.8;
    double bounce = 0;
    /// In world space. A dynamic body or a character starts with it; a simulation keeps it current
    /// for every body that moves.
    Vec3 velocity = Vec3::Zero();

    bool kinematic = false;
    double mass = 1;

    bool playerControlled = false;
    double walkSpeed = 5;
    double jumpSpeed = 5;
    double gravity = gravity3D;
    double maxFloorAngle = radians(45);
    double stepHeight = 0.35;
    std::uint32_t platformFloorLayers = allLayers;
    PlatformOnLeave platformOnLeave = PlatformOnLeave::AddVelocity;

    bool operator==(const Body&) const = default;
};

} // namespace camber
