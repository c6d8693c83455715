#pragma once

#include "core/formats/common/exchange.h"

namespace camber {

/// A level editor's files, which hold more than Camber reads and so are edited in place.
///
/// A format only turns bytes into a scene, and a scene's changes into bytes. Baseline and the code
/// that saves do the rest for all of them: they watch the file and the sources that `read` names,
/// reload, merge other people's changes, find conflicts and keep recovery copies.
struct LevelFormat {
    /// Also gives LoadedScene::sources and LoadedScene::scenery.
    Importer read;
    /// `existingBytes` with what differs in the scene rewritten, and every other byte as it was.
    /// ExportSource::opened says which of the level's nodes each node is.
    Result<Exported> (*update)(const ExportSource& source, std::string existingBytes);
    /// Makes an update of the level `from` fit to be written as `to`, for Save As.
    Result<Exported> (*copy)(Exported level, const std::string& from, const std::string& to);
    /// Whether a file is an export that the level editor has not saved since.
    bool (*isExport)(std::string_view bytes);
};

} // namespace camber
