#pragma once

#include "core/scene/cache/scene_cache.h"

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

/// All that a 2D path must keep out of. It owns what it needs, so it can go to another thread.
struct Walls {
    /// The triangles of a part of a level.
    struct OfLevel {
        NodeId node;
        std::shared_future<std::shared_ptr<const Mesh>> mesh;
        Transform toWorld;
    };

    std::vector<Wall> walls;
    std::vector<Box> bounds; ///< Of each.
    std::vector<OfLevel> levels;

    /// Adds a convex polygon to `walls`, unless it has no area.
    void add(NodeId node, std::span<const Vec2> corners);
};

/// Those of visible levels, and the visible shapes that are locked or belong to a static body.
[[nodiscard]] Walls wallsOf(const Scene& scene, const SceneCache& cache);

} // namespace camber
