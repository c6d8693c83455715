#include "core/ground/mesh.h"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace camber {

/// Splits top down by the surface area heuristic, over bins along the widest axis (Wald 2007).
class Mesh::Builder {
public:
    explicit Builder(Mesh& mesh) : m_mesh(mesh) {}

    void build()
    {
        m_items.reserve(m_mesh.m_triangles.size());
        for (const Triangle& triangle : m_mesh.m_triangles) {
            Item item{.index = static_cast<std::uint32_t>(m_items.size())};
            for (const std::uint32_t index : triangle) {
                const Point& position = m_mesh.m_vertices[index].position;
                item.box.extend({position, position});
            }
            m_items.push_back(item);
        }
        for (std::uint32_t i = 0; i < m_mesh.m_instances.size(); ++i) {
            const Instance& instance = m_mesh.m_instances[i];
            const Box box = transformedBox(instance.mesh->bounds(), instance.toGroup);
            if (instance.solid)
                m_items.push_back({{rounded(box.min(), -huge), rounded(box.max(), huge)}, i});
        }
        if (m_items.empty())
            return;
        m_mesh.m_nodes.resize(1);
        fill(0, m_items, 0);
        m_mesh.m_nodes.shrink_to_fit();
        m_mesh.m_order.reserve(m_items.size());
        for (const Item& item : m_items)
            m_mesh.m_order.push_back(item.index);
    }

private:
    static constexpr std::size_t leafSize = 6;
    static constexpr int binCount = 16;
    /// Below this depth nodes are halved by count, which bounds the recursion for any input.
    static constexpr int heuristicDepth = 40;
    static constexpr float huge = std::numeric_limits<float>::max();

    struct Extent {
        Point low = {huge, huge, huge};
        Point high = {-huge, -huge, -huge};

        void extend(const Extent& other)
        {
            for (int axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], other.low[axis]);
                high[axis] = std::max(high[axis], other.high[axis]);
            }
        }

        [[nodiscard]] float middle(int axis) const { return low[axis] / 2 + high[axis] / 2; }
        [[nodiscard]] Vec3 size() const { return widened(high) - widened(low); }
        [[nodiscard]] double halfArea() const
        {
            const Vec3 sides = size();
            return sides.x() * sides.y() + sides.y() * sides.z() + sides.z() * sides.x();
        }
    };

    struct Item {
        Extent box;
        std::uint32_t index; ///< Of a triangle or an instance.
    };

    static Point rounded(const Vec3& point, float towards)
    {
        const auto part = [&](int axis) {
            return std::nextafter(static_cast<float>(std::clamp(point[axis], -1e30, 1e30)),
                                  towards);
        };
        return {part(0), part(1), part(2)};
    }

    void fill(std::size_t node, std::span<Item> items, int depth)
    {
        Extent box;
        Extent middles;
        for (const Item& item : items) {
            const Point middle = {item.box.middle(0), item.box.middle(1), item.box.middle(2)};
            box.extend(item.box);
            middles.extend({middle, middle});
        }
        std::vector<Node>& nodes = m_mesh.m_nodes;
        if (items.size() <= leafSize) {
            nodes[node] = {box.low, box.high,
                           static_cast<std::uint32_t>(items.data() - m_items.data()),
                           static_cast<std::uint32_t>(items.size())};
            return;
        }

        int axis = 0;
        const bool spread = middles.size().maxCoeff(&axis) > 0;
        const std::size_t left = spread && depth < heuristicDepth
                                     ? splitByArea(items, middles, axis)
                                     : splitInHalf(items, axis);
        const std::size_t children = nodes.size();
        nodes[node] = {box.low, box.high, static_cast<std::uint32_t>(children), 0};
        nodes.resize(children + 2);
        fill(children, items.first(left), depth + 1);
        fill(children + 1, items.subspan(left), depth + 1);
    }

    static std::size_t splitInHalf(std::span<Item> items, int axis)
    {
        const auto half = std::ssize(items) / 2;
        std::ranges::nth_element(items, items.begin() + half, {},
                                 [axis](const Item& item) { return item.box.middle(axis); });
        return half;
    }

    /// The first and last bins are never empty, so neither side of any split is.
    static std::size_t splitByArea(std::span<Item> items, const Extent& middles, int axis)
    {
        const double start = middles.low[axis];
        const double scale = binCount / middles.size()[axis];
        const auto binOf = [=](const Item& item) {
            return std::min(static_cast<int>((item.box.middle(axis) - start) * scale),
                            binCount - 1);
        };
        std::array<Extent, binCount> boxes;
        std::array<double, binCount> counts = {};
        for (const Item& item : items) {
            const int bin = binOf(item);
            boxes[bin].extend(item.box);
            ++counts[bin];
        }

        std::array<double, binCount - 1> costs = {}; // Of splitting after each bin.
        Extent before;
        Extent after;
        double countBefore = 0;
        double countAfter = 0;
        for (int bin = 0, mirror = binCount - 1; mirror > 0; ++bin, --mirror) {
            before.extend(boxes[bin]);
            after.extend(boxes[mirror]);
            countBefore += counts[bin];
            countAfter += counts[mirror];
            costs[bin] += before.halfArea() * countBefore;
            costs[mirror - 1] += after.halfArea() * countAfter;
        }
        const auto last = std::ranges::min_element(costs) - costs.begin();
        return std::partition(items.begin(), items.end(),
                              [&](const Item& item) { return binOf(item) <= last; })
               - items.begin();
    }

    Mesh& m_mesh;
    std::vector<Item> m_items;
};

Mesh::Mesh(std::vector<Vertex> vertices, std::vector<Triangle> triangles, std::vector<Part> parts)
    : m_vertices(std::move(vertices)), m_triangles(std::move(triangles)), m_parts(std::move(parts)),
      m_triangleCount(m_triangles.size())
{
    if (m_triangles.empty())
        return;
    if (m_parts.empty())
        m_parts.push_back({.triangleCount = static_cast<std::uint32_t>(m_triangles.size())});
    Builder(*this).build();
    m_bounds = {widened(m_nodes[0].low), widened(m_nodes[0].high)};
}

Mesh::Mesh(std::vector<Instance> instances) : m_instances(std::move(instances))
{
    std::erase_if(m_instances,
                  [](const Instance& each) { return !each.toGroup.matrix().allFinite(); });
    std::unordered_map<const Mesh*, std::size_t> ranks;
    for (const Instance& instance : m_instances) {
        ranks.emplace(instance.mesh.get(), ranks.size());
        m_triangleCount += instance.mesh->triangleCount();
        m_bounds.extend(transformedBox(instance.mesh->bounds(), instance.toGroup));
    }
    std::ranges::stable_sort(m_instances, {},
                             [&](const Instance& each) { return ranks[each.mesh.get()]; });
    Builder(*this).build();
}

} // namespace camber
