#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/property_access.h"

namespace camber {

NodeTypeInfo waypointPathType(int dimension)
{
    const std::initializer_list<Property> own{
        Property("smooth", CAMBER_TR("Property", "Smooth"),
                 CAMBER_TR("Property",
                           "A Catmull-Rom curve through the waypoints, instead of straight lines."),
                 field<&Path::smooth>()),
        Property("centripetal", CAMBER_TR("Property", "No overshoot"),
                 CAMBER_TR("Property", "Allows for uneven spacing, so that the curve never doubles "
                                       "back (centripetal Catmull-Rom)."),
                 field<&Path::centripetal>())
            .when([](const Node& node) { return node.as<Path>()->smooth; })};
    Path path{.color = Color::rgb(0xf5b041)};
    path.curve.setClosed(true);
    return {.label = CAMBER_TR("NodeType", "Waypoint Path"),
            .description = CAMBER_TR("NodeType", "A path through its children, in tree order."),
            .icon = "waypoints",
            .defaults = {.data = path},
            .properties = pathProperties(dimension, own),
            .geometry = whereDrawn(ropeGeometry),
            .hasGeometry = hasRope};
}

} // namespace camber
