#pragma once

#include "core/base/space.h"

#include <optional>

namespace camber {

/// What a view sees. Pixels are device-independent, from the top left, with Y down.
struct ViewCamera {
    Pose3D pose;              ///< The eye. It looks along -Z of an orthonormal basis.
    Vec2 size = {1280, 720};  ///< Pixels.
    double fov = radians(50); ///< Vertical.
    double orthoHeight = 0;   ///< World units from top to bottom; 0 for perspective.
    /// Clip distances along the view. An orthographic view's `nearClip` may be negative.
    double nearClip = 0.1;
    double farClip = 1e5;

    [[nodiscard]] bool orthographic() const { return orthoHeight > 0; }
    [[nodiscard]] Vec3 right() const { return pose.basis.col(0); }
    [[nodiscard]] Vec3 up() const { return pose.basis.col(1); }
    [[nodiscard]] Vec3 forward() const { return -pose.basis.col(2); }
    /// Of an orthographic view along a world axis: the unit vector along that, towards the eye.
    [[nodiscard]] std::optional<Vec3> viewAxis() const
    {
        const bool along = orthographic() && forward().cwiseAbs().maxCoeff() > 1 - 1e-12;
        return along ? std::optional(Vec3(-forward().array().round())) : std::nullopt;
    }
    [[nodiscard]] double depthOf(const Vec3& world) const
    {
        return forward().dot(world - pose.position);
    }

    /// Where a point is drawn, which may be off screen. Nothing if it is before the near plane.
    [[nodiscard]] std::optional<Vec2> project(const Vec3& world) const;
    [[nodiscard]] Ray rayThrough(const Vec2& pixel) const;
    /// A world point that is drawn at a pixel, for marks that belong to the screen.
    [[nodiscard]] Vec3 overlayPoint(const Vec2& pixel) const;
    /// The world length that one pixel covers at a point.
    [[nodiscard]] double unitsPerPixel(const Vec3& world) const;
};

} // namespace camber
