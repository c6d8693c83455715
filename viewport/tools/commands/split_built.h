#pragma once

// What Split and Join do to sweeps and repeats. `original` is the scene before the edit.
#include "undo/edit.h"

namespace camber::commands {

/// Gives each part of a path what was built on it. `cut` is where the second part starts.
void splitBuilt(Edit& edit, const Scene& original, NodeId first, NodeId second, double cut,
                double length);

/// Keeps what was built on each of two paths on its own part of `path`, which now has both. Like
/// things that meet become one.
void joinBuilt(Edit& edit, const Document& document, const Scene& original, NodeId path,
               NodeId other);

} // namespace camber::commands
