#include "core/ground/height_field.h"

#include <cassert>
#include <cmath>

namespace camber {

struct HeightField::Tile {
    static constexpr int blocks = tileCells / blockCells;
    /// Where each level starts in `ranges`.
    static constexpr std::array<int, tileLevel + 1> levelStart = {0, 256, 320, 336, 340};

    // One of these is empty.
    std::vector<std::uint16_t> integers;
    std::vector<float> floats;
    std::array<HeightRange, levelStart.back() + 1> ranges;

    explicit Tile(std::vector<std::uint16_t> values) : integers(std::move(values))
    {
        measure(integers);
    }

    explicit Tile(std::vector<float> values) : floats(std::move(values))
    {
        for (float& value : floats)
            value = std::isfinite(value) ? value : std::numeric_limits<float>::quiet_NaN();
        measure(floats);
    }

    static int slot(int level, int column, int row)
    {
        return levelStart[level] + row * (blocks >> level) + column;
    }

    template <class Value>
    void measure(const std::vector<Value>& values)
    {
        assert(values.size() == tileSide * tileSide);
        for (int row = 0; row < blocks; ++row) {
            std::array<HeightRange, tileSide> strip;
            for (int z = row * blockCells; z <= (row + 1) * blockCells; ++z) {
                for (int x = 0; x < tileSide; ++x)
                    strip[x].extend(values[z * tileSide + x]);
            }
            for (int column = 0; column < blocks; ++column) {
                HeightRange block;
                for (int x = column * blockCells; x <= (column + 1) * blockCells; ++x)
                    block.extend(strip[x]);
                for (int level = 0; level <= tileLevel; ++level)
                    ranges[slot(level, column >> level, row >> level)].extend(block);
            }
        }
    }
};

HeightField::HeightField(int columns, int rows, std::span<const std::uint16_t> stored,
                         double fullScale)
    : m_columns(columns), m_rows(rows), m_fullScale(fullScale)
{
    cutIntoTiles(stored);
}

HeightField::HeightField(int columns, int rows, std::span<const float> stored, double fullScale)
    : m_columns(columns), m_rows(rows), m_fullScale(fullScale)
{
    cutIntoTiles(stored);
}

HeightField::HeightField(std::shared_ptr<const HeightField> base, std::vector<TileEdit> edits)
    : m_columns(base->m_columns), m_rows(base->m_rows), m_fullScale(base->m_fullScale),
      m_base(std::move(base)), m_tiles(m_base->m_tiles)
{
    m_ownTiles.reserve(edits.size());
    for (TileEdit& edit : edits) {
        const int lastX = std::min(tileCells, m_columns - 1 - edit.tileColumn * tileCells);
        const int lastZ = std::min(tileCells, m_rows - 1 - edit.tileRow * tileCells);
        for (int z = 0; z < tileSide; ++z) {
            for (int x = z > lastZ ? 0 : lastX + 1; x < tileSide; ++x) {
                edit.values[z * tileSide + x] =
                    edit.values[std::min(z, lastZ) * tileSide + std::min(x, lastX)];
            }
        }
        m_tiles[tileIndex(edit.tileColumn, edit.tileRow)] =
            &m_ownTiles.emplace_back(std::move(edit.values));
    }
    buildUpperLevels();
}

HeightField::~HeightField() = default;

template <class Value>
void HeightField::cutIntoTiles(std::span<const Value> stored)
{
    assert(m_columns >= 2 && m_rows >= 2 && m_fullScale > 0);
    assert(stored.size() == static_cast<std::size_t>(m_columns) * m_rows);
    m_ownTiles.reserve(tileIndex(0, tileRows()));
    for (int top = 0; top < m_rows - 1; top += tileCells) {
        for (int left = 0; left < m_columns - 1; left += tileCells) {
            std::vector<Value> values(tileSide * tileSide);
            const int width = std::min(tileSide, m_columns - left);
            for (int z = 0; z < tileSide; ++z) {
                const std::size_t row = std::min(top + z, m_rows - 1);
                const Value* source = &stored[row * m_columns + left];
                Value* rest = std::copy_n(source, width, &values[z * tileSide]);
                std::fill_n(rest, tileSide - width, source[width - 1]);
            }
            m_tiles.push_back(&m_ownTiles.emplace_back(std::move(values)));
        }
    }
    buildUpperLevels();
}

void HeightField::buildUpperLevels()
{
    std::vector<HeightRange> ranges;
    ranges.reserve(m_tiles.size());
    for (const Tile* tile : m_tiles)
        ranges.push_back(tile->ranges.back());
    m_upper.push_back(std::move(ranges));

    for (int level = tileLevel; m_upper.back().size() > 1; ++level) {
        const int width = blocksOver(m_columns, level);
        const int aboveWidth = blocksOver(m_columns, level + 1);
        std::vector<HeightRange> above(aboveWidth * blocksOver(m_rows, level + 1));
        for (int z = 0; z < blocksOver(m_rows, level); ++z) {
            for (int x = 0; x < width; ++x)
                above[z / 2 * aboveWidth + x / 2].extend(m_upper.back()[z * width + x]);
        }
        m_upper.push_back(std::move(above));
    }
}

std::size_t HeightField::tileIndex(int tileColumn, int tileRow) const
{
    return static_cast<std::size_t>(tileRow) * tileColumns() + tileColumn;
}

float HeightField::stored(int column, int row) const
{
    assert(column >= 0 && column < m_columns && row >= 0 && row < m_rows);
    const int tileColumn = std::min(column, m_columns - 2) / tileCells;
    const int tileRow = std::min(row, m_rows - 2) / tileCells;
    const Tile& tile = *m_tiles[tileIndex(tileColumn, tileRow)];
    const int index = (row - tileRow * tileCells) * tileSide + column - tileColumn * tileCells;
    return tile.floats.empty() ? tile.integers[index] : tile.floats[index];
}

HeightRange HeightField::range(int level, int blockColumn, int blockRow) const
{
    if (level >= tileLevel)
        return m_upper[level - tileLevel][blockRow * blocksOver(m_columns, level) + blockColumn];
    const int shift = tileLevel - level;
    const int mask = (1 << shift) - 1;
    const Tile& tile = *m_tiles[tileIndex(blockColumn >> shift, blockRow >> shift)];
    return tile.ranges[Tile::slot(level, blockColumn & mask, blockRow & mask)];
}

void HeightField::tileValues(int tileColumn, int tileRow, std::vector<float>& values) const
{
    const Tile& tile = *m_tiles[tileIndex(tileColumn, tileRow)];
    if (tile.floats.empty())
        values.assign(tile.integers.begin(), tile.integers.end());
    else
        values = tile.floats;
}

const HeightField& HeightField::original() const
{
    return m_base ? m_base->original() : *this;
}

bool HeightField::sharesTile(const HeightField& other, int tileColumn, int tileRow) const
{
    assert(&original() == &other.original());
    const std::size_t index = tileIndex(tileColumn, tileRow);
    return m_tiles[index] == other.m_tiles[index];
}

} // namespace camber
