#pragma once

#include "core/formats/levels/godot/scenery/meshes.h"
#include "core/formats/levels/godot/scenery/readers.h"

namespace camber::godot {

/// Adds the solid that a tree of CSG nodes makes, from its root.
void addCsg(SceneryJob& job, Meshes& meshes, int root);

} // namespace camber::godot
