#pragma once

#include "core/base/space.h"
#include "core/ground/picture.h"

#include <memory>

namespace camber {

class DistanceProbe;
class RayProbe;

/// Immutable level geometry, with a bounding volume hierarchy for rays and distances.
class Mesh {
public:
    using Point = std::array<float, 3>;
    using Triangle = std::array<std::uint32_t, 3>;

    struct Vertex {
        Point position = {};
        Point normal = {};            ///< Zero for flat shading.
        std::array<float, 2> uv = {}; ///< (0, 0) is the texture's top left. It repeats.
        Rgba color = {255, 255, 255, 255};
    };

    /// A run of triangles with one material. Its colour, its texture and the vertices' multiply.
    struct Part {
        std::uint32_t firstTriangle = 0;
        std::uint32_t triangleCount = 0;
        Rgba color = {200, 200, 200, 255};
        std::shared_ptr<const Picture> texture; ///< May be null.
        bool cutout = false;                    ///< Whether transparent texels are left undrawn.
    };

    /// Positions must be finite and indices in range. With no parts, all is one plain part.
    Mesh(std::vector<Vertex> vertices, std::vector<Triangle> triangles,
         std::vector<Part> parts = {});

    [[nodiscard]] std::size_t triangleCount() const { return m_triangles.size(); }
    [[nodiscard]] std::span<const Vertex> vertices() const { return m_vertices; }
    [[nodiscard]] std::span<const Triangle> triangles() const { return m_triangles; }
    [[nodiscard]] std::span<const Part> parts() const { return m_parts; }
    /// Around the triangles; empty if there are none.
    [[nodiscard]] Box bounds() const;

    /// Offers the probe every triangle that it might hit.
    void trace(RayProbe& probe) const;
    /// Offers the probe every triangle under a node that might be its nearest. There must be some.
    void search(DistanceProbe& probe, std::uint32_t node = 0) const;

    /// Calls `visit(triangle)` for the triangles in each box that `wants(low, high)` accepts.
    template <class Wants, class Visitor>
    void forEachIn(const Wants& wants, const Visitor& visit, std::size_t from = 0) const
    {
        if (from >= m_nodes.size() || !wants(m_nodes[from].low, m_nodes[from].high))
            return;
        const Node& node = m_nodes[from];
        if (node.count == 0) {
            forEachIn(wants, visit, node.first);
            forEachIn(wants, visit, node.first + 1);
        }
        for (std::uint32_t i = 0; i < node.count; ++i)
            visit(m_triangles[m_order[node.first + i]]);
    }

private:
    /// A leaf holds `count` entries of m_order from `first`. Otherwise `count` is 0 and the two
    /// children are at `first`.
    struct Node {
        Point low;
        Point high;
        std::uint32_t first;
        std::uint32_t count;
    };
    class Builder;

    void traceNode(const Node& node, RayProbe& probe) const;

    std::vector<Vertex> m_vertices;
    std::vector<Triangle> m_triangles;
    std::vector<Part> m_parts;
    std::vector<Node> m_nodes;
    std::vector<std::uint32_t> m_order;
};

} // namespace camber
