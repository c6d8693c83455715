#pragma once

#include "core/formats/levels/godot/motion/single_precision.h"
#include "core/scene/nodes/node.h"

#include <optional>

namespace camber::godot {

/// Predicts the points that Godot 4 bakes for a curve, and the pose that its own followers take
/// between them. Where that is not Camber's pose, a follower needs keys for more than its progress.
class GodotBake {
public:
    struct Sample {
        double at = 0; ///< As Marker::at.
        FloatVector position;
        float distance = 0;  ///< Godot's `progress`.
        FloatVector forward; ///< Zero where the curve has no direction.
        FloatVector up;
        float tilt = 0;
    };

    /// `points` are Godot's, with the first repeated if the curve is closed. The rest is as in
    /// `curve`. There are no samples if there would be too many.
    GodotBake(const std::vector<CurvePoint3D>& points, const Curve3D& curve, int dimension);

    [[nodiscard]] const std::vector<Sample>& samples() const { return m_samples; }
    [[nodiscard]] double length() const
    {
        return m_samples.empty() ? 0 : m_samples.back().distance;
    }

    /// The pose of the Godot node that `follower` is written as. Nothing where Godot has no
    /// direction to face or keep level by, and complains in each frame.
    [[nodiscard]] std::optional<Pose3D> pose(double progress, const Node& follower,
                                             bool tiltsLevelModes) const;

private:
    void addSegment(const CurvePoint3D& from, const CurvePoint3D& to, int index, float interval);
    void carryUpVectors();
    [[nodiscard]] std::optional<Mat3> basisBetween(const Sample& from, const Sample& to,
                                                   double part, RotationMode mode,
                                                   bool tilts) const;

    std::vector<Sample> m_samples;
    bool m_upVectors;
};

} // namespace camber::godot
