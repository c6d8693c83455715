#pragma once

#include "core/base/space.h"
#include <string>

namespace camber {

enum class CameraProjection { Perspective, Orthogonal };

struct Camera {
    /// What a 2D camera shows from top to bottom at zoom 1, in pixels.
    static constexpr double height2D = 720;

    double fov = radians(60);
    double nearClip = 0.1;
    double farClip = 10000;
    double aspect = 16.0 / 9;
    double zoom = 1;
    CameraProjection projection = CameraProjection::Perspective;
    double size = 1; ///< What an orthogonal camera shows from top to bottom, in metres.

    /// Another camera, as Scene::find() takes it, whose place and lens this one takes.
    std::string shows;

    // Only while keys blend from that one to the next.
    std::string showsNext;
    double blend = 0;

    bool operator==(const Camera&) const = default;
};

} // namespace camber
