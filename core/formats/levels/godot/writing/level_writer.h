#pragma once

#include "core/formats/common/exchange.h"
#include "core/formats/levels/godot/reading/side_file.h"
#include "core/formats/levels/godot/writing/level_editor.h"
#include "core/formats/levels/godot/writing/losses.h"

namespace camber::godot {

/// One writing of a scene into a level. An export writes into a level that is still blank.
struct Writing {
    /// Its scene is the one that the game is to have: in an update, with nothing hidden in the
    /// editor.
    const ExportSource& source;
    const Scene& edited;
    Level& level;
    bool blank = false;
    LevelEditor editor;
    SideFile side;
    Losses losses;
};

Result<> writeScene(Writing& writing);
Result<> writeCurveFile(Writing& writing);

/// The path that a curve resource is made from.
Result<NodeId> pathForCurveFile(const ExportSource& source);

} // namespace camber::godot
