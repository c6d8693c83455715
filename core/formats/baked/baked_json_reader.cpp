#include "core/base/json_fields.h"
#include "core/curve/api/curve_tools.h"
#include "core/formats/baked/axes.h"
#include "core/formats/baked/baked.h"
#include "core/formats/common/decoding.h"
#include "core/formats/common/json_text.h"
#include "core/scene/edits/path_edits.h"
#include "core/scene/scene_limits.h"
#include "core/scene/text/node_lists.h"
#include "core/scene/values/conventions.h"
#include "core/scene/values/inline_object.h"

#include <unordered_set>

namespace camber {
namespace {

/// A baked path's list as a scene file has it: without the keys that the export worked out.
std::string listWithout(JsonValue list, std::initializer_list<std::string_view> derived)
{
    if (list.kind() != JsonValue::Kind::Array)
        return list.text();
    std::string text = "[";
    for (const JsonValue each : list) {
        InlineObject object;
        const bool isObject = each.kind() == JsonValue::Kind::Object;
        if (isObject)
            object.add(keysOtherThan(each, derived));
        appendElement(text, "", isObject ? object.text() : each.text());
    }
    return text + ']';
}

Result<Transform> readSourceTransform(JsonValue path)
{
    constexpr std::string_view key = "sourceTransform";
    Transform transform = Transform::Identity();
    const std::optional<JsonValue> columns = path.find(key);
    if (!columns)
        return transform;
    if (columns->kind() != JsonValue::Kind::Array || columns->size() != 4)
        return columns->error({CAMBER_TR("Export", "\"%1\" must be a list of 4 columns."), key});
    int index = 0;
    for (const JsonValue column : *columns) {
        CAMBER_TRY_SET(const Vec3 vector, readVector(column, key, 3));
        transform.matrix().col(index++) = vector;
    }
    return std::abs(transform.linear().determinant()) > 1e-18 ? transform : Transform::Identity();
}

/// The tilts in the path's own space, where they differ from those in the world.
Result<> readSourceTilts(JsonValue points, Curve3D& curve)
{
    constexpr std::string_view key = "sourceTilt";
    if (points.kind() != JsonValue::Kind::Array)
        return {};
    int index = 0;
    for (const JsonValue point : points) {
        if (const std::optional<JsonValue> stated = point.find(key)) {
            CAMBER_TRY_SET(const double tilt, readNumber(*stated, key));
            curve.setPointTilt(index, tilt);
        }
        ++index;
    }
    return {};
}

Result<Node> readBakedPath(JsonValue json, ExportAxes fileAxes)
{
    CAMBER_TRY(requireObject(json, "paths"));
    const std::optional<JsonValue> type = json.find("type");
    const std::optional<JsonValue> points = json.find("points");
    if (!type || !points)
        return json.error(CAMBER_TR("Export", "A baked path needs its \"type\" and \"points\"."));
    InlineObject object;
    object.add(R"("type")", type->text());
    object.add(R"("name")", R"("Path")");
    object.add(R"("points")", listWithout(*points, {"distance", "sourceTilt"}));
    if (const std::optional<JsonValue> markers = json.find("markers"))
        object.add(R"("markers")", listWithout(*markers, {"distance", "time", "position"}));
    for (const char* key : {"properties", "metadata"}) {
        if (const std::optional<JsonValue> value = json.find(key))
            object.add(quoteJson(key), value->text());
    }
    Result<LoadedScene> alone =
        sceneFromText(R"({"format": "camber", "version": 1, "nodes": [)" + object.text() + "]}");
    if (!alone)
        return json.error(alone.error().message);
    Node node = std::move(alone->scene.node(alone->scene.root().children.front()));
    if (!node.as<Path>() || node.type == NodeType::WaypointPath3D)
        return type->error({CAMBER_TR("Export", "%1 is not a type of path."), type->excerpt()});

    CAMBER_TRY_SET(const Transform toWorld, readSourceTransform(json));
    node.setTransform(toWorld);
    const Axes axes(node.dimension() == 3 ? fileAxes : ExportAxes::Camber);
    convertPath(*node.as<Path>(), (axes.transform() * node.transform()).inverse(), 1 / axes.unit,
                axes.mirrors());
    CAMBER_TRY(readSourceTilts(*points, node.as<Path>()->curve));
    if (const std::optional<JsonValue> named = json.find("node")) {
        CAMBER_TRY_SET(const std::string name, readString(*named, "node"));
        node.name = legalName(name.substr(name.rfind('/') + 1));
    }
    return node;
}

} // namespace

Result<LoadedScene> importBakedJson(const ImportSource& source)
{
    CAMBER_TRY_SET(const auto document, decodeJson(source.bytes));
    const JsonValue root = document->root();
    const std::optional<JsonValue> stated = root.find("version");
    CAMBER_TRY_SET(const double version, stated ? readNumber(*stated, "version") : 1.0);
    if (version > bakedVersion) {
        return stated->error({CAMBER_TR("Export", "This is version %1 of baked JSON, and this "
                                                  "Camber reads up to version %2."),
                              version, bakedVersion});
    }
    const std::optional<JsonValue> named = root.find("axes");
    CAMBER_TRY_SET(const int axes, named ? readChoice(*named, "axes", axesNames) : 0);
    const std::optional<JsonValue> paths = valueUnder(root, "paths", JsonValue::Kind::Array);
    if (!paths)
        return root.error(CAMBER_TR("Export", "Baked JSON needs a list of \"paths\"."));

    LoadedScene loaded;
    std::unordered_set<std::string> names;
    std::unordered_map<std::string, int> lowestNumbers;
    int points = 0;
    std::int64_t samples = 0;
    for (const JsonValue json : *paths) {
        const std::optional<JsonValue> listed = json.find("points");
        points += listed ? listed->size() : 0;
        if (loaded.scene.nodeCount() >= limits::nodes || points > limits::points)
            return json.error(tooManyPoints());
        CAMBER_TRY_SET(Node node, readBakedPath(json, static_cast<ExportAxes>(axes)));
        samples += estimateSampleCount(node.as<Path>()->curve);
        if (const Result<> within = checkSampleCount(samples); !within)
            return json.error(within.error().message);
        if (source.options.closed)
            setClosed(*node.as<Path>(), *source.options.closed);
        const std::string wanted = node.name;
        node.name = uniqueName(
            wanted, [&](const std::string& name) { return names.contains(name); },
            lowestNumbers[wanted]);
        names.insert(node.name);
        if (node.name != wanted) {
            loaded.warnings.push_back(
                {{CAMBER_TR("Export", "Another path is named \"%1\", so this one is now \"%2\"."),
                  wanted, node.name}});
        }
        loaded.scene.add(NodeId::Root, std::move(node));
    }
    return loaded;
}

} // namespace camber
