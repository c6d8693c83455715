#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/property_access.h"

namespace camber {

NodeTypeInfo animationType(int /*dimension*/)
{
    const PropertyTable properties{
        Property("playing", CAMBER_TR("Property", "Playing"),
                 CAMBER_TR("Property",
                           "Turn it off for an animation that waits until a script turns it on."),
                 field<&Animation::playing>()),
        Property("loop", CAMBER_TR("Property", "Loop"),
                 CAMBER_TR("Property", "Starts again at its end."), field<&Animation::loop>()),
        Property("length", CAMBER_TR("Property", "Length"),
                 CAMBER_TR("Property", "When it ends. With 0 it ends at its last key."),
                 field<&Animation::length>())
            .in(Unit::Time, nonNegative)};
    return {.label = CAMBER_TR("NodeType", "Animation"),
            .description = CAMBER_TR(
                "NodeType", "Changes other nodes' properties over time, by keys on the Timeline."),
            .icon = "animation",
            .iconColor = Color::rgb(0xc9a7ff),
            .properties = properties};
}

} // namespace camber
