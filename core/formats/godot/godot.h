#pragma once

// Godot's text scenes (.tscn) and curve resources (.tres). See docs/godot.md.
#include "core/formats/exchange.h"

#include <string_view>

namespace camber {

/// Also reads the scenes and curves that the file refers to, and its side file.
Result<LoadedScene> importGodot(const ImportSource& source);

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

} // namespace camber
