#include "undo/selection.h"

#include <unordered_set>

namespace camber {

std::vector<NodeId> Selection::topNodes(const Scene& scene) const
{
    const std::unordered_set<NodeId> chosen(nodes.begin(), nodes.end());
    std::vector<NodeId> tops;
    scene.forEach([&](const Node& node) {
        if (chosen.contains(node.id) && (tops.empty() || !scene.isWithin(node.id, tops.back())))
            tops.push_back(node.id);
    });
    return tops;
}

void Selection::prune(const Scene& scene)
{
    const std::optional<NodeId> before = current();
    std::erase_if(nodes, [&](NodeId id) { return id == NodeId::Root || !scene.contains(id); });
    const Path* path = before && before == current() ? scene.node(*before).as<Path>() : nullptr;
    const int count = path ? path->curve.pointCount() : 0;
    std::erase_if(points, [&](int index) { return index < 0 || index >= count; });
    if (marker && (!path || *marker < 0 || *marker >= std::ssize(path->curve.markers())))
        marker.reset();
    std::ranges::sort(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
}

} // namespace camber
