#pragma once

// The pixels of the textures that shade a terrain. Needs no OpenGL.
#include "core/base/space.h"
#include "core/ground/picture.h"

namespace camber {

class HeightField;

/// The slopes of one tile's cells, at each level of a mipmap in turn.
class SlopeTile {
public:
    /// Along the columns and the rows: 128 + 127 s / (0.5 + |s|), which is finest near level.
    using Texel = std::array<std::uint8_t, 2>;

    /// A slope is `gain` times the difference of stored values across a cell.
    void load(const HeightField& field, int tileColumn, int tileRow, float gain);
    void halve();
    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] std::span<const Texel> texels();

private:
    int m_side = 0;
    std::vector<float> m_heights;
    std::vector<std::array<float, 2>> m_slopes;
    std::vector<Texel> m_texels;
};

/// What light reaches the terrain, at up to 513 points a side, the outer ones on its rim.
/// Red is the sun, green the sky, blue how convex the ground is, and alpha a mottle.
[[nodiscard]] Picture bakeTerrainLight(const HeightField& field, const Mat3& gridToWorld);

/// Fine noise that tiles, for ground seen from close by. Red and green are its slope, blue its
/// height, and alpha a coarser pattern; all average 128.
[[nodiscard]] Picture makeGrain();

} // namespace camber
