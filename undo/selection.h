#pragma once

#include "core/scene/scene.h"

#include <algorithm>
#include <map>

namespace camber {

struct Selection {
    /// In the order they were picked. The last is the current one, which the inspector shows.
    std::vector<NodeId> nodes;
    /// Sorted indices into the current node's own curve. Waypoints are selected as nodes instead.
    std::vector<int> points;
    std::optional<int> marker; ///< An index into the current node's markers.
    std::map<NodeId, std::vector<int>>
        otherPoints;               ///< As `points`, of the other selected paths that have any.
    std::vector<int> otherMarkers; ///< Those that are selected besides `marker`, sorted.

    [[nodiscard]] std::optional<NodeId> current() const
    {
        return nodes.empty() ? std::nullopt : std::optional(nodes.back());
    }
    [[nodiscard]] bool contains(NodeId id) const { return std::ranges::count(nodes, id) > 0; }

    /// `points` and `otherPoints` together.
    [[nodiscard]] std::map<NodeId, std::vector<int>> allPoints() const;
    /// `otherMarkers`, and then `marker`.
    [[nodiscard]] std::vector<int> allMarkers() const;
    /// The last becomes `marker`.
    [[nodiscard]] static Selection ofMarkers(NodeId path, std::vector<int> markers);
    [[nodiscard]] static Selection ofPoints(std::vector<NodeId> nodes,
                                            std::map<NodeId, std::vector<int>> points);
    /// The selected nodes that are not below another selected one, in tree order.
    [[nodiscard]] std::vector<NodeId> topNodes(const Scene& scene) const;
    /// Sorts the points, and drops whatever the scene does not have.
    void prune(const Scene& scene);

    bool operator==(const Selection&) const = default;
};

} // namespace camber
