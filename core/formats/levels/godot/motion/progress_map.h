#pragma once

#include "core/formats/levels/godot/motion/godot_bake.h"

#include <camber/baked_curve.h>

#include <span>

namespace camber::godot {

/// Converts a true distance along a path to Godot's `progress`. The two differ because Godot
/// measures a polyline of baked points, which is shorter than the curve.
class ProgressMap {
public:
    /// For Godot 4. `pieces` says into how many each segment is split there.
    ProgressMap(const BakedCurve3D& baked, const GodotBake& bake, std::span<const int> pieces);
    /// For Godot 3, which has `points`.
    ProgressMap(const BakedCurve3D& baked, const std::vector<CurvePoint3D>& points,
                double bakeInterval, bool cubic);

    [[nodiscard]] double progressAt(double offset) const;
    /// The progress at the end.
    [[nodiscard]] double length() const { return m_progresses.back(); }
    /// The true distances of Godot's baked points, and in Godot 3 of a few places between them.
    [[nodiscard]] const std::vector<double>& offsets() const { return m_offsets; }
    /// How far Godot 3 strays from the curve, which it does most at corners.
    [[nodiscard]] double deviation() const { return m_deviation; }

private:
    std::vector<double> m_offsets{0};
    std::vector<double> m_progresses{0};
    double m_deviation = 0;
};

/// At some bake intervals Godot 3 measures a curve a percent wrong. If this is one, returns the
/// nearest at which it does not, and otherwise 0.
[[nodiscard]] double betterIntervalForGodot3(const std::vector<CurvePoint3D>& points, double length,
                                             double bakeInterval);

} // namespace camber::godot
