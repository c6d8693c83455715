#pragma once

// The heading of a follower that passes over or under the target that it faces. A level frame would
// turn half way round in an instant there, so near the vertical the heading is averaged along the
// curve. The average depends only on the curve, the offset and the target.
#include "core/curve/bake/moving_frame.h"

namespace camber::detail {

/// A target as a follower sees it from a curve.
struct Sighting {
    Triple target;
    bool carried = false; ///< The pole is the curve's own up, and not world up.
    bool cubic = true;
};

struct Bearing {
    Triple pole;    ///< What "up" is there.
    Triple sight;   ///< From the curve to the target.
    Triple heading; ///< Of unit length, and square to the pole.
    /// 1 if the target is straight above or below, falling to 0 at 27° from that.
    double steepness = 0;
};

/// Where the steepness is 0, the heading is exactly towards the target.
Bearing smoothBearing(const Bake& bake, double offset, const Sighting& sighting);

/// The angle about `pole` from one heading to another.
double turnBetween(const Triple& from, const Triple& to, const Triple& pole);
Triple turnedAbout(const Triple& heading, const Triple& pole, double angle);

} // namespace camber::detail
