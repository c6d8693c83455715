#pragma once

// Which handles a path shows and where, for both drawing and picking.
#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/handle.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

/// A ring about the tangent at a point, with a knob where up points.
class TiltRing {
public:
    static constexpr double radiusInPixels = 46;
    static constexpr int pieces = 48;

    TiltRing(const CurveTarget& target, int index, const ViewCamera& camera);

    [[nodiscard]] const Vec3& centre() const { return m_centre; }
    [[nodiscard]] double tilt() const { return m_tilt; }
    /// Where on the ring, in the world, up points at a tilt.
    [[nodiscard]] Vec3 at(double tilt) const;
    /// The unit vector about which more tilt is a right-handed turn.
    [[nodiscard]] Vec3 axis() const { return m_frame.col(1).cross(m_frame.col(0)).normalized(); }
    /// The tilt that turns the knob by an angle in the world, which differs under uneven scale.
    [[nodiscard]] double tiltAfter(double turn) const;

private:
    Vec3 m_centre;
    Mat3 m_frame; ///< The untilted right, up and back, in the world.
    double m_radius;
    double m_tilt;
};

/// The knob for a corner's radius, which slides along the line that halves the corner. All is in
/// the world.
struct RadiusKnob {
    /// Of the rounded corner whose arc starts at a point, or of the sharp one there.
    [[nodiscard]] static std::optional<RadiusKnob> at(const CurveTarget& target, int index);

    Vec3 apex;
    Vec3 perRadius; ///< How far the knob moves for each unit of the radius.
    double radius = 0;
};

/// The handles of a path that are showing, beyond its points.
class PointHandles {
public:
    PointHandles(const CurveTarget& target, const ToolSettings& settings, const ViewCamera& camera);

    [[nodiscard]] const std::vector<int>& selected() const { return m_selected; }
    [[nodiscard]] bool isSelected(int index) const
    {
        return std::ranges::binary_search(m_selected, index);
    }
    /// Diamonds and knobs, each of them far enough from its point to be told from it.
    [[nodiscard]] const std::vector<Handle>& knobs() const { return m_knobs; }

    /// Of a point, a knob, or a place on the curve.
    [[nodiscard]] static Vec3 position(const CurveTarget& target, const Handle& handle,
                                       const ViewCamera& camera);
    /// The world vector by which a width or depth knob moves for each unit of its value.
    [[nodiscard]] static Vec3 knobAxis(const CurveTarget& target, const Handle& handle);

private:
    std::vector<int> m_selected;
    std::vector<Handle> m_knobs;
};

} // namespace camber
