#pragma once

// Projects of the LDtk editor (.ldtk), with their separate level files (.ldtkl).
//
// An LdtkProject finds the levels, layers and entities. ldtk_paths reads and rewrites the entities'
// arrays of points, and ldtk_scenery works out the look.
#include "core/base/json.h"
#include "core/formats/levels/level_format.h"

namespace camber {

[[nodiscard]] bool isLdtkJson(JsonValue root);

/// A Path2D for each array of points that an entity has, and a backdrop for each level and layer.
Result<LoadedScene> importLdtk(const ImportSource& source);
Result<std::shared_ptr<const Scenery>> readLdtkScenery(const ImportSource& source,
                                                       const std::stop_token& stop);
/// The files of separate levels are companions, if they have to change.
Result<Exported> updateLdtk(const ExportSource& source, std::string existingBytes);
Result<Exported> copyLdtk(Exported level, const std::string& from, const std::string& to);
/// Always refuses: only LDtk can start a project.
Result<Exported> exportLdtk(const ExportSource& source);

inline constexpr LevelFormat ldtkLevels{importLdtk, readLdtkScenery, updateLdtk, copyLdtk};

} // namespace camber
