#pragma once

// Maps of the Tiled editor, as XML (.tmx) or JSON (.tmj).
//
// JSON is first spelled as XML's elements (tiled_json), and those become a TiledMap (tiled_xml). A
// TiledFile adds what all readers need: templates, the projection and the names of layers. From it
// come the paths (tiled_reader), the look (tiled_scenery, tile_sets) and the changes to the text of
// a map that is saved in place (tiled_patch). tiled_writer makes a new map.
#include "core/base/json.h"
#include "core/formats/levels/path_objects.h"

namespace camber {

[[nodiscard]] bool isTiledJson(JsonValue root);

/// A Path2D for each polyline and polygon on an object layer, where Tiled shows it, and a backdrop
/// for each layer. Reads the templates that the map names, and its side file.
Result<LoadedScene> importTiled(const ImportSource& source);
Result<std::shared_ptr<const Scenery>> readTiledScenery(const ImportSource& source,
                                                        const std::stop_token& stop);

/// Each path as a polyline or polygon within the tolerance. A 3D path is seen from above.
Result<Exported> exportTmx(const ExportSource& source);
Result<Exported> exportTmj(const ExportSource& source);

Result<Exported> updateTiled(const ExportSource& source, std::string existingBytes);
Result<Exported> copyTiled(Exported level, const std::string& from, const std::string& to);

inline constexpr LevelFormat tiledLevels{importTiled, readTiledScenery, updateTiled, copyTiled};

} // namespace camber
