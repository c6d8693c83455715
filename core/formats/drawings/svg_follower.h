#pragma once

#include "core/formats/drawings/svg_motion.h"
#include "core/scene/nodes/node.h"

namespace camber {

/// A motion in Camber's terms.
struct SvgFollower {
    Node node;
    /// From the space that moves to the follower's own, for what it carries.
    Transform carried = Transform::Identity();
    /// Keys on its progress, where its own settings cannot give the timing. Their track does not
    /// name its node yet.
    std::optional<Animation> animation;
};

/// `curve` is the motion's route after `placed`. Takes what it costs from `work`, and is of no use
/// once that is spent.
[[nodiscard]] SvgFollower svgFollowerOf(const SvgMotion& motion, const Curve3D& curve,
                                        const Transform& placed, std::int64_t& work);

} // namespace camber
