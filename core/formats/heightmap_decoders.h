#pragma once

// The decoders behind readHeightmap(). Each is given an open file, at its start.
#include "core/formats/heightmap_reader.h"

#include <optional>

class QFile;

namespace camber {

using HeightmapResult = Result<std::shared_ptr<const HeightField>>;

[[nodiscard]] HeightmapResult decodePngHeightmap(QFile& file, const HeightmapOptions& options);
[[nodiscard]] HeightmapResult decodeTiffHeightmap(QFile& file, const HeightmapOptions& options);
[[nodiscard]] HeightmapResult decodeExrHeightmap(QFile& file, const HeightmapOptions& options);

/// Refuses a heightmap with no cells, or one that is over the limit.
[[nodiscard]] std::optional<Error> checkHeightmapSize(std::int64_t columns, std::int64_t rows);

/// `detail` is the decoding library's own account.
[[nodiscard]] Error damagedHeightmap(std::string_view format, std::string_view detail);
[[nodiscard]] Error notTerrainRgb();

/// In metres. A transparent pixel has no data.
[[nodiscard]] float terrainRgbHeight(int red, int green, int blue, int alpha);

} // namespace camber
