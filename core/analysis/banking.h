#pragma once

// Setting a path's tilts so that what rides it is level, or leans into its bends.
#include "core/scene/nodes/node.h"

#include <optional>

namespace camber {

struct BankRequest {
    /// Whether tilt turns the rotation-minimising frame, as for an Oriented follower, or the level
    /// frame, as for an XYZ one.
    bool oriented = true;
    /// In the world. The load at this speed is to point through the floor; 0 is level.
    double speed = 0;
    /// If set, the speed at each place is that of this follower's plan instead.
    std::optional<TravelSettings> travel;
    double largestAngle = radians(90); ///< From level.
    /// Whether to split segments, which keeps the shape, where their ends' tilts are not enough.
    bool addPoints = false;
};

/// A banked path, and what could not be done. Lengths are in the world.
struct Banking {
    Path path;
    double steepest = 0;    ///< The largest bank that was aimed for.
    double error = 0;       ///< The furthest that the result is from the aim.
    double errorOffset = 0; ///< Where that is, in the path's own units.
    double limited = 0;     ///< The length that needs more than the largest angle.
    double looping = 0;     ///< The length that is too steep to have a level, or upside down.
};

/// An error that is not worth mending or mentioning.
inline constexpr double bankTolerance = radians(1);

/// Sets every tilt, and the tilt interpolation to whichever fits better. Through a loop it keeps
/// the floor on the outside instead of rolling upright. `toWorld` must have an inverse.
[[nodiscard]] Banking bankPath(const Path& path, const Transform& toWorld,
                               const BankRequest& request);

} // namespace camber
