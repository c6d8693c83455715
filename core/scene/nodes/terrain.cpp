#include "core/base/ascii.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/property_access.h"

namespace camber {
namespace {

constexpr std::array<std::string_view, 3> encodingNames{"Gray", "TerrainRGB", "Terrarium"};
constexpr std::array encodingLabels{CAMBER_TR("Property", "Grey levels"),
                                    CAMBER_TR("Property", "Terrain-RGB"),
                                    CAMBER_TR("Property", "Terrarium")};
constexpr std::array<std::string_view, 2> byteOrderNames{"LittleEndian", "BigEndian"};
constexpr std::array byteOrderLabels{CAMBER_TR("Property", "Little-endian"),
                                     CAMBER_TR("Property", "Big-endian")};
constexpr std::array<std::string_view, 2> heightmapAxesNames{"Camber", "Unity"};
constexpr std::array heightmapAxesLabels{CAMBER_TR("Property", "Camber, Godot"),
                                         CAMBER_TR("Property", "Unity")};
constexpr std::array<std::string_view, 8> orientationNames{
    "TopLeft", "TopRight", "BottomRight", "BottomLeft",
    "LeftTop", "RightTop", "RightBottom", "LeftBottom"};
constexpr std::array orientationLabels{
    CAMBER_TR("Property", "As stored"),       CAMBER_TR("Property", "Flip X"),
    CAMBER_TR("Property", "Half turn"),       CAMBER_TR("Property", "Flip Z"),
    CAMBER_TR("Property", "Swap X and Z"),    CAMBER_TR("Property", "Turn right"),
    CAMBER_TR("Property", "Swap, half turn"), CAMBER_TR("Property", "Turn left")};

bool heightmapIs(const Node& node, std::string_view suffix)
{
    return lowerAscii(node.as<Terrain>()->heightmap).ends_with(suffix);
}

bool hasHeightmap(const Node& node)
{
    return !node.as<Terrain>()->heightmap.empty();
}

bool hasRawHeightmap(const Node& node)
{
    return heightmapIs(node, "raw") || heightmapIs(node, "r16") || heightmapIs(node, "r32");
}

PropertyTable terrainProperties()
{
    return {
        Property("heightmap", CAMBER_TR("Property", "Heightmap"),
                 CAMBER_TR("Property",
                           "A PNG, RAW, TIFF or EXR file. Without one, hills are generated."),
                 field<&Terrain::heightmap>()),
        Property("size", CAMBER_TR("Property", "Size"),
                 CAMBER_TR("Property", "Its extent along X and Z, centred on the node."),
                 field<&Terrain::size>())
            .in(Unit::Length, positive),
        Property("heightScale", CAMBER_TR("Property", "Height scale"),
                 CAMBER_TR("Property", "The height of white above black. Samples that are already "
                                       "heights are multiplied by it."),
                 field<&Terrain::heightScale>())
            .in(Unit::Length),
        Property("heightOffset", CAMBER_TR("Property", "Height offset"),
                 CAMBER_TR("Property", "The height of a sample of zero."),
                 field<&Terrain::heightOffset>())
            .in(Unit::Length),
        Property("seed", CAMBER_TR("Property", "Seed"),
                 CAMBER_TR("Property", "Each number gives different generated hills."),
                 field<&Terrain::seed>())
            .within(nonNegative)
            .when([](const Node& node) { return node.as<Terrain>()->heightmap.empty(); }),
        Property("rawColumns", CAMBER_TR("Property", "RAW columns"),
                 CAMBER_TR("Property", "The samples in one row of a RAW file; 0 if it is square."),
                 field<&HeightmapLayout::rawColumns>())
            .within({0, 16385})
            .when(hasRawHeightmap),
        Property(
            "byteOrder", CAMBER_TR("Property", "Byte order"),
            CAMBER_TR(
                "Property",
                "Of a RAW file. Some programs call little-endian Windows, and big-endian Mac."),
            field<&HeightmapLayout::byteOrder>())
            .oneOf(byteOrderNames, byteOrderLabels)
            .when(hasRawHeightmap),
        Property("encoding", CAMBER_TR("Property", "Encoding"),
                 CAMBER_TR("Property",
                           "Terrain-RGB and Terrarium pack metres into a picture's three colours."),
                 field<&HeightmapLayout::encoding>())
            .oneOf(encodingNames, encodingLabels)
            .when([](const Node& node) {
                // An encoding that is left from another file must be within reach.
                return heightmapIs(node, "png") || heightmapIs(node, "tif")
                       || heightmapIs(node, "tiff")
                       || (hasHeightmap(node)
                           && node.as<Terrain>()->layout.encoding != HeightEncoding::Gray);
            }),
        Property("axes", CAMBER_TR("Property", "Axes"),
                 CAMBER_TR("Property", "Choose Unity for a heightmap from Unity, so that paths "
                                       "exported for it lie on the same hills."),
                 field<&HeightmapLayout::axes>())
            .oneOf(heightmapAxesNames, heightmapAxesLabels)
            .when(hasHeightmap),
        Property("orientation", CAMBER_TR("Property", "Orientation"),
                 CAMBER_TR("Property", "Flips or turns the heightmap, as seen from above."),
                 field<&HeightmapLayout::orientation>())
            .oneOf(orientationNames, orientationLabels)
            .when(hasHeightmap),
        Property("inverted", CAMBER_TR("Property", "Inverted"),
                 CAMBER_TR("Property", "For a heightmap whose largest sample is the lowest."),
                 field<&HeightmapLayout::inverted>())
            .when([](const Node& node) {
                return hasHeightmap(node)
                       && node.as<Terrain>()->layout.encoding == HeightEncoding::Gray;
            })};
}

AssetKey terrainAsset(const Node& node)
{
    const Terrain& terrain = *node.as<Terrain>();
    if (!hasHeightmap(node))
        return {.seed = terrain.seed};
    return {.file = terrain.heightmap, .layout = terrain.layout};
}

void terrainGeometry(const GeometrySource& source, Geometry& geometry)
{
    const Terrain& terrain = *source.node.as<Terrain>();
    geometry.heights = source.asset.heights;
    geometry.terrainShape = {terrain.size, terrain.heightScale, terrain.heightOffset};
    geometry.isGround = geometry.isBackground = geometry.isStandIn = true;
}

} // namespace

NodeTypeInfo terrainType(int /*dimension*/)
{
    return {.label = CAMBER_TR("NodeType", "Terrain"),
            .description = CAMBER_TR("NodeType", "Ground from a heightmap, or generated hills."),
            .icon = "terrain",
            .iconColor = Color::rgb(0xcdb784),
            .properties = terrainProperties(),
            .asset = terrainAsset,
            .geometry = whereDrawn(terrainGeometry)};
}

} // namespace camber
