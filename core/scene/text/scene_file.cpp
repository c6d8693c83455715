#include "core/scene/text/scene_file.h"

#include "core/scene/scene_limits.h"
#include "core/scene/text/mark_text.h"
#include "core/scene/values/conventions.h"

#include <unordered_set>

namespace camber {
namespace {

Result<> checkHeader(JsonValue root)
{
    const std::optional<JsonValue> format = root.find("format");
    if (!format || format->text() != "\"camber\"") {
        return format.value_or(root).error(
            CAMBER_TR("Load", "This is not a Camber scene: it lacks \"format\": \"camber\"."));
    }
    if (const std::optional<JsonValue> given = findGiven(root, "version")) {
        CAMBER_TRY_SET(const double version, readNumber(*given, "version", {.min = 1}));
        if (version > sceneFileVersion) {
            return given->error({CAMBER_TR("Load", "This scene has version %1, and this Camber "
                                                   "reads up to version %2. Open it with a newer "
                                                   "Camber."),
                                 version, sceneFileVersion});
        }
    }
    return requireObject(root, "scene");
}

class TreeReader {
public:
    explicit TreeReader(std::vector<Error>& warnings) : m_warnings(warnings) {}

    Result<std::vector<FileNode>> readList(JsonValue owner, std::string_view key, int dimension,
                                           int depth)
    {
        std::vector<FileNode> nodes;
        const std::optional<JsonValue> list = findGiven(owner, key);
        if (!list)
            return nodes;
        CAMBER_TRY(requireList(*list, key));
        for (const JsonValue element : *list) {
            CAMBER_TRY_SET(FileNode node, readNode(element, dimension, depth));
            nodes.push_back(std::move(node));
        }
        settleNames(nodes);
        return nodes;
    }

    Result<> countListItems(JsonValue owner, std::initializer_list<std::string_view> keys)
    {
        for (const std::string_view key : keys) {
            const std::optional<JsonValue> list = owner.find(key);
            if (!list || list->kind() != JsonValue::Kind::Array)
                continue;
            for (const JsonValue item : *list) {
                const std::optional<JsonValue> trackKeys = item.find("keys");
                m_listItems += 1 + (trackKeys && key == "tracks" ? trackKeys->size() : 0);
                if (m_listItems > limits::listItems)
                    return item.error(tooManyListItems());
            }
        }
        return {};
    }

private:
    Result<FileNode> readNode(JsonValue source, int parentDimension, int depth)
    {
        CAMBER_TRY(count(source, depth));
        CAMBER_TRY(requireObject(source, "node"));
        FileNode node{.source = source, .properties = findGiven(source, "properties")};
        if (!findGiven(source, "type"))
            return source.error(CAMBER_TR("Load", "This node has no \"type\"."));
        for (const auto& [key, field] : {std::pair{"type", &node.type}, {"name", &node.name}}) {
            if (const std::optional<JsonValue> value = findGiven(source, key)) {
                CAMBER_TRY_SET(*field, readString(*value, key));
            }
        }
        if (node.properties)
            CAMBER_TRY(requireObject(*node.properties, "properties"));
        node.dimension = dimensionOfType(node.type, parentDimension);
        CAMBER_TRY_SET(node.children, readList(source, "children", node.dimension, depth + 1));
        return node;
    }

    Result<> count(JsonValue node, int depth)
    {
        if (++m_nodes > limits::nodes) {
            return node.error({CAMBER_TR("Load", "The scene has more than the limit of %1 nodes."),
                               limits::nodes});
        }
        if (depth > limits::nodeDepth) {
            return node.error({CAMBER_TR("Load", "Nodes are nested deeper than the limit of %1."),
                               limits::nodeDepth});
        }
        const std::optional<JsonValue> points = node.find("points");
        m_points += points ? points->size() : 0;
        if (m_points > limits::points) {
            return points->error(
                {CAMBER_TR("Load", "The scene has more than the limit of %1 points."),
                 limits::points});
        }
        return countListItems(node, {"markers", "tracks", "silence"});
    }

    /// Names that are fine as given are claimed first, so that references to them still hold.
    void settleNames(std::vector<FileNode>& nodes)
    {
        std::unordered_set<std::string> names;
        std::vector<FileNode*> unsettled;
        for (FileNode& node : nodes) {
            if (node.name != legalName(node.name) || !names.insert(node.name).second)
                unsettled.push_back(&node);
        }
        int lowest = 0;
        for (FileNode* node : unsettled) {
            const std::string given = node->name;
            node->name = uniqueName(
                legalName(given.empty() ? node->type : given),
                [&](const std::string& name) { return names.contains(name); }, lowest);
            names.insert(node->name);
            // Finding a place takes a pass over the file, so only the first few are reported.
            if (!given.empty() && m_warnings.size() < 20) {
                m_warnings.push_back(node->source.error(
                    {CAMBER_TR("Load", "\"%1\" was renamed \"%2\": sibling names are unique and "
                                       "hold no \"/\"."),
                     given, node->name}));
            }
        }
    }

    std::vector<Error>& m_warnings;
    int m_nodes = 0;
    int m_points = 0;
    int m_listItems = 0;
};

/// Returns whether `key` is one of a point's own.
Result<bool> readPointField(std::string_view key, JsonValue value, int dimension,
                            CurvePoint3D& point)
{
    const auto store = [](const auto& result, auto& field) -> Result<bool> {
        if (!result)
            return result.error();
        field = static_cast<std::remove_reference_t<decltype(field)>>(*result);
        return true;
    };
    if (key == "position")
        return store(readVector(value, key, dimension), point.position);
    if (key == "in" || key == "out")
        return store(readVector(value, key, dimension), key == "in" ? point.in : point.out);
    if (key == "mode")
        return store(readChoice(value, key, handleModeNames), point.mode);
    // Any other value under this key is a game's own.
    if (const Result<double> number =
            key == "junction" ? readNumber(value, key, {1, limits::coordinate}) : Error();
        number && *number == std::floor(*number))
        return store(number, point.junction);
    if (dimension == 3 && key == "tilt")
        return store(readNumber(value, key), point.tilt);
    if (dimension == 3 && (key == "width" || key == "depth"))
        return store(readNumber(value, key, {.min = 0}),
                     key == "width" ? point.width : point.depth);
    return false;
}

} // namespace

Result<SceneFile> parseSceneFile(std::string bytes)
{
    SceneFile file;
    CAMBER_TRY_SET(file.document, JsonDocument::parse(std::move(bytes)));
    const JsonValue root = file.document->root();
    CAMBER_TRY(checkHeader(root));
    TreeReader reader(file.warnings);
    CAMBER_TRY(reader.countListItems(root, {"exports"}));
    CAMBER_TRY_SET(file.nodes, reader.readList(root, "nodes", 3, 1));
    return file;
}

Result<> readPoints(const FileNode& node, Curve3D& curve, const OtherKeyHandler& otherKey)
{
    const std::optional<JsonValue> points = findGiven(node.source, "points");
    if (!points)
        return {};
    CAMBER_TRY(requireList(*points, "points"));
    for (const JsonValue source : *points) {
        CAMBER_TRY(requireObject(source, "point"));
        CurvePoint3D point;
        std::optional<JsonValue> channels;
        for (const JsonValue key : source) {
            const std::string name = key.string();
            if (std::string_view(name) == "channels") {
                channels = key.value();
                continue;
            }
            const Result<bool> own = readPointField(name, key.value(), node.dimension, point);
            if (!own && key.value().kind() != JsonValue::Kind::Null)
                return own.error();
            if (own && !*own && otherKey)
                otherKey(curve.pointCount(), key);
        }
        curve.addPoint(point);
        if (channels)
            CAMBER_TRY(readChannels(*channels, curve.pointCount() - 1, curve));
    }
    return {};
}

} // namespace camber
