#pragma once

// Keeping markers in place through edits that add, remove or reorder many points at once.
#include "core/scene/scene.h"

#include <span>

namespace camber {

/// Finds a place of `before`, as Marker::at gives it, on `after`. `origins` has, for each point of
/// `after`, its index in `before`, or -1 if it is new. A place whose segment survives stays on it;
/// any other goes to the nearest place on what has replaced that.
class PlaceCarrier {
public:
    PlaceCarrier(const Curve3D& before, const Curve3D& after, std::span<const int> origins);
    [[nodiscard]] double operator()(double at) const;

private:
    const Curve3D& m_before;
    const Curve3D& m_after;
    std::vector<int> m_moved; ///< The new index of each old point, or -1.
};

/// Replaces the markers of `after` by those of `before`, carried in that way.
void carryMarkers(const Curve3D& before, Curve3D& after, std::span<const int> origins);

/// Does that for a node's children, from its own making to its end, if the node is a waypoint path.
class WaypointMarkerKeeper {
public:
    WaypointMarkerKeeper(Scene& scene, NodeId parent);
    ~WaypointMarkerKeeper();
    WaypointMarkerKeeper(const WaypointMarkerKeeper&) = delete;
    WaypointMarkerKeeper& operator=(const WaypointMarkerKeeper&) = delete;

private:
    Scene& m_scene;
    NodeId m_parent;
    Curve3D m_curve;
    std::vector<NodeId> m_waypoints;
};

} // namespace camber
