#pragma once

#include "viewport/tools/view/view_camera.h"
#include <span>

namespace camber {

/// The editor's own camera, which looks at a target from a distance. In 2D it only pans and zooms.
class Navigator {
public:
    static constexpr double editorFov = radians(45);

    explicit Navigator(int dimension);

    [[nodiscard]] ViewCamera camera(const Vec2& size) const;
    [[nodiscard]] const Vec3& target() const { return m_target; }

    /// Angles are radians: yaw to the left, pitch upwards.
    void orbit(const Vec3& pivot, double yaw, double pitch);
    /// Turns the eye where it stands.
    void look(double yaw, double pitch) { orbit(m_orthographic ? m_target : eye(), yaw, pitch); }
    void pan(const Vec3& offset) { m_target += offset; }
    /// A factor below 1 moves in. `pivot` stays where it is on screen.
    void zoom(const Vec3& pivot, double factor);
    /// Along the view's right, up and back, in units of the distance to the target.
    void fly(const Vec3& movement);

    /// Fits a box in the view, keeping the direction.
    void frame(const Box& box, const Vec2& size);
    /// Fits these places as closely as a margin for their handles allows, keeping the direction.
    void fill(std::span<const Vec3> places, const Vec2& size);
    void lookAt(const Vec3& eye, const Vec3& target);
    /// Looks at the target from the side that `direction` points to.
    void lookFrom(const Vec3& direction);
    /// The same along a world axis. The view is then orthographic until it is turned.
    void lookAlong(const Vec3& axis);

    /// From top to bottom. With none, the editor's own.
    void setFov(std::optional<double> fov) { m_fov = fov.value_or(editorFov); }

    [[nodiscard]] bool orthographic() const { return m_orthographic; }
    void setOrthographic(bool on)
    {
        m_orthographic = on || m_flat;
        m_untilTurned = false;
    }

private:
    [[nodiscard]] Mat3 basis() const;
    [[nodiscard]] double heightPerDistance() const { return 2 * std::tan(m_fov / 2); }
    [[nodiscard]] Vec3 eye() const { return m_target + basis().col(2) * m_distance; }

    bool m_flat;
    bool m_orthographic;
    bool m_untilTurned = false;
    Vec3 m_target = Vec3::Zero();
    double m_distance;
    double m_fov = editorFov;
    double m_yaw = radians(62);
    double m_pitch = radians(-30);
};

} // namespace camber
