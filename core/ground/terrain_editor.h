#pragma once

#include "core/ground/height_field.h"

#include <cmath>

namespace camber {

/// The points p of a plane with normal . p >= offset.
struct HalfPlane {
    Vec2 normal;
    double offset;

    static HalfPlane beyond(const Vec2& point, const Vec2& direction)
    {
        return {direction, direction.dot(point)};
    }
};

/// Changes heights in copies of the tiles that it touches. Places are on the plan, which is the
/// terrain's grid as it lies on a level plane, in world units. Heights are the world's.
class TerrainEditor {
public:
    TerrainEditor(const HeightField& field, const Transform& gridToWorld);

    /// False if no change of stored values could move the surface up or down.
    [[nodiscard]] bool usable() const;
    [[nodiscard]] const HeightField& field() const { return m_field; }
    [[nodiscard]] Vec2 planOf(const Vec3& world) const;
    [[nodiscard]] Vec2 planOf(int column, int row) const { return m_toPlan * Vec2(column, row); }
    /// The column and row, which may be outside the field.
    [[nodiscard]] Vec2 gridOf(const Vec2& plan) const { return m_fromPlan * plan; }
    /// The longer diagonal of a cell.
    [[nodiscard]] double cellSize() const
    {
        return std::max(planOf(1, 1).norm(), planOf(1, -1).norm());
    }

    /// With the changes so far, or before them. NaN in a hole.
    [[nodiscard]] double height(int column, int row) const;
    [[nodiscard]] double originalHeight(int column, int row) const;
    void setHeight(int column, int row, double to);

    /// Calls `visit(column, row)` for the samples that are inside all of `limits`, and may be
    /// within `reach` of the segment from `from` to `to`.
    template <class Visit>
    void forEachSample(const Vec2& from, const Vec2& to, double reach,
                       std::span<const HalfPlane> limits, const Visit& visit) const
    {
        const Vec2 margin = reach * m_fromPlan.rowwise().norm();
        const Vec2 last(m_field.columns() - 1, m_field.rows() - 1);
        const Vec2 low = (gridOf(from).cwiseMin(gridOf(to)) - margin).cwiseMax(0);
        const Vec2 high = (gridOf(from).cwiseMax(gridOf(to)) + margin).cwiseMin(last);
        if (!(low.x() <= high.x() && low.y() <= high.y()))
            return;
        for (int row = static_cast<int>(std::ceil(low.y())); row <= high.y(); ++row) {
            double left = low.x();
            double right = high.x();
            for (const HalfPlane& limit : limits)
                narrow(limit, row, left, right);
            if (left > right)
                continue;
            for (int column = static_cast<int>(std::ceil(left)); column <= right; ++column)
                visit(column, row);
        }
    }

    [[nodiscard]] std::vector<HeightField::TileEdit> takeEdits() { return std::move(m_edits); }

private:
    /// Narrows a run of columns in one row to those inside a half-plane.
    void narrow(const HalfPlane& limit, int row, double& left, double& right) const;
    [[nodiscard]] double heightOf(int column, double stored, int row) const;

    const HeightField& m_field;
    Transform m_toWorld;
    Transform m_toGrid;
    Eigen::Matrix2d m_toPlan; ///< From (column, row).
    Eigen::Matrix2d m_fromPlan;
    std::vector<int> m_editOfTile;
    std::vector<HeightField::TileEdit> m_edits;
};

} // namespace camber
