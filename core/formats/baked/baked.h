#pragma once

// What a game reads with no curve code of its own: samples, meshes and heightmaps.
#include "core/formats/common/exchange.h"

namespace camber {

inline constexpr int bakedVersion = 1;

/// Every path's samples, control points and markers, in world space.
Result<Exported> exportBakedJson(const ExportSource& source);
/// The paths again, from their control points.
Result<LoadedScene> importBakedJson(const ImportSource& source);
/// A row for each sample.
Result<Exported> exportBakedCsv(const ExportSource& source);
/// A cell, quoted where needed, and never read as a formula by a spreadsheet.
[[nodiscard]] std::string csvText(const std::string& text);

/// What is built along the paths, in world space. Its materials and textures are companions.
Result<Exported> exportObj(const ExportSource& source);

/// One terrain with its roads graded and its rivers carved, as 16-bit samples.
Result<Exported> exportTerrainPng(const ExportSource& source);
Result<Exported> exportTerrainR16(const ExportSource& source);

} // namespace camber
