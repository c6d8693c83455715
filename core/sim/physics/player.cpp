// The parts of Mover that move a character when no script does.
#include "core/sim/physics/mover.h"

#include <tuple>

namespace camber {
namespace {

constexpr double turnRate = radians(120);

/// With no shape, nothing could ever stop its fall.
double gravityOf(const Solid& character)
{
    return character.pieces.empty() ? 0 : character.settings.gravity;
}

/// Of unit length, or zero.
Vec3 headingOf(const Input& input, int dimension, bool topDown)
{
    const auto held = [&](std::string_view letter, std::string_view arrow) {
        return input.pressed(letter) || input.pressed(arrow) ? 1.0 : 0.0;
    };
    const double right = held("d", "right") - held("a", "left");
    const double ahead = held("w", "up") - held("s", "down");
    if (dimension == 2)
        return Vec3(right, topDown ? -ahead : 0, 0).normalized();
    Vec3 forward = Vec3(input.forward.x(), 0, input.forward.z()).normalized();
    if (!(forward.squaredNorm() > 0.5))
        forward = -Vec3::UnitZ();
    return (ahead * forward + right * Vec3(-forward.z(), 0, forward.x())).normalized();
}

} // namespace

void Mover::movePlayer(Vec3& velocity, const Input& input)
{
    const Vec3 heading = headingOf(input, m_self.dimension, isTopDown());
    const Vec3 walk = m_self.settings.walkSpeed * heading;
    // Walking does not turn it: a camera that it carries would turn too, and with that the keys.
    if (m_self.dimension == 3 && input.pressed("q") != input.pressed("e")) {
        m_self.turn((input.pressed("q") ? 1 : -1) * turnRate * m_seconds);
        pushOut();
    }

    // Whatever a script or an edit has added to its velocity is kept as a platform's would be.
    m_footing.kept += velocity - m_footing.lastVelocity;
    m_footing.kept.y() = 0;
    const double rise = m_footing.floor && input.pressed("space")
                            ? std::max(m_self.settings.jumpSpeed, velocity.dot(m_up))
                            : velocity.dot(m_up);
    const Vec3 wanted = isTopDown() ? walk : Vec3(walk + m_footing.kept + rise * m_up);
    velocity = wanted;
    const Vec3 fromFloor = moveAndSlide(velocity, gravityOf(m_self));

    if (m_footing.floor || isTopDown()) {
        m_footing.kept.setZero();
        return;
    }
    // A wall takes from the kept velocity too, but never turns it round.
    Vec3 blocked = velocity - fromFloor - wanted;
    blocked.y() = 0;
    const Vec3 away = blocked.normalized();
    m_footing.kept += fromFloor + std::clamp(-m_footing.kept.dot(away), 0.0, blocked.norm()) * away;
}

void Mover::moveUnsteered(Vec3& velocity)
{
    const double gravity = gravityOf(m_self);
    // It stops as soon as its script stops moving it, unless it is in mid-jump.
    if (m_footing.wasScripted && velocity == m_footing.lastVelocity
        && (m_footing.floor || gravity == 0))
        velocity.setZero();
    std::ignore = moveAndSlide(velocity, gravity);
    if (m_footing.floor)
        velocity.setZero();
}

} // namespace camber
