#pragma once

#include "core/formats/levels/tiled/tiled_file.h"

namespace camber {

/// Where the cells of a map are on the screen.
class TiledLayout {
public:
    explicit TiledLayout(const TiledFile& file);

    /// The top left of the box around a cell.
    [[nodiscard]] Vec2 cornerOf(int column, int row) const;
    /// Of a cell, from that corner.
    [[nodiscard]] std::vector<Vec2> cellOutline() const;
    /// The corners of square and diamond cells, and the centres of hexagons.
    [[nodiscard]] TileGrid grid(const Vec2& offset) const;
    /// Cells are drawn in the order of this.
    [[nodiscard]] std::pair<double, double> orderOf(int column, int row) const;

    Vec2 size; ///< Of the box around a cell.
    bool hexagonal;

private:
    const TiledFile& m_file;
    bool m_isometric;
    bool m_staggered;
    int m_along;   ///< The axis along which a staggered map's lines are shifted.
    int m_shifted; ///< Whether it is the odd ones.
    double m_side = 0;
    Vec2 m_direction; ///< Of drawing.
};

struct TiledCell {
    int column = 0;
    int row = 0;
    std::uint32_t gid = 0;
};

/// Those that are not empty, in any encoding.
Result<std::vector<TiledCell>> cellsOf(const XmlElement& layer, SceneryBuilder& builder);

} // namespace camber
