#pragma once

// Godot's text scenes (.tscn) and curve resources (.tres). docs/godot.md says what users get.
//
// Each folder builds on those before it:
//   text/     parses a file into sections that are views of its text, finds the project's other
//             files, and patches the text so that all else keeps its bytes. A binary file
//             is first spelled as text.
//   mapping/  expands instances into one tree of nodes, and converts a node's transform, curve and
//             settings in both directions. What Godot has no property for goes in metadata.
//   reading/  decides which nodes Camber shows, and makes a Level: a Scene, with a Link from each
//             of its nodes to Godot's. The side file adds what is only for editing.
//   scenery/  works out what the Level's tiles, sprites, meshes and CSG look like.
//   motion/   predicts where Godot would put a follower, and records keys wherever that differs.
//   writing/  reads the Level again, pairs its nodes with the scene's, and patches what differs. An
//             export is the same, starting from a blank level.
#include "core/formats/levels/level_format.h"

#include <string_view>

namespace camber {

/// Also reads the scenes and curves that the file refers to, and its side file.
Result<LoadedScene> importGodot(const ImportSource& source);

Result<std::shared_ptr<const Scenery>> readGodotScenery(const ImportSource& source,
                                                        const std::stop_token& stop);

/// A file name that ends in ".tres" gives one curve resource.
Result<Exported> exportGodot4(const ExportSource& source);
Result<Exported> exportGodot3(const ExportSource& source);

/// `existingBytes` with what differs in the scene rewritten, and every other byte as it was. The
/// side file is a companion, if it has to change.
Result<Exported> updateGodot(const ExportSource& source, std::string existingBytes);

/// An updated level that is to be written as `to` instead of `from`, with its side file.
Result<Exported> copyGodot(Exported level, const std::string& from, const std::string& to);
/// Whether a file came from one of the exporters, and Godot has not saved it since.
[[nodiscard]] bool writtenByCamber(std::string_view bytes);

inline constexpr LevelFormat godotLevels{importGodot, readGodotScenery, updateGodot, copyGodot,
                                         writtenByCamber};

} // namespace camber
