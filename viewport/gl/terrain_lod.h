#pragma once

#include "core/ground/ground.h"
#include "core/ground/mesh.h"

namespace camber {

class RenderView;

/// One view's triangles of a terrain, relative to the eye.
struct TerrainTriangles {
    struct Vertex {
        Mesh::Point position;
        std::array<float, 3> grid; ///< Column, stored value, row.
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices; ///< Nearer patches first.
    std::vector<Mesh::Vertex> skirt;    ///< Walls from the rim down to a base, three to a triangle.
    double error = 0;                   ///< About the furthest from full detail, in device pixels.
};

/// Chooses how finely to draw each part of a terrain. Needs no OpenGL.
///
/// The terrain is a quadtree of patches with the same number of cells. The patch that looks most
/// wrong is split until all look right or a budget is spent, so a frame's cost does not depend on
/// the size of the heightmap. Neighbours differ by at most one level, and the finer one uses only
/// the coarser one's vertices along their edge, so there are no cracks.
class TerrainLod {
public:
    explicit TerrainLod(const HeightField& field);

    /// Call for each tile that differs in a field with the same original, and then measure().
    void invalidate(int tileColumn, int tileRow);
    void measure(const HeightField& field) { measurePatch(field, root()); }

    void triangulate(const Ground::Terrain& terrain, const RenderView& frame,
                     TerrainTriangles& out);

    /// The terrain's bounds with its skirt.
    [[nodiscard]] static Box drawnBounds(const Ground::Terrain& terrain);

private:
    /// A patch at `level` takes every 2^level-th sample.
    struct Patch {
        int level;
        int x;
        int z;
    };

    struct Node {
        float error = 0;     ///< Against full detail, in stored units.
        bool ragged = false; ///< Whether it has holes.
        bool measured = false;
        bool split = false; ///< During triangulate().
    };

    struct Level {
        int columns;
        int rows;
        std::vector<Node> nodes;
    };

    class View;

    [[nodiscard]] Patch root() const { return {static_cast<int>(m_levels.size()) - 1, 0, 0}; }
    [[nodiscard]] bool exists(const Patch& patch) const;
    [[nodiscard]] Node& node(const Patch& patch);
    void measurePatch(const HeightField& field, const Patch& patch);

    std::vector<Level> m_levels;
    std::vector<std::pair<double, Patch>> m_queue; ///< A heap by error on screen.
    std::vector<Patch> m_splits;
};

} // namespace camber
