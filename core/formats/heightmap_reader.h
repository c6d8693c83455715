#pragma once

#include "core/ground/height_field.h"
#include "core/load/result.h"

#include <QStringList>

namespace camber {

struct HeightmapOptions {
    int rawColumns = 0;      ///< A RAW file's width in samples; 0 if it is square.
    bool terrainRgb = false; ///< Colours encode metres: -10000 + (65536 R + 256 G + B) / 10.

    bool operator==(const HeightmapOptions&) const = default;
};

/// Reads stored values, with no gamma or colour profile. Thread-safe.
[[nodiscard]] Result<std::shared_ptr<const HeightField>>
readHeightmap(const QString& file, const HeightmapOptions& options = {});

/// In lower case, without the dot.
[[nodiscard]] QStringList heightmapSuffixes();

/// Whether this is a RAW file that is not square, so that only the user knows its width.
[[nodiscard]] bool needsRawColumns(const QString& file);

} // namespace camber
