#pragma once

#include "core/formats/common/exchange.h"
#include "core/formats/levels/godot/text/project.h"

namespace camber::godot {

/// The text of a Godot 4 scene with what one node builds: a mesh with collision, and for its copies
/// a MultiMesh or instances of a scene. Or with the file that it shows. Empty if there is nothing.
/// `toGodot` is from the node's space to that of its node in Godot, and `folder` is where the text
/// will be.
[[nodiscard]] std::string builtSceneText(const ExportSource& source, const Node& node,
                                         const Transform& toGodot, const Project& project,
                                         const std::string& folder);

/// The folder beside a level that holds those scenes.
[[nodiscard]] std::string builtFolderOf(const std::string& level);

} // namespace camber::godot
