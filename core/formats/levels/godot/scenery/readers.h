#pragma once

#include "core/formats/levels/godot/reading/level.h"
#include "core/formats/levels/godot/scenery/placed_tree.h"
#include "core/formats/levels/godot/scenery/textures.h"

namespace camber::godot {

/// A level whose scenery is being read. A node's piece has the same number as the node.
struct SceneryJob {
    Level& level;
    PlacedTree placed;
    SceneryBuilder& builder;
    Textures textures;
};

/// Everything 2D, in the order in which Godot draws it.
void readCanvas(SceneryJob& job);
/// Everything 3D.
void readSolids(SceneryJob& job);

} // namespace camber::godot
