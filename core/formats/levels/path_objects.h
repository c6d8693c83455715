#pragma once

// Editing in place for 2D levels whose paths are only lists of points, as Tiled's and LDtk's are.
//
// The level gets each path's points. A path that has more, such as handles or followers, is also
// kept whole in the side file, with a record of what the level had for it then. Whatever differs
// from that record when the level is opened was edited in the level's editor, and wins.
#include "core/formats/levels/level_format.h"

namespace camber {

/// What a level's own files say, without its side file.
struct PlainLevel {
    /// Its paths are under groups that have no transform, and that are scenery.
    LoadedScene loaded;
    /// The paths, by something that names each in the file for good.
    std::map<std::string, NodeId> paths;
    /// The groups that can take a path, by what the format calls them.
    std::map<NodeId, int> layers;
    /// A file could not be read, so a path that is not here may still exist.
    bool incomplete = false;
};

/// What is to change about one path. What is not set stays as it is.
struct PathChange {
    std::string key;            ///< Empty for a new path.
    const Node* node = nullptr; ///< Null if the path is to be removed.
    /// The layer to put it in, or -1 for the format's own choice.
    std::optional<int> layer;
    std::optional<Curve3D> shape; ///< In the world.
    bool name = false;
    bool visible = false;
    bool metadata = false;
};

struct PathObjectFormat {
    Result<PlainLevel> (*read)(const ImportSource& source);
    /// Updates each change's key, which is left empty if the level cannot hold that path.
    Result<Exported> (*patch)(const ImportSource& source, std::span<PathChange> changes);
};

/// These two are LevelFormat::read and LevelFormat::update.
Result<LoadedScene> openPathObjects(const PathObjectFormat& format, const ImportSource& source);
Result<Exported> updatePathObjects(const PathObjectFormat& format, const ExportSource& source,
                                   std::string bytes);

} // namespace camber
