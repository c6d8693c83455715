#pragma once

// The trip of a follower whose progress or pace is set by an animation's keys.
#include "core/formats/common/drivers.h"

#include <camber/baked_curve.h>

namespace camber {

/// Where a follower is at a time. It goes from one knot to the next at an even pace.
struct TripKnot {
    double time = 0;
    double offset = 0;
    bool key = false;     ///< The pace may change suddenly here.
    bool wrapped = false; ///< It came from the other end, past nothing.
};

/// The tracks of a scene's playing animations that move followers along their paths.
class KeyedFollowers {
public:
    explicit KeyedFollowers(const Scene& scene);

    [[nodiscard]] bool drives(NodeId follower) const { return m_drivers.contains(follower); }
    /// From time 0: one pass of the keys on its progress, or else until it reaches an end. Gives
    /// up soon after `mostKnots`.
    [[nodiscard]] std::vector<TripKnot> trip(const Node& follower, const BakedCurve3D& baked,
                                             std::size_t mostKnots) const;

private:
    Drivers m_drivers;
};

} // namespace camber
