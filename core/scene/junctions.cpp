#include "core/scene/junctions.h"

#include "core/curve/math/heap_sort.h"
#include "core/scene/values/conventions.h"
#include <span>

namespace camber {

bool isInNetwork(const Scene& scene, const Node& node)
{
    return node.as<Path>() && !node.as<Path>()->route && !scene.isTemplate(node.id)
           && !scene.isCarried(node.id);
}

bool isLinkable(const Scene& scene, const Node& node)
{
    return isInNetwork(scene, node) && node.type != NodeType::WaypointPath3D
           && node.as<Path>()->source.empty();
}

Transform restingToWorld(const Scene& scene, NodeId id)
{
    const Node& node = scene.node(id);
    return node.parent == NodeId::Root || scene.node(node.parent).dimension() != node.dimension()
               ? node.transform()
               : compose(restingToWorld(scene, node.parent), node.transform());
}

Vec3 restingPlace(const Scene& scene, const PathPoint& point)
{
    return placeInWorld(restingToWorld(scene, point.path),
                        scene.node(point.path).as<Path>()->curve.point(point.index).position);
}

bool areInOnePlace(const Vec3& a, const Vec3& b, int dimension)
{
    return (a - b).cwiseAbs().maxCoeff()
           <= (dimension == 2 ? 0.1 : 0.001) + 1e-6 * a.cwiseAbs().maxCoeff();
}

std::vector<Junction> findJunctions(const Scene& scene)
{
    std::vector<Junction> singles;
    std::vector<std::pair<int, int>> order;
    scene.forEach([&](const Node& node) {
        if (!isLinkable(scene, node))
            return;
        const Curve3D& curve = node.as<Path>()->curve;
        std::optional<Transform> toWorld;
        for (int i = 0; i < curve.pointCount(); ++i) {
            const CurvePoint3D& point = curve.point(i);
            if (point.junction <= 0)
                continue;
            if (!toWorld)
                toWorld = restingToWorld(scene, node.id);
            order.emplace_back(point.junction, static_cast<int>(singles.size()));
            singles.push_back(
                {point.junction, placeInWorld(*toWorld, point.position), {{node.id, i}}});
        }
    });
    heapSort(order);
    // A file may give any number of points one number, and this bounds the search among them.
    constexpr std::size_t mostAlike = 256;
    std::vector<Junction> junctions;
    std::size_t first = 0;
    for (const auto& [number, index] : order) {
        Junction& single = singles[index];
        const int dimension = scene.node(single.points.front().path).dimension();
        while (first < junctions.size()
               && (junctions[first].number != number || first + mostAlike < junctions.size()))
            ++first;
        const auto found =
            std::ranges::find_if(std::span(junctions).subspan(first), [&](const Junction& other) {
                return areInOnePlace(other.place, single.place, dimension)
                       && scene.node(other.points.front().path).dimension() == dimension;
            });
        if (std::to_address(found) == junctions.data() + junctions.size())
            junctions.push_back(std::move(single));
        else
            found->points.push_back(single.points.front());
    }
    std::erase_if(junctions, [](const Junction& junction) { return junction.points.size() < 2; });
    return junctions;
}

int freeJunctionNumber(const Scene& scene)
{
    int highest = 0;
    scene.forEach([&](const Node& node) {
        for (int i = 0; node.as<Path>() && i < node.as<Path>()->curve.pointCount(); ++i)
            highest = std::max(highest, node.as<Path>()->curve.point(i).junction);
    });
    return highest + 1;
}

} // namespace camber
