#pragma once

#include "core/formats/godot/variant_text.h"

#include <camber/baked_curve.h>

namespace camber::godot {

/// What to tell Godot to put a follower at an offset along a path.
class Ruler {
public:
    /// `points` are those that Godot has.
    Ruler(const BakedCurve3D& baked, const std::vector<CurvePoint3D>& points, double bakeInterval,
          bool cubic, Dialect dialect);

    [[nodiscard]] const BakedCurve3D& baked() const { return m_baked; }
    /// As a part of Godot's length, but times Camber's.
    [[nodiscard]] double reading(double offset) const;
    /// How far Godot 3 strays from the curve, which it does most at corners.
    [[nodiscard]] double straying() const { return m_straying; }

private:
    const BakedCurve3D& m_baked;
    std::vector<double> m_offsets;
    std::vector<double> m_readings;
    double m_straying = 0;
};

/// At some bake intervals Godot 3 measures a curve a percent wrong. If this is one, returns the
/// nearest at which it does not, and otherwise 0.
[[nodiscard]] double betterIntervalForGodot3(const std::vector<CurvePoint3D>& points, double length,
                                             double bakeInterval);

} // namespace camber::godot
