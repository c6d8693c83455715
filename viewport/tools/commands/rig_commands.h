#pragma once

// Things that work as soon as they are made, at the size of a person, in the dimension of the view.
// Each is one undo step, and selects what it made.
#include "viewport/tools/commands/create_commands.h"

namespace camber::commands {

/// A platform that goes up and down a path.
void createLift(Document& document, const Focus& focus);
/// A guard who walks a closed route on the ground.
void createPatrol(Document& document, const Focus& focus);
/// A character for the keys, with a camera behind it; and a floor, if it would fall for ever.
void createPlayer(Document& document, const Focus& focus);

} // namespace camber::commands
