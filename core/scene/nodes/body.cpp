#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/property_access.h"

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
    return {
        Property("playerControlled", CAMBER_TR("Property", "Player"),
                 CAMBER_TR("Property", "In Play, W, A, S and D move it and Space makes it jump."),
                 field<&Body::playerControlled>()),
        Property("walkSpeed", CAMBER_TR("Property", "Walk speed"),
                 CAMBER_TR("Property", "How fast the keys move it, on the floor and in the air."),
                 field<&Body::walkSpeed>())
            .in(Unit::Speed, nonNegative)
            .when(isPlayer),
        Property("jumpSpeed", CAMBER_TR("Property", "Jump speed"),
                 CAMBER_TR("Property", "Its upward speed as it leaves the floor. It rises by this "
                                       "squared, over twice its gravity."),
                 field<&Body::jumpSpeed>())
            .in(Unit::Speed, nonNegative)
            .when(isPlayer),
        Property(
            "gravity", CAMBER_TR("Property", "Gravity"),
            CAMBER_TR("Property", "How quickly it falls. Use 0 for a 2D game seen from above."),
            field<&Body::gravity>())
            .in(Unit::Acceleration, nonNegative),
        Property("maxFloorAngle", CAMBER_TR("Property", "Max floor angle"),
                 CAMBER_TR("Property", "Anything steeper is a wall, which it slides down."),
                 field<&Body::maxFloorAngle>())
            .in(Unit::Angle, {0, radians(90) + 1e-3}),
        Property("stepHeight", CAMBER_TR("Property", "Step height"),
                 CAMBER_TR("Property", "It walks up onto anything no higher than this."),
                 field<&Body::stepHeight>())
            .in(Unit::Length, nonNegative),
        Property("platformFloorLayers", CAMBER_TR("Property", "Carried by"),
                 CAMBER_TR("Property", "The layers of the floors that carry it as they move."),
                 field<&Body::platformFloorLayers>())
            .in(Unit::Layers, layerBits),
        Property(
            "platformOnLeave", CAMBER_TR("Property", "Leaving a floor"),
            CAMBER_TR("Property",
                      "How much of a moving floor's velocity it keeps when it jumps or steps off."),
            field<&Body::platformOnLeave>())
            .oneOf(leaveNames, leaveLabels)};
}

PropertyTable bodyProperties(BodyKind kind, int dimension)
{
    if (kind == BodyKind::Area) {
        return {Property("collisionMask", CAMBER_TR("Property", "Notices"),
                         CAMBER_TR("Property", "The layers of the bodies that it reports."),
                         field<&Body::collisionMask>())
                    .in(Unit::Layers, layerBits),
                bodyProperties(BodyKind::Static, dimension).back()};
    }
    PropertyTable table = kind == BodyKind::Character ? characterProperties() : PropertyTable();
    if (kind == BodyKind::Rigid) {
        table = {Property("kinematic", CAMBER_TR("Property", "Kinematic"),
                          CAMBER_TR("Property", "Goes where its node is put, instead of falling."),
                          field<&Body::kinematic>()),
                 Property("mass", CAMBER_TR("Property", "Mass"),
                          CAMBER_TR("Property", "How hard it is for other rigid bodies to push."),
                          field<&Body::mass>())
                     .in(Unit::Mass, positive)
                     .when(isDynamic)};
    }
    if (kind == BodyKind::Rigid || kind == BodyKind::Character) {
        table.push_back(
            Property("velocity", CAMBER_TR("Property", "Velocity"),
                     CAMBER_TR("Property", "The velocity that it starts with, in world space."),
                     vectorField<&Body::velocity>(dimension))
                .in(Unit::Speed)
                .when(isDynamic));
    }
    if (kind != BodyKind::Character) {
        table.push_back(Property("friction", CAMBER_TR("Property", "Friction"),
                                 CAMBER_TR("Property", "How well rigid bodies grip it: 0 is ice."),
                                 field<&Body::friction>())
                            .within({0, 10}));
        table.push_back(
            Property("bounce", CAMBER_TR("Property", "Bounce"),
                     CAMBER_TR("Property",
                               "The part of its speed that a rigid body keeps in a collision."),
                     field<&Body::bounce>())
                .within({0, 1}));
    }
    table.push_back(
        Property(
            "collisionLayer", CAMBER_TR("Property", "Layers"),
            CAMBER_TR("Property",
                      "The layers that it is on, for areas and for characters that stand on it."),
            field<&Body::collisionLayer>())
            .in(Unit::Layers, layerBits));
    return table;
}

NodeTypeInfo bodyType(BodyKind kind, int dimension, const char* icon, Text label, Text description)
{
    const Body flat{.kind = kind,
                    .walkSpeed = 250,
                    .jumpSpeed = 500,
                    .gravity = Body::gravity2D,
                    .stepHeight = 0};
    return {.label = label,
            .description = description,
            .icon = icon,
            .iconColor = Color::rgb(kind == BodyKind::Area ? 0x4fe3d0 : 0xff9e80),
            .defaults = {.data = dimension == 2 ? flat : Body{.kind = kind}},
            .properties = bodyProperties(kind, dimension)};
}

} // namespace

NodeTypeInfo staticBodyType(int dimension)
{
    return bodyType(BodyKind::Static, dimension, "static-body",
                    CAMBER_TR("NodeType", "Static Body"),
                    CAMBER_TR("NodeType", "A floor or a wall, made of the shapes under it."));
}

NodeTypeInfo animatableBodyType(int dimension)
{
    return bodyType(BodyKind::Animatable, dimension, "platform",
                    CAMBER_TR("NodeType", "Animatable Body"),
                    CAMBER_TR("NodeType", "A moving platform, which carries and pushes."));
}

NodeTypeInfo rigidBodyType(int dimension)
{
    return bodyType(BodyKind::Rigid, dimension, "rigid-body", CAMBER_TR("NodeType", "Rigid Body"),
                    CAMBER_TR("NodeType", "Falls, tumbles and is pushed."));
}

NodeTypeInfo characterType(int dimension)
{
    return bodyType(BodyKind::Character, dimension, "character", CAMBER_TR("NodeType", "Character"),
                    CAMBER_TR("NodeType", "Walks, jumps and rides platforms."));
}

NodeTypeInfo areaType(int dimension)
{
    return bodyType(
        BodyKind::Area, dimension, "area", CAMBER_TR("NodeType", "Area"),
        CAMBER_TR("NodeType", "Tells scripts when a body enters or leaves its shapes."));
}

} // namespace camber
