#pragma once

// The rule that sets a 2D path against the level's shapes.
#include "core/analysis/path_inspection.h"

namespace camber {

/// A 2D shape that stays put, as a convex polygon in the world.
struct Wall {
    /// The wall is on the side of it that `inwards`, a unit vector, points to.
    struct Edge {
        Vec2 from;
        Vec2 to;
        Vec2 inwards;
    };

    NodeId node = NodeId::Root;
    std::vector<Edge> edges;
    double thickness = 0; ///< Where it is narrowest.
};

struct Walls {
    std::vector<Wall> walls;
    std::vector<Box> bounds; ///< Of each.
};

/// The visible shapes that are locked or belong to a static body.
[[nodiscard]] Walls wallsOf(const Scene& scene, const SceneCache& cache);

void checkWalls(const PathInspection& inspection, const Walls& walls);

} // namespace camber
