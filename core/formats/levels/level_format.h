#pragma once

#include "core/formats/common/exchange.h"
#include <stop_token>

namespace camber {

/// A level editor's files, which hold more than Camber reads and so are edited in place.
///
/// A format only turns bytes into a scene, and a scene's changes into bytes. Baseline and the code
/// that saves do the rest for all of them: they watch the file and the sources that `read` names,
/// reload, merge other people's changes, find conflicts and keep recovery copies.
struct LevelFormat {
    /// Also gives LoadedScene::sources and LoadedScene::scenery.
    Importer read;
    /// What the level looks like. It may be slow, and stops early if asked.
    Result<std::shared_ptr<const Scenery>> (*readScenery)(const ImportSource& source,
                                                          const std::stop_token& stop);
    /// `existingBytes` with what differs in the scene rewritten, and every other byte as it was.
    /// ExportSource::opened says which of the level's nodes each node is.
    Result<Exported> (*update)(const ExportSource& source, std::string existingBytes);
    /// Makes an update of the level `from` fit to be written as `to`, for Save As.
    Result<Exported> (*copy)(Exported level, const std::string& from, const std::string& to);
    /// Whether a file is an export that the level editor has not saved since.
    bool (*isExport)(std::string_view bytes) = [](std::string_view) { return false; };
};

/// A locked backdrop that shows a part of a level.
[[nodiscard]] inline Node levelBackdrop(int dimension, const std::string& file,
                                        const std::string& part)
{
    return {.type = dimension == 2 ? NodeType::Backdrop2D : NodeType::Backdrop3D,
            .locked = true,
            .data = Backdrop{.file = file, .part = part}};
}

/// The one line about what a level has that Camber does not draw, from a count for each type.
[[nodiscard]] Message notShownMessage(const std::map<std::string, int>& skipped);

[[nodiscard]] inline Error cannotLeaveFolder()
{
    return {CAMBER_TR("Formats", "The level names other files from its own folder, so a copy must "
                                 "be saved in that folder too.")};
}

} // namespace camber
