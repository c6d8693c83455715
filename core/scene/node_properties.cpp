#include "core/scene/property_access.h"
#include "core/scene/property_tables.h"

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr std::array<std::string_view, 2> projectionNames{"Perspective", "Orthogonal"};
constexpr std::array projectionLabels{CAMBER_TR("Property", "Perspective"),
                                      CAMBER_TR("Property", "Orthogonal")};
constexpr std::array<std::string_view, 4> shapeNames3D{"Box", "Sphere", "Capsule", "Cylinder"};
constexpr std::array shapeLabels3D{CAMBER_TR("Property", "Box"), CAMBER_TR("Property", "Sphere"),
                                   CAMBER_TR("Property", "Capsule"),
                                   CAMBER_TR("Property", "Cylinder")};
constexpr std::array<std::string_view, 4> shapeNames2D{"Box", "Circle", "Capsule", "Cylinder"};
constexpr std::array shapeLabels2D{shapeLabels3D[0], CAMBER_TR("Property", "Circle"),
                                   shapeLabels3D[2], shapeLabels3D[3]};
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
constexpr std::array<std::string_view, 2> upAxisNames{"Y", "Z"};
constexpr std::array upAxisLabels{CAMBER_TR("Property", "Y is up"),
                                  CAMBER_TR("Property", "Z is up")};

constexpr std::array<std::string_view, 3> visibilityNames{"AsInGame", "Hidden", "Shown"};
constexpr std::array visibilityLabels{CAMBER_TR("Property", "As in game"),
                                      CAMBER_TR("Property", "Hidden"),
                                      CAMBER_TR("Property", "Shown")};

constexpr Range positive{.min = 1e-6};

bool isOrthogonal(const Node& camera)
{
    return camera.as<Camera>()->projection == CameraProjection::Orthogonal;
}

bool keepsItsRotation(const Node& node)
{
    if (node.as<Animation>())
        return false;
    const Follower* follower = node.as<Follower>();
    return !follower
           || (node.dimension() == 2 ? !follower->rotates
                                     : follower->rotationMode == RotationMode::None);
}

bool heightmapIs(const Node& node, std::string_view suffix)
{
    const std::string& file = node.as<Terrain>()->heightmap;
    const auto lower = [](char c) { return c | 0x20; };
    return file.size() > suffix.size()
           && std::ranges::equal(file.substr(file.size() - suffix.size()), suffix, {}, lower);
}

bool hasHeightmap(const Node& node)
{
    return !node.as<Terrain>()->heightmap.empty();
}

bool hasRawHeightmap(const Node& node)
{
    return heightmapIs(node, "raw") || heightmapIs(node, "r16") || heightmapIs(node, "r32");
}

} // namespace

PropertyTable nodeProperties(int dimension)
{
    using access::field;
    const Property::Access angle{
        PropertyType::Number, [](const Node& node) { return Value(node.rotation.z()); },
        [](Node& node, const Value& value) { node.rotation.z() = std::get<double>(value); }};
    return {{"position",
             CAMBER_TR("Property", "Position"),
             CAMBER_TR("Property", "Where it is, relative to its parent."),
             access::vector<&Node::position>(dimension),
             Unit::Length,
             {},
             {},
             {},
             [](const Node& node) { return !node.as<Follower>() && !node.as<Animation>(); }},
            {"rotation",
             CAMBER_TR("Property", "Rotation"),
             dimension == 3
                 ? CAMBER_TR("Property", "Angles about X, Y and Z, applied in YXZ order.")
                 : CAMBER_TR("Property", "The clockwise angle, relative to its parent."),
             dimension == 3 ? field<&Node::rotation>() : angle,
             Unit::Angle,
             {},
             {},
             {},
             keepsItsRotation},
            {"scale",
             CAMBER_TR("Property", "Scale"),
             CAMBER_TR("Property", "Stretches it and its children along its own axes."),
             access::vector<&Node::scale>(dimension),
             Unit::None,
             {},
             {},
             {},
             [](const Node& node) { return !node.as<Animation>(); }},
            {"visible", CAMBER_TR("Property", "Visible"),
             CAMBER_TR("Property", "Whether the game shows it and its children."),
             field<&Node::visible>()},
            {.key = "editorVisibility",
             .label = CAMBER_TR("Property", "In editor"),
             .tooltip = CAMBER_TR(
                 "Property",
                 "What the editor hides is not drawn or snapped to. This never changes the game."),
             .access = field<&Node::editorVisibility>(),
             .choices = visibilityNames,
             .choiceLabels = visibilityLabels},
            {"locked", CAMBER_TR("Property", "Locked"),
             CAMBER_TR("Property", "A locked node and its children cannot be picked or edited in "
                                   "the viewport."),
             field<&Node::locked>()},
            {"script", CAMBER_TR("Property", "Script"),
             CAMBER_TR("Property", "A Lua file that runs when you simulate or play."),
             field<&Node::script>()}};
}

PropertyTable cameraProperties(int dimension)
{
    using access::field;
    const Property aspect{"aspect",
                          CAMBER_TR("Property", "Aspect"),
                          CAMBER_TR("Property", "The picture's width divided by its height."),
                          field<&Camera::aspect>(),
                          Unit::None,
                          {0.01, 100}};
    if (dimension == 2) {
        return {{"zoom", CAMBER_TR("Property", "Zoom"),
                 CAMBER_TR("Property", "At 1 the picture is 720 pixels high; at 2, 360."),
                 field<&Camera::zoom>(), Unit::None, positive},
                aspect};
    }
    return {
        {.key = "projection",
         .label = CAMBER_TR("Property", "Projection"),
         .tooltip = CAMBER_TR("Property", "An orthogonal camera shows things the same size "
                                          "however far away they are."),
         .access = field<&Camera::projection>(),
         .choices = projectionNames,
         .choiceLabels = projectionLabels},
        {.key = "fov",
         .label = CAMBER_TR("Property", "Field of view"),
         .tooltip = CAMBER_TR("Property", "The angle from the bottom of the picture to the top."),
         .access = field<&Camera::fov>(),
         .unit = Unit::Angle,
         .range = {0.001, 3.14},
         .applies = [](const Node& node) { return !isOrthogonal(node); }},
        {.key = "size",
         .label = CAMBER_TR("Property", "Size"),
         .tooltip = CAMBER_TR("Property", "The length from the bottom of the picture to the top."),
         .access = field<&Camera::size>(),
         .unit = Unit::Length,
         .range = positive,
         .applies = isOrthogonal},
        {"near", CAMBER_TR("Property", "Near"),
         CAMBER_TR("Property", "Nothing nearer than this is drawn."), field<&Camera::nearClip>(),
         Unit::Length, positive},
        {"far", CAMBER_TR("Property", "Far"),
         CAMBER_TR("Property", "Nothing further than this is drawn."), field<&Camera::farClip>(),
         Unit::Length, positive},
        aspect};
}

PropertyTable shapeProperties(int dimension)
{
    using access::field;
    return {
        {.key = "shape",
         .label = CAMBER_TR("Property", "Shape"),
         .tooltip = CAMBER_TR("Property", "Its form, centred on the node."),
         .access = field<&Shape::kind>(),
         .choices = dimension == 3 ? shapeNames3D : shapeNames2D,
         .choiceLabels = dimension == 3 ? shapeLabels3D : shapeLabels2D},
        {.key = "size",
         .label = CAMBER_TR("Property", "Size"),
         .tooltip = CAMBER_TR("Property", "The full size of the box."),
         .access = access::vector<&Shape::size>(dimension),
         .unit = Unit::Length,
         .range = {.min = 0},
         .applies = [](const Node& node) { return node.as<Shape>()->kind == ShapeKind::Cuboid; }},
        {.key = "radius",
         .label = CAMBER_TR("Property", "Radius"),
         .tooltip = CAMBER_TR("Property", "Half of its width."),
         .access = field<&Shape::radius>(),
         .unit = Unit::Length,
         .range = {.min = 0},
         .applies = [](const Node& node) { return node.as<Shape>()->kind != ShapeKind::Cuboid; }},
        {.key = "height",
         .label = CAMBER_TR("Property", "Height"),
         .tooltip = CAMBER_TR("Property", "Its full height, rounded ends included."),
         .access = field<&Shape::height>(),
         .unit = Unit::Length,
         .range = {.min = 0},
         .applies = [](const Node& node) { return node.as<Shape>()->kind >= ShapeKind::Capsule; }},
        {"color", CAMBER_TR("Property", "Colour"),
         CAMBER_TR("Property", "The colour that the shape is drawn in."), field<&Shape::color>()}};
}

PropertyTable terrainProperties()
{
    using access::field;
    return {
        {"heightmap", CAMBER_TR("Property", "Heightmap"),
         CAMBER_TR("Property", "A PNG, RAW, TIFF or EXR file. Without one, hills are generated."),
         field<&Terrain::heightmap>()},
        {"size", CAMBER_TR("Property", "Size"),
         CAMBER_TR("Property", "Its extent along X and Z, centred on the node."),
         field<&Terrain::size>(), Unit::Length, positive},
        {"heightScale", CAMBER_TR("Property", "Height scale"),
         CAMBER_TR("Property", "The height of white above black. Samples that are already heights "
                               "are multiplied by it."),
         field<&Terrain::heightScale>(), Unit::Length},
        {"heightOffset", CAMBER_TR("Property", "Height offset"),
         CAMBER_TR("Property", "The height of a sample of zero."), field<&Terrain::heightOffset>(),
         Unit::Length},
        {.key = "seed",
         .label = CAMBER_TR("Property", "Seed"),
         .tooltip = CAMBER_TR("Property", "Each number gives different generated hills."),
         .access = field<&Terrain::seed>(),
         .range = {.min = 0},
         .applies = [](const Node& node) { return node.as<Terrain>()->heightmap.empty(); }},
        {.key = "rawColumns",
         .label = CAMBER_TR("Property", "RAW columns"),
         .tooltip =
             CAMBER_TR("Property", "The samples in one row of a RAW file; 0 if it is square."),
         .access = field<&Terrain::rawColumns>(),
         .range = {0, 16385},
         .applies = hasRawHeightmap},
        {.key = "byteOrder",
         .label = CAMBER_TR("Property", "Byte order"),
         .tooltip = CAMBER_TR("Property", "Of a RAW file. Some programs call little-endian "
                                          "Windows, and big-endian Mac."),
         .access = field<&Terrain::byteOrder>(),
         .choices = byteOrderNames,
         .choiceLabels = byteOrderLabels,
         .applies = hasRawHeightmap},
        {.key = "encoding",
         .label = CAMBER_TR("Property", "Encoding"),
         .tooltip = CAMBER_TR("Property", "Terrain-RGB and Terrarium pack metres into a picture's "
                                          "three colours."),
         .access = field<&Terrain::encoding>(),
         .choices = encodingNames,
         .choiceLabels = encodingLabels,
         .applies =
             [](const Node& node) {
                 // An encoding that is left from another file must be within reach.
                 return heightmapIs(node, "png") || heightmapIs(node, "tif")
                        || heightmapIs(node, "tiff")
                        || (hasHeightmap(node)
                            && node.as<Terrain>()->encoding != HeightEncoding::Gray);
             }},
        {.key = "axes",
         .label = CAMBER_TR("Property", "Axes"),
         .tooltip = CAMBER_TR("Property", "Choose Unity for a heightmap from Unity, so that paths "
                                          "exported for it lie on the same hills."),
         .access = field<&Terrain::axes>(),
         .choices = heightmapAxesNames,
         .choiceLabels = heightmapAxesLabels,
         .applies = hasHeightmap},
        {.key = "orientation",
         .label = CAMBER_TR("Property", "Orientation"),
         .tooltip = CAMBER_TR("Property", "Flips or turns the heightmap, as seen from above."),
         .access = field<&Terrain::orientation>(),
         .choices = orientationNames,
         .choiceLabels = orientationLabels,
         .applies = hasHeightmap},
        {.key = "inverted",
         .label = CAMBER_TR("Property", "Inverted"),
         .tooltip = CAMBER_TR("Property", "For a heightmap whose largest sample is the lowest."),
         .access = field<&Terrain::inverted>(),
         .applies = [](const Node& node) {
             return hasHeightmap(node) && node.as<Terrain>()->encoding == HeightEncoding::Gray;
         }}};
}

PropertyTable backdropProperties()
{
    using access::field;
    return {
        {"file", CAMBER_TR("Property", "File"),
         CAMBER_TR("Property", "The level's geometry: glTF, GLB, OBJ or FBX."),
         field<&Backdrop::file>()},
        {"unitScale", CAMBER_TR("Property", "Unit scale"),
         CAMBER_TR("Property", "The metres in one unit of a file that does not say: 0.01 for "
                               "centimetres."),
         field<&Backdrop::unitScale>(), Unit::None, positive},
        {.key = "upAxis",
         .label = CAMBER_TR("Property", "Up axis"),
         .tooltip = CAMBER_TR("Property", "Choose Z if the level lies on its side."),
         .access = field<&Backdrop::upAxis>(),
         .choices = upAxisNames,
         .choiceLabels = upAxisLabels},
        {"clip", CAMBER_TR("Property", "Height clip"),
         CAMBER_TR("Property", "Hides the upper floors, so that you can draw on the lower ones."),
         field<&Backdrop::clip>()},
        {.key = "clipHeight",
         .label = CAMBER_TR("Property", "Clip above"),
         .tooltip = CAMBER_TR("Property", "Whatever is higher than this in the world is neither "
                                          "drawn nor snapped to."),
         .access = field<&Backdrop::clipHeight>(),
         .unit = Unit::Length,
         .applies = [](const Node& node) { return node.as<Backdrop>()->clip; }}};
}

PropertyTable imageProperties()
{
    using access::field;
    return {{"file", CAMBER_TR("Property", "File"),
             CAMBER_TR("Property", "The picture, drawn centred on the node."),
             field<&Image::file>()},
            {"opacity",
             CAMBER_TR("Property", "Opacity"),
             CAMBER_TR("Property", "Lower it to see a path better while you trace."),
             field<&Image::opacity>(),
             Unit::None,
             {0, 1}}};
}

} // namespace camber
