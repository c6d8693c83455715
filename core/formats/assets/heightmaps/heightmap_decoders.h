#pragma once

// The decoders behind readHeightmap(). Each is given an open file, at its start.
#include "core/formats/assets/heightmaps/heightmap_reader.h"

#include <variant>

class QFile;

namespace camber {

/// A file's samples in its own order, row by row. With an encoding other than Gray, each is a float
/// from packedColour().
struct SampleGrid {
    std::int64_t columns = 0;
    std::int64_t rows = 0;
    std::variant<std::vector<std::uint16_t>, std::vector<float>> values;
    double fullScale = 1; ///< As in HeightField.
};

/// With the decoder that the file's first bytes, or else its name, call for.
Result<SampleGrid> decodeHeightmap(QFile& file, const HeightmapLayout& layout);
Result<SampleGrid> decodePngHeightmap(QFile& file, const HeightmapLayout& layout);
Result<SampleGrid> decodeTiffHeightmap(QFile& file, const HeightmapLayout& layout);
Result<SampleGrid> decodeExrHeightmap(QFile& file, const HeightmapLayout& layout);

/// The size of a RAW file's samples; 0 for any other file.
[[nodiscard]] int rawSampleBytes(QFile& file);
/// The side of a square of this many samples, or 0.
[[nodiscard]] std::int64_t squareSide(std::int64_t samples);

/// Refuses a heightmap with no cells, or one that is over the limit.
Result<> checkHeightmapSize(std::int64_t columns, std::int64_t rows);

/// `detail` is the decoding library's own account.
[[nodiscard]] Error damagedHeightmap(std::string_view format, std::string_view detail);
[[nodiscard]] Error notEightBitColour();

/// 65536 R + 256 G + B, which a float holds exactly. A transparent pixel has no data.
[[nodiscard]] float packedColour(int red, int green, int blue, int alpha);

} // namespace camber
