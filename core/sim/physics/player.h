#pragma once

#include "core/sim/physics/mover.h"
#include "core/sim/stage/input.h"

namespace camber {

/// Moves a character for one step by the keys.
void movePlayer(Solid& player, Mover& mover, Vec3& velocity, const Input& input, double seconds);

/// Moves a character that nothing steers for one step. It falls, and stops where it lands.
void moveUnsteered(Solid& character, Mover& mover, Vec3& velocity);

} // namespace camber
