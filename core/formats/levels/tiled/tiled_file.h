#pragma once

#include "core/formats/levels/level_parts.h"
#include "core/formats/levels/path_objects.h"
#include "core/formats/levels/tiled/tiled_map.h"

namespace camber {

/// A map with its templates. Its layers and objects point into it, so it is not copied.
struct TiledFile {
    /// Without tiles it is quicker, and still has all that bears on paths.
    static Result<std::unique_ptr<const TiledFile>> read(const std::string& bytes,
                                                         const std::string& name, bool withTiles);

    /// From an object's points to where Tiled shows them.
    [[nodiscard]] Eigen::Affine2d toScreen(const TiledLayer& layer,
                                           const TiledObject& object) const;

    std::string folder;
    XmlElement root;
    TiledMap map;
    std::vector<const TiledLayer*> layers; ///< All of them, from back to front, groups first.
    /// From the coordinates of objects to those of the screen.
    Eigen::Affine2d projection = Eigen::Affine2d::Identity();
    LevelParts parts;
    bool holdsOnlyPaths = true;
    std::map<std::string, TiledObject> templates; ///< By file.
    std::vector<Error> warnings;
};

[[nodiscard]] bool isTiledXml(std::string_view bytes);
/// A tile set or a template, which must have a root of that name.
Result<XmlElement> readTiledPart(const std::string& file, std::string_view root);

Result<PlainLevel> readTiledPaths(const ImportSource& source);

} // namespace camber
