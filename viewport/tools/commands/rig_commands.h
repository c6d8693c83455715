#pragma once

// Things that work as soon as they are made, at the size of a person, in the dimension of the view.
// Each is one undo step, and selects what it made.
#include "viewport/tools/commands/create_commands.h"

namespace camber::commands {

/// A platform that goes up and down a path.
void createLift(Document& document, const Focus& focus);
/// A guard who walks a closed route on the ground.
void createPatrol(Document& document, const Focus& focus);
/// A guard who waits at each corner, looks straight on, and turns to leave. It takes the selected
/// path if nothing rides that, and otherwise gets a square.
void createGuard(Document& document, const Focus& focus);
/// A wave of followers on a path, at a size that suits that.
void createWave(Document& document, NodeId path);
/// A character for the keys, with a camera behind it; and a floor, if it would fall for ever.
void createPlayer(Document& document, const Focus& focus);

} // namespace camber::commands
