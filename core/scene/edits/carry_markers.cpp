#include "core/scene/edits/carry_markers.h"

#include "core/curve/api/curve_tools.h"

#include <algorithm>
#include <unordered_map>

namespace camber {

PlaceCarrier::PlaceCarrier(const Curve3D& before, const Curve3D& after,
                           std::span<const int> origins)
    : m_before(before), m_after(after), m_moved(before.pointCount(), -1)
{
    for (int i = 0; i < std::ssize(origins); ++i) {
        if (origins[i] >= 0)
            m_moved[origins[i]] = i;
    }
}

double PlaceCarrier::operator()(double at) const
{
    if (m_moved.empty() || m_after.segmentCount() == 0)
        return 0;
    at = std::min<double>(at, m_before.segmentCount());
    const int count = m_before.pointCount();
    const int segment = static_cast<int>(at);
    const double t = at - segment;
    const int from = m_moved[segment % count];
    const int to = m_moved[(segment + 1) % count];
    if (t == 0 && from >= 0)
        return segment == count && from == 0 && m_after.closed() ? m_after.segmentCount() : from;
    const auto follows = [&](int first, int second) {
        return first >= 0 && first < m_after.segmentCount()
               && (first + 1) % m_after.pointCount() == second;
    };
    if (follows(from, to))
        return from + t;
    if (follows(to, from))
        return to + (1 - t);

    // Only between the surviving neighbours, so that it does not jump where the path crosses
    // itself.
    const auto survivor = [&](int index, int step) {
        for (int i = 0; i < count && (m_before.closed() || (index >= 0 && index < count)); ++i) {
            if (const int found = m_moved[(index + count) % count]; found >= 0)
                return found;
            index += step;
        }
        return -1;
    };
    int first = survivor(segment, -1);
    int last = survivor(segment + 1, 1);
    if (m_after.closed() && first >= 0 && last >= 0 && last <= first)
        last += m_after.pointCount();
    if (last < 0 || last <= first) {
        first = last < 0 ? std::min(first, m_after.segmentCount() - 1) : 0;
        last = m_after.segmentCount();
    }
    first = std::max(first, 0);
    return nearestParameter(m_after, positionAtParameter(m_before, at), first,
                            std::max(1, last - first));
}

void carryMarkers(const Curve3D& before, Curve3D& after, std::span<const int> origins)
{
    after.clearMarkers();
    const PlaceCarrier carried(before, after, origins);
    for (Marker marker : before.markers()) {
        marker.at = carried(marker.at);
        after.addMarker(marker);
    }
}

WaypointMarkerKeeper::WaypointMarkerKeeper(Scene& scene, NodeId parent)
    : m_scene(scene), m_parent(parent)
{
    const Node& node = scene.node(parent);
    if (node.type != NodeType::WaypointPath3D || node.as<Path>()->curve.markers().empty())
        return;
    m_curve = scene.curveOf(parent);
    m_waypoints = scene.waypointsOf(parent);
}

WaypointMarkerKeeper::~WaypointMarkerKeeper()
{
    if (m_curve.segmentCount() == 0)
        return;
    std::unordered_map<NodeId, int> indices;
    for (int i = 0; i < std::ssize(m_waypoints); ++i)
        indices[m_waypoints[i]] = i;
    const std::vector<NodeId> waypoints = m_scene.waypointsOf(m_parent);
    if (waypoints == m_waypoints)
        return;
    std::vector<int> origins;
    origins.reserve(waypoints.size());
    for (const NodeId waypoint : waypoints)
        origins.push_back(indices.try_emplace(waypoint, -1).first->second);

    Curve3D after = m_scene.curveOf(m_parent);
    carryMarkers(m_curve, after, origins);
    Curve3D& own = m_scene.node(m_parent).as<Path>()->curve;
    for (int i = 0; i < std::ssize(after.markers()); ++i)
        own.setMarker(i, after.markers()[i]);
}

} // namespace camber
