#include "core/load/conventions.h"
#include "core/scene/property_access.h"
#include "core/scene/property_tables.h"

#include <array>

namespace camber {
namespace {

constexpr std::array seamTwistLabels{CAMBER_TR("Property", "Spread evenly"),
                                     CAMBER_TR("Property", "Leave as it is")};
constexpr std::array tiltInterpolationLabels{CAMBER_TR("Property", "By parameter, as Godot"),
                                             CAMBER_TR("Property", "Smooth")};
constexpr std::array rotationModeLabels{
    CAMBER_TR("Property", "None: keep rotation"), CAMBER_TR("Property", "Y: turn only"),
    CAMBER_TR("Property", "XY: turn and climb"), CAMBER_TR("Property", "XYZ: level, then tilt"),
    CAMBER_TR("Property", "Oriented: can loop")};
constexpr std::array endModeLabels{CAMBER_TR("Property", "Stop"), CAMBER_TR("Property", "Loop"),
                                   CAMBER_TR("Property", "Ping-pong")};
constexpr std::array callbackLabels{CAMBER_TR("Property", "Each frame"),
                                    CAMBER_TR("Property", "Each physics step")};

void append(PropertyTable& table, std::initializer_list<Property> rows)
{
    for (const Property& row : rows)
        table.push_back(row);
}

} // namespace

PropertyTable pathProperties(NodeType type)
{
    using access::field;
    PropertyTable table{{"closed", CAMBER_TR("Property", "Closed"),
                         CAMBER_TR("Property", "Joins the last point to the first."),
                         access::curve<&Curve3D::closed, &Curve3D::setClosed>()}};
    if (type == NodeType::WaypointPath3D) {
        append(table, {{"smooth", CAMBER_TR("Property", "Smooth"),
                        CAMBER_TR("Property", "A Catmull-Rom curve through the waypoints, instead "
                                              "of straight lines."),
                        field<&Path::smooth>()},
                       {.key = "centripetal",
                        .label = CAMBER_TR("Property", "No overshoot"),
                        .tooltip = CAMBER_TR("Property",
                                             "Allows for uneven spacing, so that the curve never "
                                             "doubles back (centripetal Catmull-Rom)."),
                        .access = field<&Path::centripetal>(),
                        .applies = [](const Node& node) { return node.as<Path>()->smooth; }}});
    }
    if (type == NodeType::River3D) {
        append(table,
               {{"carve", CAMBER_TR("Property", "Carve"),
                 CAMBER_TR("Property", "Cuts the river's bed into the terrain. The heightmap "
                                       "file is not changed."),
                 field<&Path::carve>()},
                {"bankWidth",
                 CAMBER_TR("Property", "Bank width"),
                 CAMBER_TR("Property", "How far the carved banks take to meet the terrain."),
                 field<&Path::bankWidth>(),
                 Unit::Length,
                 {.min = 0}}});
    }
    if (type != NodeType::Path2D) {
        append(
            table,
            {{"heightAbove", CAMBER_TR("Property", "Height above"),
              CAMBER_TR("Property", "How far above the ground snapping and fitting put points."),
              field<&Path::heightAbove>(), Unit::Length},
             {"upVectorEnabled", CAMBER_TR("Property", "Up vectors"),
              CAMBER_TR("Property", "Carries \"up\" along the curve without flipping, which "
                                    "Oriented followers need to ride through loops."),
              access::curve<&Curve3D::upVectorEnabled, &Curve3D::setUpVectorEnabled>()},
             {.key = "tiltInterpolation",
              .label = CAMBER_TR("Property", "Tilt blending"),
              .tooltip = CAMBER_TR("Property", "How tilt changes between points. Smooth goes by "
                                               "distance, and rolls without a jerk at each point."),
              .access =
                  access::curve<&Curve3D::tiltInterpolation, &Curve3D::setTiltInterpolation>(),
              .choices = tiltInterpolationNames,
              .choiceLabels = tiltInterpolationLabels},
             {.key = "seamTwist",
              .label = CAMBER_TR("Property", "Seam twist"),
              .tooltip = CAMBER_TR("Property", "What happens to the twist that is left where a "
                                               "closed curve meets itself."),
              .access = access::curve<&Curve3D::seamTwist, &Curve3D::setSeamTwist>(),
              .choices = seamTwistNames,
              .choiceLabels = seamTwistLabels,
              .applies = [](const Node& node) {
                  const Curve3D& curve = node.as<Path>()->curve;
                  return curve.closed() && curve.upVectorEnabled();
              }}});
    }
    append(
        table,
        {{"bakeInterval",
          CAMBER_TR("Property", "Bake interval"),
          CAMBER_TR("Property", "The greatest distance between baked samples."),
          access::curve<&Curve3D::bakeInterval, &Curve3D::setBakeInterval>(),
          Unit::Length,
          {.min = limits::smallestInterval}},
         {"color", CAMBER_TR("Property", "Colour"),
          CAMBER_TR("Property", "The colour that the path is drawn in."), field<&Path::color>()},
         {"lineWidth",
          CAMBER_TR("Property", "Line width"),
          CAMBER_TR("Property", "Above 0, the path is a visible rope or rail this wide."),
          field<&Path::lineWidth>(),
          Unit::Length,
          {.min = 0}},
         {"minTurnRadius",
          CAMBER_TR("Property", "Min turn radius"),
          CAMBER_TR("Property", "A tighter bend is listed as an error. 0 is not checked."),
          field<&Path::minTurnRadius>(),
          Unit::Length,
          {.min = 0}},
         {"maxSlope",
          CAMBER_TR("Property", "Max slope"),
          CAMBER_TR("Property", "A steeper part is listed as an error. 0 is not checked."),
          field<&Path::maxSlope>(),
          Unit::Angle,
          {0, radians(90) + 1e-3}},
         {"minClearance",
          CAMBER_TR("Property", "Min clearance"),
          CAMBER_TR("Property", "Coming nearer than this to the ground or a wall is listed as an "
                                "error. 0 is not checked."),
          field<&Path::minClearance>(),
          Unit::Length,
          {.min = 0}}});
    return table;
}

PropertyTable followerProperties(int dimension)
{
    using access::field;
    PropertyTable table{
        {"progress", CAMBER_TR("Property", "Progress"),
         CAMBER_TR("Property", "The distance along the path at which it starts."),
         field<&Follower::progress>(), Unit::Length},
        {.key = "progressRatio",
         .label = CAMBER_TR("Property", "Progress ratio"),
         .tooltip =
             CAMBER_TR("Property", "The progress as a part of the length: 0 is the start and "
                                   "1 the end."),
         .access = field<&Follower::progress>(),
         .ofPathLength = true},
        {"speed", CAMBER_TR("Property", "Speed"),
         CAMBER_TR("Property", "How fast it moves along the path. Negative runs backwards."),
         field<&Follower::speed>(), Unit::Speed},
        {.key = "endMode",
         .label = CAMBER_TR("Property", "At the end"),
         .tooltip = CAMBER_TR("Property", "Whether it stops, starts again or turns back."),
         .access = field<&Follower::endMode>(),
         .choices = endModeNames,
         .choiceLabels = endModeLabels},
        {"maxAcceleration",
         CAMBER_TR("Property", "Acceleration"),
         CAMBER_TR("Property",
                   "How quickly it can gain speed. Above 0, it starts from rest; 0 is unlimited."),
         field<&Follower::maxAcceleration>(),
         Unit::Acceleration,
         {.min = 0}},
        {"maxBraking",
         CAMBER_TR("Property", "Braking"),
         CAMBER_TR("Property", "How quickly it can lose speed. 0 is unlimited."),
         field<&Follower::maxBraking>(),
         Unit::Acceleration,
         {.min = 0}},
        {"maxLateralAcceleration",
         CAMBER_TR("Property", "Cornering"),
         CAMBER_TR(
             "Property",
             "The sideways acceleration that it slows for bends to stay within. 0 is unlimited."),
         field<&Follower::maxLateralAcceleration>(),
         Unit::Acceleration,
         {.min = 0}},
        {"duration",
         CAMBER_TR("Property", "Duration"),
         CAMBER_TR("Property", "Above 0, its speeds are scaled so that one trip takes this long."),
         field<&Follower::duration>(),
         Unit::Time,
         {.min = 0}}};
    if (dimension == 3) {
        append(table,
               {{.key = "rotationMode",
                 .label = CAMBER_TR("Property", "Facing"),
                 .tooltip = CAMBER_TR("Property", "How it turns with the path. XY and XYZ stay "
                                                  "level; Oriented follows the path's up vectors."),
                 .access = field<&Follower::rotationMode>(),
                 .choices = rotationModeNames,
                 .choiceLabels = rotationModeLabels},
                {.key = "tiltEnabled",
                 .label = CAMBER_TR("Property", "Use tilt"),
                 .tooltip = CAMBER_TR("Property", "Banks by the tilt of the path's points."),
                 .access = field<&Follower::tiltEnabled>(),
                 .applies =
                     [](const Node& node) {
                         return node.as<Follower>()->rotationMode >= RotationMode::XYZ;
                     }},
                {"lookAt", CAMBER_TR("Property", "Look at"),
                 CAMBER_TR("Property", "A node to face, instead of facing along the path."),
                 access::nodePath<&Follower::lookAt>()},
                {.key = "lookAhead",
                 .label = CAMBER_TR("Property", "Look ahead"),
                 .tooltip = CAMBER_TR("Property",
                                      "Faces the place this much further along the path, which "
                                      "steadies a camera. 0 faces along the tangent."),
                 .access = field<&Follower::lookAhead>(),
                 .unit = Unit::Length,
                 .applies = [](const Node& node) { return node.as<Follower>()->lookAt.empty(); }}});
    } else {
        append(table, {{"rotates", CAMBER_TR("Property", "Rotates"),
                        CAMBER_TR("Property", "Turns its X axis along the path."),
                        field<&Follower::rotates>()},
                       {"sideOffset", CAMBER_TR("Property", "Side offset"),
                        CAMBER_TR("Property", "Moves it to the right of the direction of travel."),
                        field<&Follower::sideOffset>(), Unit::Length}});
    }
    append(table, {{"hOffset", CAMBER_TR("Property", "H offset"),
                    CAMBER_TR("Property", "Moves it along its own X axis."),
                    field<&Follower::hOffset>(), Unit::Length},
                   {"vOffset", CAMBER_TR("Property", "V offset"),
                    CAMBER_TR("Property", "Moves it along its own Y axis."),
                    field<&Follower::vOffset>(), Unit::Length},
                   {"cubicInterp", CAMBER_TR("Property", "Cubic"),
                    CAMBER_TR("Property", "Follows the curve between baked samples, instead of "
                                          "straight lines."),
                    field<&Follower::cubicInterp>()},
                   {.key = "processCallback",
                    .label = CAMBER_TR("Property", "Advances"),
                    .tooltip = CAMBER_TR("Property", "Whether it moves with each drawn frame or in "
                                                     "the fixed step."),
                    .access = field<&Follower::processCallback>(),
                    .choices = processCallbackNames,
                    .choiceLabels = callbackLabels}});
    return table;
}

} // namespace camber
