#include "core/load/scene_file.h"

#include "core/load/conventions.h"
#include "core/load/list_limit.h"
#include "core/load/path_marks.h"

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
        const Result<double> version = readNumber(*given, "version", {.min = 1});
        if (!version)
            return version.error();
        if (*version > sceneFileVersion) {
            return given->error({CAMBER_TR("Load", "This scene has version %1, and this Camber "
                                                   "reads up to version %2. Open it with a newer "
                                                   "Camber."),
                                 *version, sceneFileVersion});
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
        if (const Result<> checked = requireList(*list, key); !checked)
            return checked.error();
        for (const JsonValue element : *list) {
            Result<FileNode> node = readNode(element, dimension, depth);
            if (!node)
                return node.error();
            nodes.push_back(std::move(*node));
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
        if (const Result<> counted = count(source, depth); !counted)
            return counted.error();
        if (const Result<> checked = requireObject(source, "node"); !checked)
            return checked.error();
        FileNode node{.source = source, .properties = findGiven(source, "properties")};
        if (!findGiven(source, "type"))
            return source.error(CAMBER_TR("Load", "This node has no \"type\"."));
        for (const auto& [key, field] : {std::pair{"type", &node.type}, {"name", &node.name}}) {
            if (const std::optional<JsonValue> value = findGiven(source, key)) {
                Result<std::string> text = readString(*value, key);
                if (!text)
                    return text.error();
                *field = std::move(*text);
            }
        }
        if (node.properties) {
            if (const Result<> checked = requireObject(*node.properties, "properties"); !checked)
                return checked.error();
        }
        node.dimension = dimensionOfType(node.type, parentDimension);
        Result<std::vector<FileNode>> children =
            readList(source, "children", node.dimension, depth + 1);
        if (!children)
            return children.error();
        node.children = std::move(*children);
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
    Result<std::unique_ptr<const JsonDocument>> document = JsonDocument::parse(std::move(bytes));
    if (!document)
        return document.error();
    SceneFile file{.document = std::move(*document)};
    const JsonValue root = file.document->root();
    if (const Result<> header = checkHeader(root); !header)
        return header.error();
    TreeReader reader(file.warnings);
    if (const Result<> counted = reader.countListItems(root, {"exports"}); !counted)
        return counted.error();
    Result<std::vector<FileNode>> nodes = reader.readList(root, "nodes", 3, 1);
    if (!nodes)
        return nodes.error();
    file.nodes = std::move(*nodes);
    return file;
}

Result<> readPoints(const FileNode& node, Curve3D& curve, const OtherKeyHandler& otherKey)
{
    const std::optional<JsonValue> points = findGiven(node.source, "points");
    if (!points)
        return {};
    if (Result<> checked = requireList(*points, "points"); !checked)
        return checked;
    for (const JsonValue source : *points) {
        if (Result<> checked = requireObject(source, "point"); !checked)
            return checked;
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
        if (channels) {
            if (Result<> read = readChannels(*channels, curve.pointCount() - 1, curve); !read)
                return read;
        }
    }
    return {};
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
    copyMarks(curve, flat);
    return flat;
}

Result<> checkSampleCount(std::int64_t samples)
{
    if (samples <= limits::samples)
        return {};
    return Error{
        {CAMBER_TR("Load", "The paths would need about %1 baked samples, over the limit of "
                           "%2. Raise their bake intervals."),
         samples, limits::samples}};
}

} // namespace camber
