#pragma once

#include "core/base/space.h"

#include <optional>

namespace camber {

/// A core, grown by `radius`. The core is a box plus an ellipsoid, either of which may be flat, so
/// this holds every kind of Shape under any transform. In 2D nothing has any depth.
struct Convex {
    Vec3 centre = Vec3::Zero();
    Mat3 axes = Mat3::Zero();  ///< Half of each side of the box.
    Mat3 round = Mat3::Zero(); ///< Takes the unit ball to the ellipsoid.
    double radius = 0;
    bool isTriangle = false; ///< If so, `axes` are its corners, from `centre`.

    [[nodiscard]] static Convex triangle(const Vec3& a, const Vec3& b, const Vec3& c);

    /// The point of the core that is furthest along a direction, from `centre`.
    [[nodiscard]] Vec3 support(const Vec3& direction) const;
    [[nodiscard]] Box bounds() const;
    /// `rigid` only turns and moves.
    [[nodiscard]] Convex moved(const Transform& rigid) const;
};

struct Contact {
    double gap = 0;              ///< Negative where they overlap.
    Vec3 normal = Vec3::UnitY(); ///< The way that takes the first away from the second.
    Vec3 point = Vec3::Zero();   ///< On the core of the first.
};

[[nodiscard]] Contact contactBetween(const Convex& a, const Convex& b, int dimension);

struct Impact {
    double fraction = 0; ///< Of the motion, after which the gap is at least the skin.
    double latest = 0;   ///< The fraction at which the gap would be too small.
    Contact contact;
};

/// Where `a` first meets `b` as it moves. Passing at more than half of `skin` is no impact, so
/// whatever rests at `skin` above one surface glides onto the next without meeting its edge.
[[nodiscard]] std::optional<Impact> impactOn(const Convex& a, const Vec3& motion, const Convex& b,
                                             double skin, int dimension);

} // namespace camber
