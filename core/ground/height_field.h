#pragma once

#include "core/base/space.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace camber {

/// The least and greatest of some stored values. Empty if there were none.
struct HeightRange {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();

    [[nodiscard]] bool empty() const { return low > high; }

    /// NaN changes nothing.
    void extend(float value)
    {
        low = value < low ? value : low;
        high = value > high ? value : high;
    }

    void extend(const HeightRange& other)
    {
        low = other.low < low ? other.low : low;
        high = other.high > high ? other.high : high;
    }
};

/// An immutable grid of heights, at least 2 x 2, as its file stored them.
///
/// Each cell is two triangles, split from (column + 1, row) to (column, row + 1). A NaN means no
/// data, and the triangles that touch it are holes. Values are kept in tiles, which an edited
/// field shares with the one it was made from.
class HeightField {
public:
    static constexpr int tileCells = 64;
    /// Neighbouring tiles both hold the samples along their common edge.
    static constexpr int tileSide = tileCells + 1;
    /// The side of the smallest block that has a range of its own.
    static constexpr int blockCells = 4;

    /// New values for one tile: tileSide rows of tileSide, as tileValues() gives them.
    struct TileEdit {
        int tileColumn = 0;
        int tileRow = 0;
        std::vector<float> values;
    };

    /// `stored` is row by row. `fullScale` is the stored value whose sample is 1.
    HeightField(int columns, int rows, std::span<const std::uint16_t> stored, double fullScale);
    /// Infinities count as no data.
    HeightField(int columns, int rows, std::span<const float> stored, double fullScale = 1);
    /// `base` with some tiles replaced. Edits must agree where tiles meet.
    HeightField(std::shared_ptr<const HeightField> base, std::vector<TileEdit> edits);
    HeightField(const HeightField&) = delete;
    HeightField& operator=(const HeightField&) = delete;
    ~HeightField();

    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] int rows() const { return m_rows; }
    /// 255 or 65535 for integer samples; 1 for samples that count as they are.
    [[nodiscard]] double fullScale() const { return m_fullScale; }
    /// False if every sample is no-data; storedMin() and storedMax() are then 0.
    [[nodiscard]] bool hasData() const { return !whole().empty(); }
    [[nodiscard]] double storedMin() const { return hasData() ? whole().low : 0; }
    [[nodiscard]] double storedMax() const { return hasData() ? whole().high : 0; }

    [[nodiscard]] float stored(int column, int row) const;
    /// What a terrain's heightScale multiplies.
    [[nodiscard]] double sample(int column, int row) const
    {
        return stored(column, row) / m_fullScale;
    }

    /// A block of level n is `blockCells << n` cells a side. The top level has one block.
    [[nodiscard]] int topLevel() const { return tileLevel + static_cast<int>(m_upper.size()) - 1; }
    /// Covers every sample in and on the edge of a block, which must start inside the field.
    [[nodiscard]] HeightRange range(int level, int blockColumn, int blockRow) const;

    /// Offers a RayProbe or a DistanceProbe every triangle of a block that might be its best, the
    /// nearest quarter first. A point is (column, stored value, row).
    template <class Probe>
    void search(Probe& probe, int level, int left = 0, int top = 0) const
    {
        if (level == 0)
            return offerCells(probe, left, top, left + blockCells, top + blockCells);
        const int side = blockCells << (level - 1);
        std::array<double, 4> reaches{HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL};
        for (int i = 0; i < 4; ++i) {
            const int x = left + i % 2 * side;
            const int z = top + i / 2 * side;
            if (x >= m_columns - 1 || z >= m_rows - 1)
                continue;
            if (const HeightRange span = range(level - 1, x / side, z / side); !span.empty())
                reaches[i] = probe.reach(Vec3(x, span.low, z), Vec3(x + side, span.high, z + side));
        }
        for (;;) {
            const auto i = static_cast<int>(std::ranges::min_element(reaches) - reaches.begin());
            if (!probe.worthVisiting(std::exchange(reaches[i], HUGE_VAL)))
                return;
            search(probe, level - 1, left + i % 2 * side, top + i / 2 * side);
        }
    }

    /// Offers the field's cells from (left, top) up to but not including (right, bottom).
    template <class Probe>
    void offerCells(Probe& probe, int left, int top, int right, int bottom) const
    {
        const auto corner = [&](int column, int row) {
            return probe.place(Vec3(column, stored(column, row), row));
        };
        for (int row = top; row < std::min(bottom, m_rows - 1); ++row) {
            Vec3 upper = corner(left, row);
            Vec3 lower = corner(left, row + 1);
            for (int column = left + 1; column <= std::min(right, m_columns - 1); ++column) {
                const Vec3 before = std::exchange(upper, corner(column, row));
                probe.offer(before, lower, upper);
                const Vec3 below = std::exchange(lower, corner(column, row + 1));
                probe.offer(lower, upper, below);
            }
        }
    }

    [[nodiscard]] int tileColumns() const { return blocksOver(m_columns, tileLevel); }
    [[nodiscard]] int tileRows() const { return blocksOver(m_rows, tileLevel); }
    /// Fills `values` with a tile's stored values. Those beyond the field repeat its edge.
    void tileValues(int tileColumn, int tileRow, std::vector<float>& values) const;
    /// The unedited field that this one was made from, or itself.
    [[nodiscard]] const HeightField& original() const;
    /// Whether a tile is the very same as in `other`, which has the same original().
    [[nodiscard]] bool sharesTile(const HeightField& other, int tileColumn, int tileRow) const;

private:
    struct Tile;
    static constexpr int tileLevel = 4;
    static_assert(blockCells << tileLevel == tileCells);

    static int blocksOver(int samples, int level)
    {
        return ((samples - 2) / blockCells >> level) + 1;
    }

    [[nodiscard]] HeightRange whole() const { return m_upper.back().front(); }
    [[nodiscard]] std::size_t tileIndex(int tileColumn, int tileRow) const;
    template <class Value>
    void cutIntoTiles(std::span<const Value> stored);
    void buildUpperLevels();

    int m_columns;
    int m_rows;
    double m_fullScale;
    std::shared_ptr<const HeightField> m_base; ///< Owns the tiles that are not in m_ownTiles.
    std::vector<Tile> m_ownTiles;
    std::vector<const Tile*> m_tiles;
    std::vector<std::vector<HeightRange>> m_upper; ///< From tileLevel up.
};

} // namespace camber
