#pragma once

#include "core/base/space.h"

#include <array>
#include <camber/baked_curve.h>
#include <optional>
#include <span>
#include <vector>

namespace camber {

/// The part of a curve that something is built on, and where beside the curve it runs.
struct Course {
    /// Offsets. Across the seam of a closed curve, `to` is past the length.
    double from = 0;
    double to = 0;
    bool isLoop = false;            ///< It ends where it starts.
    std::array<bool, 2> joins = {}; ///< Its start and its end meet a junction, and so have no cap.
    Vec2 shift = Vec2::Zero();      ///< To the right, and up.
    double shiftByWidth = 0;        ///< So many of the points' widths further to the right.
    Vec3 up = Vec3::UnitY();        ///< The world's, in the curve's space. Unit length.
    bool banked = true;             ///< Otherwise the frame's up is always `up`.

    /// `start` and `end` are as a user gives them: an `end` of 0 is that of the curve, and on a
    /// closed curve one before `start` is reached across the seam.
    void setRange(const BakedCurve3D& baked, double start, double end);
    [[nodiscard]] double length() const { return to - from; }
    /// The offsets of the control points that are strictly within it, with their indices.
    [[nodiscard]] std::vector<std::pair<double, int>> pointsWithin(const Curve3D& curve,
                                                                   const BakedCurve3D& baked) const;
    /// What is left of it without some stretches, each a pair of offsets. These may lie across the
    /// seam of a closed curve.
    [[nodiscard]] std::vector<Course> without(const BakedCurve3D& baked,
                                              std::span<const std::pair<double, double>> gaps,
                                              bool joinsThem) const;
    bool operator==(const Course&) const = default;
};

/// At a corner, the way in differs from the way out.
enum class Approach { Arriving, Exactly, Leaving };

/// The plane across a course at one place.
struct CourseFrame {
    Vec3 centre; ///< On the curve.
    Vec3 tangent;
    Vec3 right;
    Vec3 up;
    Vec2 shift;

    /// Square to the plane. It is the tangent, unless the course is upright on a slope.
    [[nodiscard]] Vec3 ahead() const { return up.cross(right); }
    [[nodiscard]] Vec3 origin() const { return centre + right * shift.x() + up * shift.y(); }
};

[[nodiscard]] CourseFrame frameOn(const BakedCurve3D& baked, const Course& course, double offset,
                                  Approach approach = Approach::Exactly);

} // namespace camber
