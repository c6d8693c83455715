#include "core/ground/picture.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/property_access.h"

namespace camber {
namespace {

AssetKey imageAsset(const Node& node)
{
    return {AssetKind::Picture, node.as<Image>()->file};
}

void imageGeometry(const GeometrySource& source, Geometry& geometry)
{
    geometry.isBackground = geometry.isStandIn = true;
    if (const std::shared_ptr<const Picture>& picture = source.asset.picture) {
        geometry.sprites.push_back({picture, source.node.as<Image>()->opacity});
        const Vec3 half = Vec3(picture->width(), picture->height(), 0) / 2;
        geometry.body = {-half, half};
    }
}

} // namespace

NodeTypeInfo imageType(int /*dimension*/)
{
    const PropertyTable properties{
        Property("file", CAMBER_TR("Property", "File"),
                 CAMBER_TR("Property", "The picture, drawn centred on the node."),
                 field<&Image::file>()),
        Property("opacity", CAMBER_TR("Property", "Opacity"),
                 CAMBER_TR("Property", "Lower it to see a path better while you trace."),
                 field<&Image::opacity>())
            .within({0, 1})};
    return {.label = CAMBER_TR("NodeType", "Image"),
            .description = CAMBER_TR("NodeType", "A picture to trace over, or a sprite."),
            .icon = "image",
            .iconColor = Color::rgb(0xcdb784),
            .properties = properties,
            .asset = imageAsset,
            .geometry = whereDrawn(imageGeometry)};
}

} // namespace camber
