#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/property_access.h"

namespace camber {
namespace {

constexpr std::array<std::string_view, 2> projectionNames{"Perspective", "Orthogonal"};
constexpr std::array projectionLabels{CAMBER_TR("Property", "Perspective"),
                                      CAMBER_TR("Property", "Orthogonal")};

bool isOrthogonal(const Node& camera)
{
    return camera.as<Camera>()->projection == CameraProjection::Orthogonal;
}

PropertyTable cameraProperties(int dimension)
{
    const Property aspect =
        Property("aspect", CAMBER_TR("Property", "Aspect"),
                 CAMBER_TR("Property", "The picture's width divided by its height."),
                 field<&Camera::aspect>())
            .within({0.01, 100});
    const Property shows =
        Property("shows", CAMBER_TR("Property", "Shows"),
                 CAMBER_TR("Property", "Another camera, whose place and lens it takes. Keys on "
                                       "this cut or blend between cameras."),
                 stringField<&Camera::shows>(PropertyType::NodePath))
            .naming([](const Node& own, const Node& other) { return other.type == own.type; });
    if (dimension == 2) {
        return {Property("zoom", CAMBER_TR("Property", "Zoom"),
                         CAMBER_TR("Property", "At 1 the picture is 720 pixels high; at 2, 360."),
                         field<&Camera::zoom>())
                    .within(positive),
                aspect, shows};
    }
    return {
        Property(
            "projection", CAMBER_TR("Property", "Projection"),
            CAMBER_TR("Property",
                      "An orthogonal camera shows things the same size however far away they are."),
            field<&Camera::projection>())
            .oneOf(projectionNames, projectionLabels),
        Property("fov", CAMBER_TR("Property", "Field of view"),
                 CAMBER_TR("Property", "The angle from the bottom of the picture to the top."),
                 field<&Camera::fov>())
            .in(Unit::Angle, {0.001, 3.14})
            .when([](const Node& node) { return !isOrthogonal(node); }),
        Property("size", CAMBER_TR("Property", "Size"),
                 CAMBER_TR("Property", "The length from the bottom of the picture to the top."),
                 field<&Camera::size>())
            .in(Unit::Length, positive)
            .when(isOrthogonal),
        Property("near", CAMBER_TR("Property", "Near"),
                 CAMBER_TR("Property", "Nothing nearer than this is drawn."),
                 field<&Camera::nearClip>())
            .in(Unit::Length, positive),
        Property("far", CAMBER_TR("Property", "Far"),
                 CAMBER_TR("Property", "Nothing further than this is drawn."),
                 field<&Camera::farClip>())
            .in(Unit::Length, positive),
        aspect,
        shows};
}

} // namespace

NodeTypeInfo cameraType(int dimension)
{
    return {.label = CAMBER_TR("NodeType", "Camera"),
            .description = CAMBER_TR("NodeType", "A view to look through or to ride."),
            .icon = "camera",
            .iconColor = Color::rgb(0xc9a7ff),
            .properties = cameraProperties(dimension)};
}

} // namespace camber
