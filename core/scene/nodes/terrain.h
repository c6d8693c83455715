#pragma once

#include "core/scene/values/value.h"

namespace camber {

enum class HeightEncoding { Gray, TerrainRgb, Terrarium };
enum class ByteOrder { LittleEndian, BigEndian };
/// Whose axes a heightmap's columns and rows run along.
enum class HeightmapAxes { Camber, Unity };

/// The corner of a terrain, seen from above, at which its heightmap starts. The first word is the
/// side that the first row runs along. In the order of TIFF's Orientation tag.
enum class HeightOrientation {
    TopLeft,
    TopRight,
    BottomRight,
    BottomLeft,
    LeftTop,
    RightTop,
    RightBottom,
    LeftBottom,
};

/// The settings of a Terrain that say how its file becomes a grid of samples.
struct HeightmapLayout {
    int rawColumns = 0;
    HeightEncoding encoding = HeightEncoding::Gray;
    ByteOrder byteOrder = ByteOrder::LittleEndian;
    HeightOrientation orientation = HeightOrientation::TopLeft;
    bool inverted = false; ///< Whether the largest sample is the lowest.
    HeightmapAxes axes = HeightmapAxes::Camber;

    auto operator<=>(const HeightmapLayout&) const = default;
};

struct Terrain {
    std::string heightmap;
    Vec2 size = {512, 512};
    double heightScale = 60;
    double heightOffset = 0;
    int seed = 1;
    HeightmapLayout layout;

    bool operator==(const Terrain&) const = default;
};

} // namespace camber
