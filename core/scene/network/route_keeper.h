#pragma once

// A route is a path whose curve is worked out from its stops and stored, so whatever reads a scene
// takes it for any other path.
#include "core/scene/links.h"
#include "core/scene/network/network.h"

namespace camber {

/// The empty groups among a route's children, in order.
[[nodiscard]] std::vector<NodeId> stopsOf(const Scene& scene, const Node& route);
[[nodiscard]] std::vector<NodeId> routesOf(const Scene& scene);

struct FoundRoute {
    Curve3D curve;                ///< As far as it gets.
    std::optional<NodeId> cutOff; ///< The first stop that there is no way to.
};
[[nodiscard]] FoundRoute findRoute(const Scene& scene, const PlacedScene& placed,
                                   const Network& network, const Node& route);

/// Keeps routes on their paths through one edit.
class RouteKeeper {
public:
    /// Before the edit. `placed` is of that scene.
    RouteKeeper(const Scene& scene, const PlacedScene& placed);

    /// After it, with the bakes up to date. A stop that has been moved goes onto the nearest path,
    /// and one whose path has moved away goes with that.
    void keep(const Scene& scene, const PlacedScene& placed, const NodeAccess& edit) const;

private:
    struct Stop {
        Vec3 position; ///< Its own.
        NetworkPlace place;
        double at = 0; ///< As Marker::at.
        int pointCount = 0;
    };

    [[nodiscard]] std::optional<Vec3> placeFor(const Scene& scene, const PlacedScene& placed,
                                               const Network& network, const Node& stop) const;

    std::unordered_map<NodeId, Stop> m_stops;
};

} // namespace camber
