#pragma once

#include "viewport/tools/commands/create_commands.h"

namespace camber::commands {

enum class BuiltRig { Road, RaceTrack, Coaster, Pipe, Fence, TreeLine };

/// A new 3D path on the ground in the middle of the view, with things built along it at their true
/// size. It is one undo step, and selects the path.
void createBuiltRig(Document& document, BuiltRig rig, const Focus& focus);
/// Puts a car on a 3D path, which brakes for bends and has a camera behind it.
void createCar(Document& document, NodeId path);

} // namespace camber::commands
