#pragma once

#include "core/analysis/walls.h"
#include "core/ground/mesh.h"

namespace camber {

/// Walls, indexed for the questions that finding a route asks.
class Obstacles2D {
public:
    explicit Obstacles2D(const Walls& walls);

    /// Whether no wall is nearer than `clearance` to any place from `from` to `to`.
    [[nodiscard]] bool isClear(const Vec2& from, const Vec2& to, double clearance) const;
    [[nodiscard]] bool isClear(const Vec2& point, double clearance) const
    {
        return isClear(point, point, clearance);
    }
    /// Those of the walls that reach into a box, each once.
    [[nodiscard]] std::vector<Vec2> cornersIn(const Box& box) const;
    [[nodiscard]] const Box& bounds() const { return m_mesh->bounds(); }

private:
    std::shared_ptr<const Mesh> m_mesh;
};

} // namespace camber
