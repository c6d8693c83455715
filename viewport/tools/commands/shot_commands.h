#pragma once

// Making and editing camera shots. Each is one undo step.
#include "viewport/tools/commands/create_commands.h"

namespace camber::commands {

/// An open rail with one point, at the eye. Its follower has a duration, eases in and out, and
/// looks at what is in the middle of the view. Returns its camera.
std::optional<NodeId> createCameraShot(Document& document, const Focus& focus, double fov);
/// The follower that carries a 3D camera, if points can be added to its path.
[[nodiscard]] std::optional<NodeId> dollyOf(const Document& document, NodeId camera);
/// Extends that path to the eye, with a marker there. The camera arrives with the view's aim, and
/// with `fov` if there is one.
void addView(Document& document, NodeId camera, const Focus& focus, std::optional<double> fov);

/// Makes the edit show `camera` from `time` on, or from `blend` seconds after that.
void cutTo(Document& document, NodeId camera, double time, double blend);

} // namespace camber::commands
