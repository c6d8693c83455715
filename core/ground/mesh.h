#pragma once

#include "core/base/space.h"
#include "core/ground/picture.h"

#include <memory>

namespace camber {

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

    /// Offers a RayProbe or a DistanceProbe every triangle under a node that might be its best,
    /// the nearer child first. There must be some.
    template <class Probe>
    void search(Probe& probe, std::uint32_t from = 0) const
    {
        const Node& node = m_nodes[from];
        if (node.count > 0) {
            for (const std::uint32_t index : std::span(m_order).subspan(node.first, node.count)) {
                const auto corner = [&](int which) {
                    return probe.place(widened(m_vertices[m_triangles[index][which]].position));
                };
                probe.offer(corner(0), corner(1), corner(2));
            }
            return;
        }
        const Node* children = &m_nodes[node.first];
        const std::array reaches{probe.reach(widened(children[0].low), widened(children[0].high)),
                                 probe.reach(widened(children[1].low), widened(children[1].high))};
        const std::uint32_t nearer = reaches[1] < reaches[0] ? 1 : 0;
        for (const std::uint32_t child : {nearer, 1 - nearer}) {
            if (probe.worthVisiting(reaches[child]))
                search(probe, node.first + child);
        }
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

    static Vec3 widened(const Point& point) { return {point[0], point[1], point[2]}; }

    std::vector<Vertex> m_vertices;
    std::vector<Triangle> m_triangles;
    std::vector<Part> m_parts;
    std::vector<Node> m_nodes;
    std::vector<std::uint32_t> m_order;
};

} // namespace camber
