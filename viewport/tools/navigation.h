#pragma once

#include "core/ground/ground.h"
#include "viewport/tools/view/navigator.h"
#include "viewport/tools/view/pointer.h"

namespace camber {

/// Turns the mouse and the flying keys into movements of the editor's camera.
/// The 2D and the 3D view each keep their own place.
class Navigation {
public:
    [[nodiscard]] int dimension() const { return m_dimension; }
    void setDimension(int dimension);
    [[nodiscard]] const Vec2& size() const { return m_size; }
    void resize(const Vec2& size) { m_size = size.cwiseMax(1); }

    [[nodiscard]] Navigator& navigator() { return m_dimension == 2 ? m_flat : m_solid; }
    [[nodiscard]] const Navigator& navigator() const { return m_dimension == 2 ? m_flat : m_solid; }
    [[nodiscard]] ViewCamera camera() const { return navigator().camera(m_size); }

    /// Whether a press of the left button is navigation's before the tool sees it.
    [[nodiscard]] bool claims(const Vec2& pixel) const;
    void press(Qt::MouseButton button, const Pointer& pointer, const Ground& ground);
    void move(const Vec2& pixel);
    void release(Qt::MouseButton button);
    /// Ends any drag and forgets the keys, as when the window loses focus.
    void reset();
    /// Positive steps move in.
    void zoom(const Pointer& pointer, double steps, const Ground& ground);
    /// Returns whether it used the key.
    bool key(int key, bool down);

    [[nodiscard]] bool dragging() const { return m_action != Action::None; }
    [[nodiscard]] bool looking() const { return m_action == Action::Look; }
    /// Whether a key is moving the camera, so that fly() must be called regularly.
    [[nodiscard]] bool flying() const { return looking() && m_flyKeys != 0; }
    void fly(double seconds, bool fast);

    /// The ground or grid under a pixel; failing that, the place there at the target's depth.
    [[nodiscard]] Vec3 spotUnder(const Vec2& pixel, const Ground& ground) const;

private:
    enum class Action { None, Orbit, Pan, Look };

    Navigator m_solid{3};
    Navigator m_flat{2};
    int m_dimension = 3;
    Vec2 m_size = {1280, 720};

    Action m_action = Action::None;
    Qt::MouseButton m_button = Qt::NoButton;
    Vec3 m_pivot = Vec3::Zero();
    Vec2 m_last = Vec2::Zero();
    std::optional<Vec3> m_clickedAxis; ///< Until the press on the axis gizmo becomes a drag.
    bool m_space = false;
    unsigned m_flyKeys = 0;
};

} // namespace camber
