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

std::map<NodeId, std::vector<int>> Selection::allPoints() const
{
    std::map<NodeId, std::vector<int>> all = otherPoints;
    if (!points.empty())
        all[nodes.back()] = points;
    return all;
}

std::vector<int> Selection::allMarkers() const
{
    std::vector<int> all = otherMarkers;
    if (marker)
        all.push_back(*marker);
    return all;
}

Selection Selection::ofMarkers(NodeId path, std::vector<int> markers)
{
    Selection selection{{path}};
    if (!markers.empty()) {
        selection.marker = markers.back();
        markers.pop_back();
    }
    selection.otherMarkers = std::move(markers);
    return selection;
}

Selection Selection::ofPoints(std::vector<NodeId> nodes, std::map<NodeId, std::vector<int>> points)
{
    Selection selection{std::move(nodes)};
    if (auto own = points.extract(selection.current().value_or(NodeId::Root)))
        selection.points = std::move(own.mapped());
    selection.otherPoints = std::move(points);
    return selection;
}

void Selection::prune(const Scene& scene)
{
    const std::optional<NodeId> before = current();
    std::erase_if(nodes, [&](NodeId id) { return id == NodeId::Root || !scene.contains(id); });
    const Path* path = before && before == current() ? scene.node(*before).as<Path>() : nullptr;
    const auto tidy = [](std::vector<int>& list, const Path* own) {
        const int count = own && !own->route ? own->curve.pointCount() : 0;
        std::erase_if(list, [&](int index) { return index < 0 || index >= count; });
        std::ranges::sort(list);
        list.erase(std::unique(list.begin(), list.end()), list.end());
    };
    tidy(points, path);
    for (auto& [id, list] : otherPoints)
        tidy(list, contains(id) && id != current() ? scene.node(id).as<Path>() : nullptr);
    std::erase_if(otherPoints, [](const auto& entry) { return entry.second.empty(); });
    if (marker
        && (!path || path->route || *marker < 0 || *marker >= std::ssize(path->curve.markers())))
        marker.reset();
    std::erase_if(otherMarkers, [&](int index) {
        return !marker || index == marker || index < 0
               || index >= std::ssize(path->curve.markers());
    });
    std::ranges::sort(otherMarkers);
    otherMarkers.erase(std::unique(otherMarkers.begin(), otherMarkers.end()), otherMarkers.end());
}

} // namespace camber
