#include "viewport/tools/navigation.h"

#include "viewport/tools/common/snapping.h"
#include "viewport/tools/view/axis_gizmo.h"

namespace camber {
namespace {

/// In pairs: towards, then against, the view's right, up and back.
constexpr std::array flyKeys{Qt::Key_D, Qt::Key_A, Qt::Key_E, Qt::Key_Q, Qt::Key_S, Qt::Key_W};

} // namespace

void Navigation::setDimension(int dimension)
{
    reset();
    m_dimension = dimension;
}

bool Navigation::claims(const Vec2& pixel) const
{
    return m_space || (m_dimension == 3 && axis_gizmo::contains(camera(), pixel));
}

Vec3 Navigation::spotUnder(const Vec2& pixel, const Ground& ground) const
{
    const ViewCamera view = camera();
    const Ray ray = view.rayThrough(pixel);
    const Vec3 atTarget =
        hitPlane(ray, navigator().target(), view.forward()).value_or(navigator().target());
    if (m_dimension == 2)
        return {atTarget.x(), atTarget.y(), 0};
    if (const std::optional<GroundHit> hit = ground.raycast(ray))
        return hit->position;
    // The grid counts only where it is near, or a glance at the horizon would fling the view.
    const std::optional<Vec3> grid =
        ground.empty() ? hitPlane(ray, Vec3::Zero(), Vec3::UnitY()) : std::nullopt;
    return grid && view.depthOf(*grid) < 3 * view.depthOf(atTarget) ? *grid : atTarget;
}

void Navigation::press(Qt::MouseButton button, const Pointer& pointer, const Ground& ground)
{
    const bool onGizmo = button == Qt::LeftButton && !m_space && claims(pointer.pixel);
    m_button = button;
    m_last = pointer.pixel;
    m_pivot = onGizmo ? navigator().target() : spotUnder(pointer.pixel, ground);
    m_clickedAxis = onGizmo ? axis_gizmo::axisAt(camera(), pointer.pixel) : std::nullopt;
    if (m_dimension == 2 || m_space || (pointer.shift() && button != Qt::RightButton))
        m_action = Action::Pan;
    else
        m_action = button == Qt::RightButton ? Action::Look : Action::Orbit;
}

void Navigation::move(const Vec2& pixel)
{
    const Vec2 moved = pixel - m_last;
    if (m_clickedAxis && moved.norm() < dragThreshold)
        return;
    m_clickedAxis.reset();
    m_last = pixel;
    const ViewCamera view = camera();
    if (m_action == Action::Pan)
        navigator().pan((view.up() * moved.y() - view.right() * moved.x())
                        * view.unitsPerPixel(m_pivot));
    else if (m_action == Action::Orbit)
        navigator().orbit(m_pivot, -moved.x() * radians(0.35), -moved.y() * radians(0.35));
    else if (m_action == Action::Look)
        navigator().look(-moved.x() * radians(0.2), -moved.y() * radians(0.2));
}

void Navigation::release(Qt::MouseButton button)
{
    if (button != m_button)
        return;
    // A second click on the axis that the view is already along goes round to the other side.
    if (m_clickedAxis) {
        const bool along = camera().forward().dot(*m_clickedAxis) < -1 + 1e-9;
        navigator().lookAlong(along ? Vec3(-*m_clickedAxis) : *m_clickedAxis);
    }
    m_action = Action::None;
    m_clickedAxis.reset();
    m_flyKeys = 0;
}

void Navigation::reset()
{
    m_clickedAxis.reset();
    release(m_button);
    m_space = false;
}

void Navigation::zoom(const Pointer& pointer, double steps, const Ground& ground)
{
    navigator().zoom(spotUnder(pointer.pixel, ground), std::pow(0.85, steps));
}

bool Navigation::key(int key, bool down)
{
    if (key == Qt::Key_Space) {
        m_space = down;
        return true;
    }
    const auto found = std::ranges::find(flyKeys, key);
    if (found == flyKeys.end() || !looking())
        return false;
    const unsigned bit = 1U << (found - flyKeys.begin());
    m_flyKeys = down ? m_flyKeys | bit : m_flyKeys & ~bit;
    return true;
}

void Navigation::fly(double seconds, bool fast)
{
    Vec3 movement = Vec3::Zero();
    for (int i = 0; i < std::ssize(flyKeys); ++i) {
        if (m_flyKeys >> i & 1)
            movement[i / 2] += i % 2 == 0 ? 1 : -1;
    }
    navigator().fly(movement.normalized() * seconds * (fast ? 1.5 : 0.4));
}

} // namespace camber
