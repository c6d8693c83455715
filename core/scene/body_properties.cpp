#include "core/scene/property_access.h"
#include "core/scene/property_tables.h"

#include <array>

namespace camber {
namespace {

constexpr std::array<std::string_view, 3> leaveNames{"AddVelocity", "AddUpwardVelocity",
                                                     "DoNothing"};
constexpr std::array leaveLabels{CAMBER_TR("Property", "Keep its velocity"),
                                 CAMBER_TR("Property", "All but downward"),
                                 CAMBER_TR("Property", "Keep none")};
constexpr Range layerBits{0, Body::allLayers};

bool isDynamic(const Node& node)
{
    return !node.as<Body>()->kinematic;
}

bool isPlayer(const Node& node)
{
    return node.as<Body>()->playerControlled;
}

PropertyTable characterProperties()
{
    using access::field;
    return {{"playerControlled", CAMBER_TR("Property", "Player"),
             CAMBER_TR("Property", "In Play, W, A, S and D move it and Space makes it jump."),
             field<&Body::playerControlled>()},
            {.key = "walkSpeed",
             .label = CAMBER_TR("Property", "Walk speed"),
             .tooltip =
                 CAMBER_TR("Property", "How fast the keys move it, on the floor and in the air."),
             .access = field<&Body::walkSpeed>(),
             .unit = Unit::Speed,
             .range = {.min = 0},
             .applies = isPlayer},
            {.key = "jumpSpeed",
             .label = CAMBER_TR("Property", "Jump speed"),
             .tooltip = CAMBER_TR("Property", "Its upward speed as it leaves the floor. It rises "
                                              "by this squared, over twice its gravity."),
             .access = field<&Body::jumpSpeed>(),
             .unit = Unit::Speed,
             .range = {.min = 0},
             .applies = isPlayer},
            {"gravity",
             CAMBER_TR("Property", "Gravity"),
             CAMBER_TR("Property", "How quickly it falls. Use 0 for a 2D game seen from above."),
             field<&Body::gravity>(),
             Unit::Acceleration,
             {.min = 0}},
            {"maxFloorAngle",
             CAMBER_TR("Property", "Max floor angle"),
             CAMBER_TR("Property", "Anything steeper is a wall, which it slides down."),
             field<&Body::maxFloorAngle>(),
             Unit::Angle,
             {0, radians(90) + 1e-3}},
            {"platformFloorLayers", CAMBER_TR("Property", "Carried by"),
             CAMBER_TR("Property", "The layers of the floors that carry it as they move."),
             field<&Body::platformFloorLayers>(), Unit::Layers, layerBits},
            {.key = "platformOnLeave",
             .label = CAMBER_TR("Property", "Leaving a floor"),
             .tooltip = CAMBER_TR(
                 "Property",
                 "How much of a moving floor's velocity it keeps when it jumps or steps off."),
             .access = field<&Body::platformOnLeave>(),
             .choices = leaveNames,
             .choiceLabels = leaveLabels}};
}

} // namespace

PropertyTable bodyProperties(BodyKind kind, int dimension)
{
    using access::field;
    if (kind == BodyKind::Area) {
        return {{"collisionMask", CAMBER_TR("Property", "Notices"),
                 CAMBER_TR("Property", "The layers of the bodies that it reports."),
                 field<&Body::collisionMask>(), Unit::Layers, layerBits},
                bodyProperties(BodyKind::Static, dimension).back()};
    }
    PropertyTable table = kind == BodyKind::Character ? characterProperties() : PropertyTable();
    if (kind == BodyKind::Rigid) {
        table = {
            {"kinematic", CAMBER_TR("Property", "Kinematic"),
             CAMBER_TR("Property", "Goes where its node is put, instead of falling."),
             field<&Body::kinematic>()},
            {.key = "mass",
             .label = CAMBER_TR("Property", "Mass"),
             .tooltip = CAMBER_TR("Property", "How hard it is for other rigid bodies to push."),
             .access = field<&Body::mass>(),
             .unit = Unit::Mass,
             .range = {.min = 1e-6},
             .applies = isDynamic}};
    }
    if (kind == BodyKind::Rigid || kind == BodyKind::Character) {
        table.push_back(
            {.key = "velocity",
             .label = CAMBER_TR("Property", "Velocity"),
             .tooltip = CAMBER_TR("Property", "The velocity that it starts with, in world space."),
             .access = access::vector<&Body::velocity>(dimension),
             .unit = Unit::Speed,
             .applies = isDynamic});
    }
    if (kind != BodyKind::Character) {
        table.push_back({"friction",
                         CAMBER_TR("Property", "Friction"),
                         CAMBER_TR("Property", "How well rigid bodies grip it: 0 is ice."),
                         field<&Body::friction>(),
                         Unit::None,
                         {0, 10}});
        table.push_back(
            {"bounce",
             CAMBER_TR("Property", "Bounce"),
             CAMBER_TR("Property", "The part of its speed that a rigid body keeps in a collision."),
             field<&Body::bounce>(),
             Unit::None,
             {0, 1}});
    }
    table.push_back(
        {"collisionLayer", CAMBER_TR("Property", "Layers"),
         CAMBER_TR("Property",
                   "The layers that it is on, for areas and for characters that stand on it."),
         field<&Body::collisionLayer>(), Unit::Layers, layerBits});
    return table;
}

PropertyTable animationProperties()
{
    using access::field;
    return {{"playing", CAMBER_TR("Property", "Playing"),
             CAMBER_TR("Property",
                       "Turn it off for an animation that waits until a script turns it on."),
             field<&Animation::playing>()},
            {"loop", CAMBER_TR("Property", "Loop"),
             CAMBER_TR("Property", "Starts again at its end."), field<&Animation::loop>()},
            {"length",
             CAMBER_TR("Property", "Length"),
             CAMBER_TR("Property", "When it ends. With 0 it ends at its last key."),
             field<&Animation::length>(),
             Unit::Time,
             {.min = 0}}};
}

} // namespace camber
