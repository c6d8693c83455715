#pragma once

#include "core/formats/assets/heightmaps/heightmap_reader.h"

#include <QByteArray>

namespace camber {

/// The tags of a TIFF that bear on the terrain, as they are stored. One that is missing is empty.
struct TiffFields {
    Vec2 size = Vec2::Zero(); ///< Columns and rows.
    int orientation = 1;
    bool whiteIsZero = false;
    std::vector<double> pixelScale;
    std::vector<double> tiePoints;
    std::vector<double> transformation;
    std::vector<std::uint16_t> geoKeys;
    std::vector<double> geoDoubles;
    QByteArray geoText;
    QByteArray gdalMetadata;
};

/// Works out what they mean, by the GeoTIFF standard and GDAL's additions to it.
[[nodiscard]] HeightmapTags interpretTiffFields(const TiffFields& fields);

} // namespace camber
