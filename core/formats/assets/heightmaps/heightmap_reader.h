#pragma once

// readHeightmap() does only what a layout says, so a saved terrain always loads the same way.
// What a file says or suggests of itself, in heightmap_tags.h and heightmap_guess.h, is for
// setting up a new terrain.
#include "core/ground/height_field.h"
#include "core/scene/assets.h"

#include <QStringList>

namespace camber {

/// Reads stored values, with no gamma or colour profile. Thread-safe.
[[nodiscard]] Result<std::shared_ptr<const HeightField>>
readHeightmap(const QString& file, const HeightmapLayout& layout = {});

/// In lower case, without the dot.
[[nodiscard]] QStringList heightmapSuffixes();

/// Takes a step in a file's columns and rows to one along a terrain's X and Z.
[[nodiscard]] Eigen::Matrix2i turnOf(HeightOrientation orientation);

} // namespace camber
