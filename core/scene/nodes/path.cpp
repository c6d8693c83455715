#include "core/scene/nodes/building.h"
#include "core/scene/nodes/property_access.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

constexpr std::array seamTwistLabels{CAMBER_TR("Property", "Spread evenly"),
                                     CAMBER_TR("Property", "Leave as it is")};
constexpr std::array tiltInterpolationLabels{CAMBER_TR("Property", "By parameter, as Godot"),
                                             CAMBER_TR("Property", "Smooth")};

} // namespace

PropertyTable pathProperties(int dimension, std::initializer_list<Property> own)
{
    PropertyTable table{Property("closed", CAMBER_TR("Property", "Closed"),
                                 CAMBER_TR("Property", "Joins the last point to the first."),
                                 curveField<&Curve3D::closed, &Curve3D::setClosed>())};
    append(table, own);
    if (dimension == 3) {
        append(
            table,
            {Property(
                 "heightAbove", CAMBER_TR("Property", "Height above"),
                 CAMBER_TR("Property", "How far above the ground snapping and fitting put points."),
                 field<&Path::heightAbove>())
                 .in(Unit::Length),
             Property("upVectorEnabled", CAMBER_TR("Property", "Up vectors"),
                      CAMBER_TR("Property", "Carries \"up\" along the curve without flipping, "
                                            "which Oriented followers need to ride through loops."),
                      curveField<&Curve3D::upVectorEnabled, &Curve3D::setUpVectorEnabled>()),
             Property("tiltInterpolation", CAMBER_TR("Property", "Tilt blending"),
                      CAMBER_TR("Property", "How tilt changes between points. Smooth goes by "
                                            "distance, and rolls without a jerk at each point."),
                      curveField<&Curve3D::tiltInterpolation, &Curve3D::setTiltInterpolation>())
                 .oneOf(tiltInterpolationNames, tiltInterpolationLabels),
             Property(
                 "seamTwist", CAMBER_TR("Property", "Seam twist"),
                 CAMBER_TR(
                     "Property",
                     "What happens to the twist that is left where a closed curve meets itself."),
                 curveField<&Curve3D::seamTwist, &Curve3D::setSeamTwist>())
                 .oneOf(seamTwistNames, seamTwistLabels)
                 .when([](const Node& node) {
                     const Curve3D& curve = node.as<Path>()->curve;
                     return curve.closed() && curve.upVectorEnabled();
                 })});
    } else {
        table.push_back(
            Property("cellSize", CAMBER_TR("Property", "Cell size"),
                     CAMBER_TR("Property", "Above 0, the path runs straight between the centres of "
                                           "cells this large, as in LDtk."),
                     field<&Path::cellSize>())
                .in(Unit::Length, nonNegative));
        table.push_back(
            Property(
                "tiledId", CAMBER_TR("Property", "Tiled ID"),
                CAMBER_TR("Property",
                          "The ID that an export to Tiled gives its object. 0 takes a free one."),
                field<&Path::tiledId>())
                .within(nonNegative)
                .when([](const Node& node) { return node.as<Path>()->tiledId > 0; }));
    }
    append(
        table,
        {Property("bakeInterval", CAMBER_TR("Property", "Bake interval"),
                  CAMBER_TR("Property", "The greatest distance between baked samples."),
                  curveField<&Curve3D::bakeInterval, &Curve3D::setBakeInterval>())
             .in(Unit::Length, {.min = limits::smallestInterval}),
         Property("color", CAMBER_TR("Property", "Colour"),
                  CAMBER_TR("Property", "The colour that the path is drawn in."),
                  field<&Path::color>()),
         Property("lineWidth", CAMBER_TR("Property", "Line width"),
                  CAMBER_TR("Property", "Above 0, the path is a visible rope or rail this wide."),
                  field<&Path::lineWidth>())
             .in(Unit::Length, nonNegative),
         Property("minTurnRadius", CAMBER_TR("Property", "Min turn radius"),
                  CAMBER_TR("Property", "A tighter bend is listed as an error. 0 is not checked."),
                  field<&Path::minTurnRadius>())
             .in(Unit::Length, nonNegative),
         Property("maxSlope", CAMBER_TR("Property", "Max slope"),
                  CAMBER_TR("Property", "A steeper part is listed as an error. 0 is not checked."),
                  field<&Path::maxSlope>())
             .in(Unit::Angle, {0, radians(90) + 1e-3}),
         Property("minClearance", CAMBER_TR("Property", "Min clearance"),
                  CAMBER_TR("Property", "Coming nearer than this to the ground or a wall is listed "
                                        "as an error. 0 is not checked."),
                  field<&Path::minClearance>())
             .in(Unit::Length, nonNegative)});
    return table;
}

PropertyTable junctionProperties()
{
    const auto isRidden = [](const Node& node) { return !node.as<Path>()->route; };
    return {
        Property(
            "route", CAMBER_TR("Property", "Route"),
            CAMBER_TR(
                "Property",
                "It takes the shortest way along other paths, through the empty groups below it. "
                "Turn this off to edit its points."),
            field<&Path::route>())
            .fixedInARun()
            .when([](const Node& node) { return node.as<Path>()->route; })
            .startsSection(CAMBER_TR("Property", "Junctions")),
        Property(
            "oneWay", CAMBER_TR("Property", "One-way"),
            CAMBER_TR(
                "Property",
                "Routes, and followers that choose, take it only from its start towards its end."),
            field<&Path::oneWay>())
            .when(isRidden),
        Property("weight", CAMBER_TR("Property", "Weight"),
                 CAMBER_TR("Property", "How likely followers that choose by weight are to take it. "
                                       "With 0, no follower turns onto it."),
                 field<&Path::weight>())
            .within(nonNegative)
            .when(isRidden),
        Property("switchedTo", CAMBER_TR("Property", "Switched to"),
                 CAMBER_TR("Property", "Followers that go by switches turn onto it where they meet "
                                       "it. Keys, scripts and the game can set this."),
                 field<&Path::switchedTo>())
            .when(isRidden),
        Property("junctionRadius", CAMBER_TR("Property", "Turn radius"),
                 CAMBER_TR("Property", "Where its followers turn from one path to another at an "
                                       "angle, they round the corner by this much."),
                 field<&Path::junctionRadius>())
            .in(Unit::Length, nonNegative)};
}

bool hasRope(const Node& path)
{
    return path.as<Path>()->lineWidth > 0;
}

void ropeGeometry(const GeometrySource& source, Geometry& geometry)
{
    const Path& path = *source.node.as<Path>();
    SweepSettings rope{.shape = {.course = courseOf(source)},
                       .materials = {{rgbaOf(path.color.withAlpha(255))}}};
    rope.shape.tolerance = std::max(path.lineWidth / 20, 1e-6 * source.site->baked.length());
    if (source.node.dimension() == 2) {
        rope.shape.section = ribbonSection(path.lineWidth);
        rope.shape.tolerance = std::min(rope.shape.tolerance, 0.1);
        geometry.sheet = Geometry::Sheet::Strip;
        geometry.color = path.color;
    } else {
        rope.shape.section.addCircle(Vec2::Zero(), path.lineWidth / 2, path.lineWidth, 1);
    }
    addSwept(*source.site, {std::move(rope)}, geometry);
}

NodeTypeInfo pathType(int dimension)
{
    Path path;
    if (dimension == 2)
        path.curve.setBakeInterval(Curve2D().bakeInterval());
    PropertyTable properties = pathProperties(dimension);
    properties.push_back(
        Property("source", CAMBER_TR("Property", "Linked copy of"),
                 CAMBER_TR("Property", "Another path that it shares its points and markers with. "
                                       "An edit of either changes both."),
                 stringField<&Path::source>(PropertyType::NodePath))
            .fixedInARun()
            .naming([](const Node& own, const Node& other) { return other.type == own.type; }));
    std::ranges::copy(junctionProperties(), std::back_inserter(properties));
    return {.label = CAMBER_TR("NodeType", "Path"),
            .description = CAMBER_TR("NodeType", "A Bézier curve for things to move along."),
            .icon = "path",
            .defaults = {.data = path},
            .properties = properties,
            .geometry = whereDrawn(ropeGeometry),
            .hasGeometry = hasRope};
}

void setMarkers(Curve3D& curve, const std::vector<Marker>& markers)
{
    curve.clearMarkers();
    for (const Marker& marker : markers)
        curve.addMarker(marker);
}

Curve2D flatCurve(const Curve3D& curve)
{
    Curve2D flat;
    for (int i = 0; i < curve.pointCount(); ++i) {
        const CurvePoint3D& point = curve.point(i);
        flat.addPoint(
            {point.position.head<2>(), point.in.head<2>(), point.out.head<2>(), point.mode});
    }
    flat.setBakeInterval(curve.bakeInterval());
    flat.setClosed(curve.closed());
    for (const Marker& marker : curve.markers())
        flat.addMarker(marker);
    for (const Channel& channel : curve.channels()) {
        for (const ChannelValue& value : channel.values)
            flat.setPointChannel(value.point, channel.name, value.value);
    }
    return flat;
}

} // namespace camber
