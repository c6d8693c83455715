#include "core/base/input_limits.h"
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

constexpr std::array<std::string_view, 4> blendEasingNames{"linear", "in_sine", "out_sine",
                                                           "in_out_sine"};
constexpr std::array blendEasingLabels{
    CAMBER_TR("Property", "Even"), CAMBER_TR("Property", "Ease in"),
    CAMBER_TR("Property", "Ease out"), CAMBER_TR("Property", "Ease in and out")};

constexpr std::array<std::string_view, 4> atJunctionsNames{"Stay", "ByWeight", "InTurn",
                                                           "BySwitch"};
constexpr std::array atJunctionsLabels{
    CAMBER_TR("Property", "Stay on this path"), CAMBER_TR("Property", "Choose by weight"),
    CAMBER_TR("Property", "Take each in turn"), CAMBER_TR("Property", "Go by switches")};

bool turnsAtAll(const Node& node)
{
    return node.as<Follower>()->facesAlongPath(node.dimension());
}

bool looksAtNode(const Node& node)
{
    return turnsAtAll(node) && !node.as<Follower>()->lookAt.empty();
}

bool isWave(const Node& node)
{
    return node.as<Follower>()->count > 1;
}

void addTurning(PropertyTable& table, int dimension)
{
    append(
        table,
        {Property("faceTravel", CAMBER_TR("Property", "Face travel"),
                  CAMBER_TR("Property",
                            "Faces the way that it is going, so that it turns round to go back."),
                  field<&Follower::faceTravel>())
             .when([](const Node& node) { return turnsAtAll(node) && !looksAtNode(node); }),
         Property("turnRate", CAMBER_TR("Property", "Turn rate"),
                  CAMBER_TR("Property", "The fastest that it can turn. 0 is unlimited."),
                  field<&Follower::turnRate>())
             .in(Unit::TurnRate, nonNegative)
             .when(turnsAtAll),
         Property("lookAt", CAMBER_TR("Property", "Look at"),
                  CAMBER_TR("Property", "A node to face, instead of facing along the path."),
                  stringField<&Follower::lookAt>(PropertyType::NodePath)),
         Property("lookAhead", CAMBER_TR("Property", "Look ahead"),
                  CAMBER_TR("Property", "Faces the place this much further along the path, "
                                        "which steadies a camera. 0 faces along the tangent."),
                  field<&Follower::lookAhead>())
             .in(Unit::Length)
             .when([](const Node& node) { return node.as<Follower>()->lookAt.empty(); }),
         Property("blendTime", CAMBER_TR("Property", "Blend time"),
                  CAMBER_TR("Property", "How long it takes to turn when a marker or a key gives it "
                                        "another node to look at."),
                  field<&Follower::blendTime>())
             .in(Unit::Time, nonNegative)
             .when(turnsAtAll),
         Property("blendEasing", CAMBER_TR("Property", "Blend easing"),
                  CAMBER_TR("Property", "How that turn starts and ends."),
                  field<&Follower::blendEasing>())
             .oneOf(blendEasingNames, blendEasingLabels)
             .when([](const Node& node) { return node.as<Follower>()->blendTime > 0; }),
         Property(
             "aimDamping", CAMBER_TR("Property", "Damping"),
             CAMBER_TR("Property", "Its aim trails behind by about this long, which smooths it."),
             field<&Follower::aimDamping>())
             .in(Unit::Time, nonNegative)
             .when([](const Node& node) {
                 return looksAtNode(node) || node.as<Follower>()->aimDamping > 0;
             })});
    if (dimension == 3) {
        table.push_back(
            Property("aimOffset", CAMBER_TR("Property", "Aim offset"),
                     CAMBER_TR("Property", "Where its camera shows the target: right and up from "
                                           "the middle. 1 is the edge, and 0.33 is on a third."),
                     field<&Follower::aimOffset>())
                .within({-1, 1})
                .when(looksAtNode));
    }
}

void addWave(PropertyTable& table)
{
    append(
        table,
        {Property(
             "count", CAMBER_TR("Property", "Count"),
             CAMBER_TR("Property",
                       "How many of it set off, one after another, each with all that it carries."),
             field<&Follower::count>())
             .within({1, limits::nodes})
             .fixedInARun()
             .startsSection(CAMBER_TR("Property", "Wave")),
         Property("interval", CAMBER_TR("Property", "Interval"),
                  CAMBER_TR("Property", "The time from one setting off to the next."),
                  field<&Follower::interval>())
             .in(Unit::Time, nonNegative)
             .fixedInARun()
             .when(isWave),
         Property("delay", CAMBER_TR("Property", "Delay"),
                  CAMBER_TR("Property", "When the first sets off. Each is hidden until it does."),
                  field<&Follower::delay>())
             .in(Unit::Time, nonNegative)
             .fixedInARun(),
         Property("hideFinished", CAMBER_TR("Property", "Hide at end"),
                  CAMBER_TR("Property", "Hides each once it has stopped at the end of the path."),
                  field<&Follower::hideFinished>())
             .when([](const Node& node) { return node.as<Follower>()->endMode == EndMode::Stop; }),
         Property(
             "speedVariation", CAMBER_TR("Property", "Vary speed"),
             CAMBER_TR(
                 "Property",
                 "Each after the first goes up to this part faster or slower: 0.1 is a tenth."),
             field<&Follower::speedVariation>())
             .within({0, 0.9})
             .fixedInARun()
             .when(isWave),
         Property("offsetVariation", CAMBER_TR("Property", "Vary offset"),
                  CAMBER_TR("Property", "Each after the first keeps up to this far to one side."),
                  field<&Follower::offsetVariation>())
             .in(Unit::Length, nonNegative)
             .fixedInARun()
             .when(isWave),
         Property(
             "seed", CAMBER_TR("Property", "Seed"),
             CAMBER_TR(
                 "Property",
                 "Each number gives different variations, and different choices at junctions."),
             field<&Follower::seed>())
             .within(nonNegative)
             .fixedInARun()
             .when([](const Node& node) {
                 const Follower& wave = *node.as<Follower>();
                 return (isWave(node) && wave.speedVariation + wave.offsetVariation > 0)
                        || wave.atJunctions == AtJunctions::ByWeight;
             })});
}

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
        Property("atJunctions", CAMBER_TR("Property", "At junctions"),
                 CAMBER_TR("Property", "Whether it turns onto the paths that are linked to its "
                                       "own, and how it chooses one."),
                 field<&Follower::atJunctions>())
            .oneOf(atJunctionsNames, atJunctionsLabels)
            .fixedInARun(),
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
        append(table,
               {Property("rotationMode", CAMBER_TR("Property", "Facing"),
                         CAMBER_TR("Property", "How it turns with the path. XY and XYZ stay level; "
                                               "Oriented follows the path's up vectors."),
                         field<&Follower::rotationMode>())
                    .oneOf(rotationModeNames, rotationModeLabels)
                    .startsSection(CAMBER_TR("Property", "Turning")),
                Property("tiltEnabled", CAMBER_TR("Property", "Use tilt"),
                         CAMBER_TR("Property", "Banks by the tilt of the path's points."),
                         field<&Follower::tiltEnabled>())
                    .when([](const Node& node) {
                        return node.as<Follower>()->rotationMode >= RotationMode::XYZ;
                    })});
    } else {
        table.push_back(Property("rotates", CAMBER_TR("Property", "Rotates"),
                                 CAMBER_TR("Property", "Turns its X axis along the path."),
                                 field<&Follower::rotates>())
                            .startsSection(CAMBER_TR("Property", "Turning")));
    }
    addTurning(table, dimension);
    addWave(table);
    const std::size_t placement = table.size();
    if (dimension == 2) {
        append(table,
               {Property("sideOffset", CAMBER_TR("Property", "Side offset"),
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
    table[placement] = table[placement].startsSection(CAMBER_TR("Property", "Placement"));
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
            .hOffset = hOffset + live.sideShift,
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
            .sideOffset = sideOffset + live.sideShift,
            .restRotation = rest.z()};
}

} // namespace camber
