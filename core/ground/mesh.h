#pragma once

#include "core/ground/ground.h"
#include "core/ground/picture.h"

#include <memory>

namespace camber {

/// Immutable level geometry, with a bounding volume hierarchy for rays and distances. It holds
/// either triangles or, as a group, instances of meshes that do.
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

    /// How an engine's material is drawn, beyond its colour and texture.
    struct Shading {
        enum class Projection { None, Local, World };

        bool given = false; ///< Otherwise a part with no texture is shaded to show its shape.
        bool sharp = false; ///< Texels are squares.
        bool unlit = false;
        bool oneSided = false; ///< It is not drawn from behind, and so not from within.
        /// Triplanar mapping, which takes the place of UVs.
        Projection projection = Projection::None;
        Point scale = {1, 1, 1};
        Point offset = {};
    };

    /// A run of triangles with one material. Its colour, its texture and the vertices' multiply.
    struct Part {
        std::uint32_t firstTriangle = 0;
        std::uint32_t triangleCount = 0;
        Rgba color = {200, 200, 200, 255};
        std::shared_ptr<const Picture> texture; ///< May be null.
        bool cutout = false;                    ///< Whether transparent texels are left undrawn.
        Shading shading;
    };

    struct Instance {
        std::shared_ptr<const Mesh> mesh; ///< Not a group, and not empty.
        Transform toGroup = Transform::Identity();
        bool solid = true; ///< Otherwise it is only drawn, and no search finds it.
        /// The second texture coordinate is multiplied by the first of these, and has the second
        /// added.
        std::array<double, 2> vMapping = {1, 0};
    };

    /// Positions must be finite and indices in range. With no parts, all is one plain part.
    Mesh(std::vector<Vertex> vertices, std::vector<Triangle> triangles,
         std::vector<Part> parts = {});
    /// A group. The instances of one mesh come to be next to each other.
    explicit Mesh(std::vector<Instance> instances);

    /// Counts each instance's.
    [[nodiscard]] std::size_t triangleCount() const { return m_triangleCount; }
    [[nodiscard]] std::span<const Instance> instances() const { return m_instances; }
    [[nodiscard]] std::span<const Vertex> vertices() const { return m_vertices; }
    [[nodiscard]] std::span<const Triangle> triangles() const { return m_triangles; }
    [[nodiscard]] std::span<const Part> parts() const { return m_parts; }
    /// Around the triangles; empty if there are none.
    [[nodiscard]] const Box& bounds() const { return m_bounds; }

    /// Offers a probe, such as a RayProbe, every triangle that might be its best, the nearer first.
    template <class Probe>
    void search(Probe& probe) const
    {
        if (m_instances.empty())
            return searchTriangles(probe);
        descend(probe, 0, [&](std::uint32_t index) {
            const Mesh& mesh = *m_instances[index].mesh;
            WithinInstance<Probe> within{probe, m_instances[index].toGroup};
            if (within.worthVisiting(within.reach(mesh.m_bounds.min(), mesh.m_bounds.max())))
                mesh.searchTriangles(within);
        });
    }

private:
    /// Lets a probe of a group search one instance.
    template <class Probe>
    struct WithinInstance {
        Probe& probe;
        const Transform& toGroup;

        [[nodiscard]] Vec3 place(const Vec3& point) const { return probe.place(toGroup * point); }
        [[nodiscard]] double reach(const Vec3& low, const Vec3& high) const
        {
            const Box box = transformedBox({low, high}, toGroup);
            return probe.reach(box.min(), box.max());
        }
        [[nodiscard]] bool worthVisiting(double reach) const { return probe.worthVisiting(reach); }
        void offer(const Vec3& a, const Vec3& b, const Vec3& c) { probe.offer(a, b, c); }
    };

    template <class Probe>
    void searchTriangles(Probe& probe) const
    {
        descend(probe, 0, [&](std::uint32_t index) {
            const auto corner = [&](int which) {
                return probe.place(widened(m_vertices[m_triangles[index][which]].position));
            };
            probe.offer(corner(0), corner(1), corner(2));
        });
    }

    /// Calls `visit` with each triangle or instance under a node that the probe may want.
    template <class Probe, class Visitor>
    void descend(Probe& probe, std::uint32_t from, const Visitor& visit) const
    {
        if (m_nodes.empty())
            return;
        const Node& node = m_nodes[from];
        if (node.count > 0) {
            std::ranges::for_each(std::span(m_order).subspan(node.first, node.count), visit);
            return;
        }
        const Node* children = &m_nodes[node.first];
        const std::array reaches{probe.reach(widened(children[0].low), widened(children[0].high)),
                                 probe.reach(widened(children[1].low), widened(children[1].high))};
        const std::uint32_t nearer = reaches[1] < reaches[0] ? 1 : 0;
        for (const std::uint32_t child : {nearer, 1 - nearer}) {
            if (probe.worthVisiting(reaches[child]))
                descend(probe, node.first + child, visit);
        }
    }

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
    std::vector<Instance> m_instances;
    std::size_t m_triangleCount = 0;
    Box m_bounds;
    std::vector<Node> m_nodes;
    std::vector<std::uint32_t> m_order;
};

} // namespace camber
