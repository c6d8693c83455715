#include "core/scene/network/route_keeper.h"

#include "core/scene/network/joined_curve.h"
#include "core/scene/values/conventions.h"

namespace camber {

std::vector<NodeId> stopsOf(const Scene& scene, const Node& route)
{
    std::vector<NodeId> stops = route.children;
    std::erase_if(stops, [&](NodeId id) {
        return !scene.node(id).as<Group>() || !scene.node(id).children.empty()
               || scene.node(id).dimension() != route.dimension();
    });
    return stops;
}

std::vector<NodeId> routesOf(const Scene& scene)
{
    std::vector<NodeId> routes;
    scene.forEach([&](const Node& node) {
        if (node.as<Path>() && node.as<Path>()->route)
            routes.push_back(node.id);
    });
    return routes;
}

FoundRoute findRoute(const Scene& scene, const PlacedScene& placed, const Network& network,
                     const Node& route)
{
    const bool closed = route.as<Path>()->curve.closed();
    std::vector<NodeId> stops = stopsOf(scene, route);
    if (closed && !stops.empty())
        stops.push_back(stops.front());
    FoundRoute found;
    std::vector<Leg> legs;
    for (std::size_t i = 1; i < stops.size() && !found.cutOff; ++i) {
        const std::optional<Way> way =
            network.shortest(restingToWorld(scene, stops[i - 1]).translation(),
                             restingToWorld(scene, stops[i]).translation(), route.dimension());
        if (!way)
            found.cutOff = stops[i];
        for (const Leg& leg : way ? way->legs : std::vector<Leg>()) {
            const Leg* last = legs.empty() ? nullptr : &legs.back();
            if (last && last->path == leg.path && last->to == leg.from
                && (last->to > last->from) == (leg.to > leg.from))
                legs.back().to = leg.to;
            else
                legs.push_back(leg);
        }
    }
    found.curve = joinLegs(scene, placed, route, legs, closed && !found.cutOff).curve;
    found.curve.setClosed(closed);
    return found;
}

RouteKeeper::RouteKeeper(const Scene& scene, const PlacedScene& placed)
{
    const std::vector<NodeId> routes = routesOf(scene);
    if (routes.empty())
        return;
    const Network network(scene, placed);
    for (const NodeId route : routes) {
        for (const NodeId id : stopsOf(scene, scene.node(route))) {
            const Node& stop = scene.node(id);
            const Vec3 world = restingToWorld(scene, id).translation();
            Stop& known = m_stops[id] = {stop.position};
            if (const auto place = network.nearest(world, stop.dimension());
                place && areInOnePlace(place->world, world, stop.dimension()))
                known = {stop.position, *place,
                         placed.baked(place->path).parameterAtOffset(place->offset),
                         placed.curve(place->path).pointCount()};
        }
    }
}

std::optional<Vec3> RouteKeeper::placeFor(const Scene& scene, const PlacedScene& placed,
                                          const Network& network, const Node& stop) const
{
    const Vec3 world = restingToWorld(scene, stop.id).translation();
    const std::optional<NetworkPlace> nearest = network.nearest(world, stop.dimension());
    if (!nearest || areInOnePlace(nearest->world, world, stop.dimension()))
        return std::nullopt;
    const auto known = m_stops.find(stop.id);
    if (known == m_stops.end())
        return std::nullopt;
    const Stop& old = known->second;
    if (old.position != stop.position)
        return nearest->world;
    const NodeId path = old.place.path;
    if (path == NodeId::Root || !scene.contains(path) || !scene.node(path).as<Path>())
        return std::nullopt;
    if (placed.curve(path).pointCount() != old.pointCount)
        return nearest->world;
    return placeInWorld(
        restingToWorld(scene, path),
        placed.curve(path).sample(static_cast<int>(old.at), old.at - std::floor(old.at)));
}

void RouteKeeper::keep(const Scene& scene, const PlacedScene& placed, const NodeAccess& edit) const
{
    const Network network(scene, placed);
    for (const NodeId route : routesOf(scene)) {
        for (const NodeId stop : stopsOf(scene, scene.node(route))) {
            const std::optional<Vec3> place = placeFor(scene, placed, network, scene.node(stop));
            if (const auto local =
                    place ? placeWithin(restingToWorld(scene, route), *place) : std::nullopt)
                edit(stop).position = *local;
        }
        // With no way at all, as where it is pasted without its paths, it stays as it was.
        FoundRoute found = findRoute(scene, placed, network, scene.node(route));
        if (found.curve != scene.node(route).as<Path>()->curve
            && !(found.cutOff && found.curve.pointCount() == 0)) {
            Path& path = *edit(route).as<Path>();
            path.curve = std::move(found.curve);
            path.pointKeys.clear();
        }
    }
}

} // namespace camber
