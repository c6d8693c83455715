#pragma once

// Turning one rotation towards another, with the same bits on every platform.
#include "core/base/space.h"

namespace camber {

/// The way from one rotation to another. Where both are fairly level, it goes about `up` and
/// pitches at once, so that the horizon stays level on the way. Half a turn goes to the left.
class Turn {
public:
    /// `up` is the index of an axis.
    Turn(const Mat3& from, const Mat3& to, int up);

    /// In radians.
    [[nodiscard]] double angle() const { return m_angle; }
    /// `part` is 0 at the start and 1 at the end.
    [[nodiscard]] Mat3 at(double part) const;

private:
    Mat3 m_from;
    Mat3 m_to;
    int m_up;
    double m_yaw = 0;
    Vec3 m_axis = Vec3::UnitX(); ///< With `m_rest`, the turn that comes before that.
    double m_rest = 0;
    double m_angle = 0;
};

/// A place that is `part` of the way from one to another as seen from `eye`: in bearing about `up`,
/// in elevation and in distance.
[[nodiscard]] Vec3 blendSights(const Vec3& eye, const Vec3& from, const Vec3& to, double part,
                               int up);

/// Between the places and rotations of two transforms, with no scale.
[[nodiscard]] Transform blendTransforms(const Transform& from, const Transform& to, double part,
                                        int up);

} // namespace camber
