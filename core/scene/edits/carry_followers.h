#pragma once

// Keeping a follower's motion in the world when its path is edited.
#include "core/scene/edits/node_editor.h"

#include <camber/baked_curve.h>

namespace camber {

[[nodiscard]] std::vector<NodeId> followersOf(const Scene& scene, NodeId path);

/// Where an edit has put each distance along a path.
struct OffsetMap {
    double oldLength = 0;
    double newLength = 0;
    /// Takes 0 to `oldLength`. What it gives beyond the new path's ends is clamped, or if `wraps`
    /// goes round.
    std::function<double(double)> newOffset;
    bool wraps = false;
    bool backwards = false;
    /// If the edit changed the shape, only the keys keep their places, and not the motion between.
    bool reshapes = false;
};

/// Moves a follower's start, and its keys of progress and of ratio, to where those places are now.
/// Where the motion between two keys would then be off by more than `keptMotionTolerance` of the
/// length, as across a new seam, linear keys and cuts take over.
void carryProgress(NodeEditor& editor, NodeId follower, const OffsetMap& map);
inline constexpr double keptMotionTolerance = 5e-5;

/// The part of a path over which keys take a follower, or else just its start.
struct FollowerReach {
    double start = 0;
    double lowest = 0;
    double highest = 0;
    bool keyed = false;
};
[[nodiscard]] FollowerReach reachOf(NodeEditor& editor, NodeId follower, double length);

/// Changes the Duration of a follower that has one, so that it is as fast on a path that has become
/// longer or shorter.
void keepPace(NodeEditor& editor, NodeId follower, const Curve3D& before, const Curve3D& after);
/// Makes a follower run the other way along a path of this length.
void reverseTravel(NodeEditor& editor, NodeId follower, double length);

/// Keeps a follower's offsets on their side of a path that has been reversed. With `keepFacing`,
/// it and what it carries also face as they did.
void turnFollower(NodeEditor& editor, NodeId follower, bool keepFacing);
/// Keeps a follower's speeds, offsets and size in the world when `linear` is applied to the points
/// of its path, which was `before` and becomes `stretch` times as long.
void stretchFollower(NodeEditor& editor, NodeId follower, const BakedCurve3D& before,
                     const Mat3& linear, double stretch);

} // namespace camber
