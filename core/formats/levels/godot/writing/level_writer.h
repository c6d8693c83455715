#pragma once

#include "core/formats/common/exchange.h"
#include "core/formats/levels/godot/writing/level_editor.h"
#include "core/formats/levels/godot/writing/losses.h"
#include "core/formats/levels/side_file.h"

namespace camber::godot {

/// The state of writing a scene into a level. For an export, the level starts blank.
struct Writing {
    /// The scene as the game is to have it: in an update, `edited` without editor visibility.
    const ExportSource& source;
    const Scene& edited;
    Level& level;
    bool blank = false;
    LevelEditor editor;
    SideFile side;
    Losses losses;
    std::vector<Exported::Companion> builtScenes;

    /// Whether a node is a follower on a path that has points.
    [[nodiscard]] bool rides(const Node& node) const
    {
        return source.scene.followsPath(node.id)
               && source.cache.curve(node.parent).pointCount() > 0;
    }
    /// Reports what Godot does not get of a node of the scene. `text` has %1 for its path.
    void lose(Text text, const Node& node) { losses.add(text, source.scene.pathOf(node.id)); }
};

Result<> writeScene(Writing& writing);
Result<> writeCurveFile(Writing& writing);

/// The path that a curve resource is made from.
Result<NodeId> pathForCurveFile(const ExportSource& source);

} // namespace camber::godot
