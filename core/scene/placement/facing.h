#pragma once

// What a running follower remembers of which way it faces.
#include "core/scene/nodes/node.h"

#include <camber/aim.h>
#include <camber/speed_plan.h>

#include <cmath>

namespace camber {

/// Turning goes in steps of its own, so that it is the same however fast the scene is stepped.
inline constexpr double turnsPerSecond = 60;

/// What a follower looks at, by where it is on its path. Root is along the path.
struct Look {
    NodeId target = NodeId::Root;
    /// That of a marker ahead, to which it has turned by `part` so far.
    NodeId next = NodeId::Root;
    double part = 0;
};

struct Facing {
    double time = -1; ///< That all this is of. Negative before its first step.
    FollowerState state;
    AimState aim;

    Look look;
    /// What it has been turning away from since `changedAt`: a node, or a place in its path's
    /// space.
    NodeId left = NodeId::Root;
    std::optional<Vec3> leftPlace;
    double changedAt = -HUGE_VAL;

    // Of a follower that turns slowly, in its path's space.
    bool turned = false; ///< These two are set.
    Mat3 basis = Mat3::Identity();
    Mat3 wanted = Mat3::Identity();
};

/// How a follower came to where it is at the end of a step of turning.
struct Arrival {
    double time = 0;
    FollowerState state;
    /// Null if keys or a script moved it, and not its own speed.
    const SpeedPlan* plan = nullptr;
    double cutAt = -1; ///< When keys last changed one of its properties in no time.
};

/// `before` is kept where the state does not tell. Only a `planned` state has a velocity.
[[nodiscard]] Stance stanceOf(const Follower& follower, const FollowerState& state, bool planned,
                              const Stance& before);
/// The way of a follower that keys have moved between two offsets. A long move is a wrap or a cut.
[[nodiscard]] int wayOfKeyedMove(double from, double to, double length, int before);
/// Whether it is to be seen at `time`.
[[nodiscard]] inline bool isActive(const Follower& follower, const FollowerState& state,
                                   double time)
{
    return time >= follower.delay - 1e-9 && !(follower.hideFinished && state.finishedAt != 0);
}

} // namespace camber
