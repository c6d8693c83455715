#include "core/sim/physics/player.h"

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

void movePlayer(Solid& player, Mover& mover, Vec3& velocity, const Input& input, double seconds)
{
    Footing& footing = player.footing;
    const Vec3 up = upIn(player.dimension);
    const Vec3 heading = headingOf(input, player.dimension, mover.isTopDown());
    const Vec3 walk = player.settings.walkSpeed * heading;
    // Walking does not turn it: a camera that it carries would turn too, and with that the keys.
    if (player.dimension == 3 && input.pressed("q") != input.pressed("e")) {
        player.turn((input.pressed("q") ? 1 : -1) * turnRate * seconds);
        mover.pushOut();
    }

    // Whatever a script or an edit has added to its velocity is kept as a platform's would be.
    footing.kept += velocity - footing.lastVelocity;
    footing.kept.y() = 0;
    const double rise = footing.floor && input.pressed("space")
                            ? std::max(player.settings.jumpSpeed, velocity.dot(up))
                            : velocity.dot(up);
    const Vec3 wanted = mover.isTopDown() ? walk : Vec3(walk + footing.kept + rise * up);
    velocity = wanted;
    const Vec3 fromFloor = mover.moveAndSlide(velocity, gravityOf(player));

    if (footing.floor || mover.isTopDown()) {
        footing.kept.setZero();
        return;
    }
    // A wall takes from the kept velocity too, but never turns it round.
    Vec3 blocked = velocity - fromFloor - wanted;
    blocked.y() = 0;
    const Vec3 away = blocked.normalized();
    footing.kept += fromFloor + std::clamp(-footing.kept.dot(away), 0.0, blocked.norm()) * away;
}

void moveUnsteered(Solid& character, Mover& mover, Vec3& velocity)
{
    const Footing& footing = character.footing;
    const double gravity = gravityOf(character);
    // It stops as soon as its script stops moving it, unless it is in mid-jump.
    if (footing.wasScripted && velocity == footing.lastVelocity && (footing.floor || gravity == 0))
        velocity.setZero();
    std::ignore = mover.moveAndSlide(velocity, gravity);
    if (footing.floor)
        velocity.setZero();
}

} // namespace camber
