#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/property_access.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

constexpr std::array rotationModeLabels{
    CAMBER_TR("Property", "None: keep rotation"), CAMBER_TR("Property", "Y: turn only"),
    CAMBER_TR("Property", "XY: turn and climb"), CAMBER_TR("Property", "XYZ: level, then tilt"),
    CAMBER_TR("Property", "Oriented: can loop")};
constexpr std::array endModeLabels{CAMBER_TR("Property", "Stop"), CAMBER_TR("Property", "Loop"),
                                   CAMBER_TR("Property", "Ping-pong")};
constexpr std::array callbackLabels{CAMBER_TR("Property", "Each frame"),
                                    CAMBER_TR("Property", "Each physics step")};

} // namespace

NodeTypeInfo followerType(int dimension)
{
    PropertyTable table{
        Property("progress", CAMBER_TR("Property", "Progress"),
                 CAMBER_TR("Property", "The distance along the path at which it starts."),
                 field<&Follower::progress>())
            .in(Unit::Length),
        Property("progressRatio", CAMBER_TR("Property", "Progress ratio"),
                 CAMBER_TR("Property",
                           "The progress as a part of the length: 0 is the start and 1 the end."),
                 field<&Follower::progress>())
            .asRatio(),
        Property(
            "speed", CAMBER_TR("Property", "Speed"),
            CAMBER_TR("Property", "How fast it moves along the path. Negative runs backwards."),
            field<&Follower::speed>())
            .in(Unit::Speed),
        Property("endMode", CAMBER_TR("Property", "At the end"),
                 CAMBER_TR("Property", "Whether it stops, starts again or turns back."),
                 field<&Follower::endMode>())
            .oneOf(endModeNames, endModeLabels),
        Property(
            "maxAcceleration", CAMBER_TR("Property", "Acceleration"),
            CAMBER_TR(
                "Property",
                "How quickly it can gain speed. Above 0, it starts from rest; 0 is unlimited."),
            field<&Follower::maxAcceleration>())
            .in(Unit::Acceleration, nonNegative),
        Property("maxBraking", CAMBER_TR("Property", "Braking"),
                 CAMBER_TR("Property", "How quickly it can lose speed. 0 is unlimited."),
                 field<&Follower::maxBraking>())
            .in(Unit::Acceleration, nonNegative),
        Property("maxLateralAcceleration", CAMBER_TR("Property", "Cornering"),
                 CAMBER_TR("Property", "The sideways acceleration that it slows for bends to stay "
                                       "within. 0 is unlimited."),
                 field<&Follower::maxLateralAcceleration>())
            .in(Unit::Acceleration, nonNegative),
        Property("duration", CAMBER_TR("Property", "Duration"),
                 CAMBER_TR("Property",
                           "Above 0, its speeds are scaled so that one trip takes this long."),
                 field<&Follower::duration>())
            .in(Unit::Time, nonNegative)};
    if (dimension == 3) {
        append(
            table,
            {Property("rotationMode", CAMBER_TR("Property", "Facing"),
                      CAMBER_TR("Property", "How it turns with the path. XY and XYZ stay level; "
                                            "Oriented follows the path's up vectors."),
                      field<&Follower::rotationMode>())
                 .oneOf(rotationModeNames, rotationModeLabels),
             Property("tiltEnabled", CAMBER_TR("Property", "Use tilt"),
                      CAMBER_TR("Property", "Banks by the tilt of the path's points."),
                      field<&Follower::tiltEnabled>())
                 .when([](const Node& node) {
                     return node.as<Follower>()->rotationMode >= RotationMode::XYZ;
                 }),
             Property("lookAt", CAMBER_TR("Property", "Look at"),
                      CAMBER_TR("Property", "A node to face, instead of facing along the path."),
                      stringField<&Follower::lookAt>(PropertyType::NodePath)),
             Property("lookAhead", CAMBER_TR("Property", "Look ahead"),
                      CAMBER_TR("Property", "Faces the place this much further along the path, "
                                            "which steadies a camera. 0 faces along the tangent."),
                      field<&Follower::lookAhead>())
                 .in(Unit::Length)
                 .when([](const Node& node) { return node.as<Follower>()->lookAt.empty(); })});
    } else {
        append(table,
               {Property("rotates", CAMBER_TR("Property", "Rotates"),
                         CAMBER_TR("Property", "Turns its X axis along the path."),
                         field<&Follower::rotates>()),
                Property("sideOffset", CAMBER_TR("Property", "Side offset"),
                         CAMBER_TR("Property", "Moves it to the right of the direction of travel."),
                         field<&Follower::sideOffset>())
                    .in(Unit::Length)});
    }
    append(
        table,
        {Property("hOffset", CAMBER_TR("Property", "H offset"),
                  CAMBER_TR("Property", "Moves it along its own X axis."),
                  field<&Follower::hOffset>())
             .in(Unit::Length),
         Property("vOffset", CAMBER_TR("Property", "V offset"),
                  CAMBER_TR("Property", "Moves it along its own Y axis."),
                  field<&Follower::vOffset>())
             .in(Unit::Length),
         Property("cubicInterp", CAMBER_TR("Property", "Cubic"),
                  CAMBER_TR("Property",
                            "Follows the curve between baked samples, instead of straight lines."),
                  field<&Follower::cubicInterp>()),
         Property(
             "processCallback", CAMBER_TR("Property", "Advances"),
             CAMBER_TR("Property", "Whether it moves with each drawn frame or in the fixed step."),
             field<&Follower::processCallback>())
             .oneOf(processCallbackNames, callbackLabels)});
    return {.label = CAMBER_TR("NodeType", "Follower"),
            .description = CAMBER_TR("NodeType", "Rides its parent path and carries its children."),
            .icon = "follower",
            .iconColor = Color::rgb(0x7ee787),
            .properties = table};
}

TravelSettings Follower::travel() const
{
    return {speed, endMode, maxAcceleration, maxBraking, maxLateralAcceleration, duration};
}

FollowerSettings3D Follower::settings3D(const Vec3& rest) const
{
    return {.rotationMode = rotationMode,
            .tiltEnabled = tiltEnabled,
            .cubicInterp = cubicInterp,
            .hOffset = hOffset,
            .vOffset = vOffset,
            .restBasis =
                rotationMode == RotationMode::None ? basisFromRotation(rest) : Mat3::Identity(),
            .lookAhead = lookAhead};
}

FollowerSettings2D Follower::settings2D(const Vec3& rest) const
{
    return {.rotates = rotates,
            .cubicInterp = cubicInterp,
            .hOffset = hOffset,
            .vOffset = vOffset,
            .sideOffset = sideOffset,
            .restRotation = rest.z()};
}

} // namespace camber
