#include "core/base/json_fields.h"
#include "core/curve/api/curve_tools.h"
#include "core/formats/common/decoding.h"
#include "core/formats/common/json_text.h"
#include "core/formats/lists/path_node.h"
#include "core/formats/outlines/scene_builder.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/scene_limits.h"
#include "core/scene/text/node_lists.h"
#include "core/scene/values/inline_object.h"

namespace camber {
namespace {

/// Null counts as absent, and so does {}, which is how Lua writes an empty list.
std::optional<JsonValue> givenUnder(JsonValue object, std::string_view key)
{
    const std::optional<JsonValue> value = findGiven(object, key);
    if (value && value->kind() >= JsonValue::Kind::Array && value->begin() == value->end())
        return std::nullopt;
    return value;
}

/// Camber's key for one of the format's, or empty.
std::string_view ownPropertyKey(const Node& node, std::string_view key)
{
    if (node.as<Path>())
        return key == "closed" || key == "bakeInterval" || key == "lineWidth" ? key : "";
    if (key == "loop")
        return "endMode";
    if (key == "rotate")
        return "rotates";
    return key == "progress" || key == "speed" || key == "sideOffset" ? key : "";
}

Result<Node> pathOfPathNode(JsonValue json)
{
    std::vector<CurvePoint3D> points;
    const std::optional<JsonValue> list = givenUnder(json, "points");
    if (!list)
        return makePathNode(2, points, false);
    CAMBER_TRY(requireList(*list, "points"));
    for (const JsonValue point : *list) {
        if (point.kind() != JsonValue::Kind::Array || (point.size() != 6 && point.size() != 2)) {
            return point.error(
                {CAMBER_TR("Formats", "A point must be [x, y, inX, inY, outX, outY], "
                                      "not %1."),
                 point.excerpt()});
        }
        if (std::ssize(points) >= limits::points)
            return point.error(tooManyPoints());
        std::array<double, 6> v{};
        std::size_t count = 0;
        for (const JsonValue part : point) {
            CAMBER_TRY_SET(v[count++], readNumber(part, "points"));
        }
        points.push_back(
            {.position = {v[0], v[1], 0}, .in = {v[2], v[3], 0}, .out = {v[4], v[5], 0}});
    }
    return makePathNode(2, points, false);
}

class PathNodeReader {
public:
    Result<LoadedScene> read(JsonValue root)
    {
        CAMBER_TRY(readNodes(root, nullptr, false));
        m_builder.warnOf(m_otherTypes,
                         CAMBER_TR("Formats", "Skipped these types of node, but not the paths in "
                                              "them: %1."));
        m_builder.warnOf(m_otherKeys,
                         CAMBER_TR("Formats", "These keys have no effect here, and are kept in "
                                              "metadata: %1."));
        if (m_stray)
            m_builder.warn(CAMBER_TR("Formats", "A follower has no path above or before it."));
        if (m_builder.empty())
            return root.error(CAMBER_TR("Formats", "There is no node of the type \"PathNode\"."));
        return m_builder.finish();
    }

private:
    /// One node or a list. `underPath` is whether `parent` is a path.
    Result<> readNodes(JsonValue json, ImportGroup* parent, bool underPath)
    {
        std::optional<ImportGroup> lastPath;
        if (json.kind() != JsonValue::Kind::Array)
            return readNode(json, parent, underPath, lastPath);
        for (const JsonValue element : json)
            CAMBER_TRY(readNode(element, parent, underPath, lastPath));
        return {};
    }

    Result<> readNode(JsonValue json, ImportGroup* parent, bool underPath,
                      std::optional<ImportGroup>& lastPath)
    {
        CAMBER_TRY(requireObject(json, "node"));
        const std::string type = textUnder(json, "type");
        const bool isPath = type == pathNodeType;
        ImportGroup group{parent, textUnder(json, "name")};
        if (isPath || type == pathFollowNodeType) {
            CAMBER_TRY_SET(Node node, isPath ? pathOfPathNode(json)
                                             : typeInfo(NodeType::PathFollow2D).defaults);
            CAMBER_TRY(readProperties(json, node));
            m_samples += isPath ? estimateSampleCount(node.as<Path>()->curve) : 0;
            if (const Result<> within = checkSampleCount(m_samples); !within)
                return json.error(within.error().message);
            node.name = group.name;
            const bool needsPath = !isPath && !underPath;
            m_stray = m_stray || (needsPath && !lastPath);
            const Result<NodeId> id =
                m_builder.add(needsPath && lastPath ? &*lastPath : parent, std::move(node), type);
            if (!id)
                return json.error(id.error().message);
            group.id = *id;
            if (isPath)
                lastPath = group;
        } else if (json.find("type") || !json.find("children")) {
            m_otherTypes.add(type);
        }
        const std::optional<JsonValue> children = givenUnder(json, "children");
        return children ? readNodes(*children, &group, isPath) : Result<>();
    }

    Result<> readProperties(JsonValue json, Node& node)
    {
        InlineObject others;
        for (const OtherKey& other :
             keysOtherThan(json, {"type", "name", "points", "properties", "children"})) {
            others.add(quoteJson(other.key), other.json);
            m_otherKeys.add(other.key);
        }
        InlineObject otherProperties;
        if (const std::optional<JsonValue> properties = givenUnder(json, "properties")) {
            CAMBER_TRY(requireObject(*properties, "properties"));
            for (const JsonValue key : *properties) {
                const std::string name = key.string();
                if (const Property* known = findProperty(node, ownPropertyKey(node, name))) {
                    CAMBER_TRY(readProperty(*known, name, key.value(), node));
                } else {
                    otherProperties.add(quoteJson(name), key.value().text());
                    m_otherKeys.add(name);
                }
            }
        }
        if (!otherProperties.empty())
            others.add("\"properties\"", otherProperties.text());
        if (!others.empty()) {
            InlineObject metadata;
            metadata.add(quoteJson(pathNodeMetadataKey), others.text());
            node.otherKeys.push_back({"metadata", metadata.text()});
        }
        return {};
    }

    /// Complaints call the property by the file's own `name`.
    static Result<> readProperty(Property property, std::string_view name, JsonValue json,
                                 Node& node)
    {
        if (json.kind() == JsonValue::Kind::Null)
            return {};
        property.key = name;
        CAMBER_TRY_SET(const Value value, property.fromJson(json));
        const Result<> set = property.set(node, value);
        return set ? set : json.error(set.error().message);
    }

    SceneBuilder m_builder;
    NameList m_otherTypes;
    NameList m_otherKeys;
    std::int64_t m_samples = 0;
    bool m_stray = false;
};

} // namespace

bool isPathNodeJson(JsonValue root)
{
    if (root.kind() == JsonValue::Kind::Array) {
        for (const JsonValue element : root) {
            if (element.kind() == JsonValue::Kind::Object && isPathNodeJson(element))
                return true;
        }
        return false;
    }
    const std::string type = textUnder(root, "type");
    const std::optional<JsonValue> children = root.find("children");
    return type == pathNodeType || type == pathFollowNodeType
           || (children && isPathNodeJson(*children));
}

Result<LoadedScene> importPathNode(const ImportSource& source)
{
    CAMBER_TRY_SET(const auto document, decodeJson(source.bytes));
    return PathNodeReader().read(document->root());
}

} // namespace camber
