#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/property_access.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

constexpr std::array<std::string_view, 2> upAxisNames{"Y", "Z"};
constexpr std::array upAxisLabels{CAMBER_TR("Property", "Y is up"),
                                  CAMBER_TR("Property", "Z is up")};

/// From the units and axes of a backdrop's file to those of its node.
Transform meshToNode(const Backdrop& backdrop)
{
    const Mat3 upright = basisFromRotation({backdrop.upAxis == UpAxis::Z ? radians(-90) : 0, 0, 0});
    return makeTransform(Vec3::Zero(), upright, Vec3::Constant(backdrop.unitScale));
}

AssetKey backdropAsset(const Node& node)
{
    return {AssetKind::Model, node.as<Backdrop>()->file};
}

void backdropGeometry(const GeometrySource& source, Geometry& geometry)
{
    const Backdrop& backdrop = *source.node.as<Backdrop>();
    geometry.isGround = geometry.isBackground = geometry.isStandIn = true;
    if (source.asset.mesh) {
        geometry.meshes.push_back({.mesh = source.asset.mesh,
                                   .toNode = meshToNode(backdrop),
                                   .clipHeight = backdrop.clip ? backdrop.clipHeight : HUGE_VAL});
    }
}

} // namespace

NodeTypeInfo backdropType(int /*dimension*/)
{
    const PropertyTable properties{
        Property("file", CAMBER_TR("Property", "File"),
                 CAMBER_TR("Property", "The level's geometry: glTF, GLB, OBJ or FBX."),
                 field<&Backdrop::file>()),
        Property(
            "unitScale", CAMBER_TR("Property", "Unit scale"),
            CAMBER_TR("Property",
                      "The metres in one unit of a file that does not say: 0.01 for centimetres."),
            field<&Backdrop::unitScale>())
            .within(positive),
        Property("upAxis", CAMBER_TR("Property", "Up axis"),
                 CAMBER_TR("Property", "Choose Z if the level lies on its side."),
                 field<&Backdrop::upAxis>())
            .oneOf(upAxisNames, upAxisLabels),
        Property("clip", CAMBER_TR("Property", "Height clip"),
                 CAMBER_TR("Property",
                           "Hides the upper floors, so that you can draw on the lower ones."),
                 field<&Backdrop::clip>()),
        Property(
            "clipHeight", CAMBER_TR("Property", "Clip above"),
            CAMBER_TR("Property",
                      "Whatever is higher than this in the world is neither drawn nor snapped to."),
            field<&Backdrop::clipHeight>())
            .in(Unit::Length)
            .when([](const Node& node) { return node.as<Backdrop>()->clip; })};
    return {.label = CAMBER_TR("NodeType", "Backdrop"),
            .description = CAMBER_TR("NodeType", "Your level's geometry, to see and snap to."),
            .icon = "backdrop",
            .iconColor = Color::rgb(0xcdb784),
            .properties = properties,
            .asset = backdropAsset,
            .geometry = backdropGeometry};
}

} // namespace camber
