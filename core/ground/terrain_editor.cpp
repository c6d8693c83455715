#include "core/ground/terrain_editor.h"

namespace camber {

TerrainEditor::TerrainEditor(const HeightField& field, const Transform& gridToWorld)
    : m_field(field), m_toWorld(gridToWorld), m_toGrid(gridToWorld.inverse()),
      m_editOfTile(field.tileColumns() * field.tileRows(), -1)
{
    const auto level = [&](int axis) {
        const Vec3 step = gridToWorld.linear().col(axis);
        const Vec3 up = gridToWorld.linear().col(1);
        const Vec3 flat = step - up * (step.y() / up.y());
        return Vec2(flat.x(), flat.z());
    };
    m_toPlan << level(0), level(2);
    m_fromPlan = m_toPlan.inverse();
}

bool TerrainEditor::usable() const
{
    return m_toGrid.matrix().allFinite() && m_toPlan.allFinite() && m_fromPlan.allFinite();
}

Vec2 TerrainEditor::planOf(const Vec3& world) const
{
    const Vec3 grid = m_toGrid * world;
    return m_toPlan * Vec2(grid.x(), grid.z());
}

double TerrainEditor::heightOf(int column, double stored, int row) const
{
    return m_toWorld.linear().row(1).dot(Vec3(column, stored, row)) + m_toWorld.translation().y();
}

double TerrainEditor::originalHeight(int column, int row) const
{
    return heightOf(column, m_field.stored(column, row), row);
}

double TerrainEditor::height(int column, int row) const
{
    constexpr int cells = HeightField::tileCells;
    const int x = std::min(column, m_field.columns() - 2) / cells;
    const int z = std::min(row, m_field.rows() - 2) / cells;
    const int edit = m_editOfTile[z * m_field.tileColumns() + x];
    if (edit < 0)
        return originalHeight(column, row);
    return heightOf(
        column,
        m_edits[edit].values[(row - z * cells) * HeightField::tileSide + column - x * cells], row);
}

void TerrainEditor::setHeight(int column, int row, double to)
{
    constexpr int cells = HeightField::tileCells;
    const auto value = static_cast<float>((to - heightOf(column, 0, row)) / m_toWorld(1, 1));
    // Up to four tiles hold the sample.
    const int lastColumn = std::min(column, m_field.columns() - 2) / cells;
    const int lastRow = std::min(row, m_field.rows() - 2) / cells;
    for (int z = std::max(row - 1, 0) / cells; z <= lastRow; ++z) {
        for (int x = std::max(column - 1, 0) / cells; x <= lastColumn; ++x) {
            int& edit = m_editOfTile[z * m_field.tileColumns() + x];
            if (edit < 0) {
                edit = static_cast<int>(m_edits.size());
                m_edits.push_back({x, z});
                m_field.tileValues(x, z, m_edits.back().values);
            }
            m_edits[edit].values[(row - z * cells) * HeightField::tileSide + column - x * cells] =
                value;
        }
    }
}

void TerrainEditor::narrow(const HalfPlane& limit, int row, double& left, double& right) const
{
    constexpr double overlap = 1e-7; // So that rounding leaves no sample between two pieces.
    const double slope = limit.normal.dot(m_toPlan.col(0));
    const double needed = limit.offset - overlap - row * limit.normal.dot(m_toPlan.col(1));
    if (slope > 0)
        left = std::max(left, needed / slope);
    else if (slope < 0)
        right = std::min(right, needed / slope);
    else if (needed > 0)
        right = -1;
}

} // namespace camber
