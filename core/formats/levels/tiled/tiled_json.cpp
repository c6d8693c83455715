#include "core/base/json_fields.h"
#include "core/formats/common/decoding.h"
#include "core/formats/common/json_text.h"
#include "core/formats/levels/tiled/tiled.h"
#include "core/formats/levels/tiled/tiled_map.h"
#include "core/formats/levels/tiled/tiled_tally.h"
#include "core/scene/values/inline_object.h"

namespace camber {
namespace {

/// Reads values, and remembers the first that made no sense.
class TmjReader {
public:
    std::optional<Error> error;

    std::optional<std::string> text(JsonValue object, std::string_view key)
    {
        return field<std::string>(object, key, readString);
    }

    Vec2 pair(JsonValue object, std::string_view across, std::string_view down)
    {
        const double x = number(object, across).value_or(0);
        return {x, number(object, down).value_or(0)};
    }

    TiledObject object(JsonValue json)
    {
        TiledObject result{.name = text(json, "name"),
                           .className = text(json, json.find("class") ? "class" : "type"),
                           .position = pair(json, "x", "y"),
                           .rotation = number(json, "rotation"),
                           .visible = field<bool>(json, "visible", readBool),
                           .properties = properties(json),
                           .templateFile = text(json, "template").value_or("")};
        for (const TiledShape shape : {TiledShape::Polyline, TiledShape::Polygon}) {
            const std::string_view key = shape == TiledShape::Polygon ? "polygon" : "polyline";
            for (const JsonValue point : objectsUnder(json, key, m_tally.points)) {
                if (!error && (!point.find("x") || !point.find("y")))
                    error =
                        point.error(CAMBER_TR("Formats", "A point needs an \"x\" and a \"y\"."));
                result.shape = shape;
                result.points.push_back(pair(point, "x", "y"));
            }
        }
        if (!result.points.empty())
            count(m_tally.paths, json);
        if (!result.shape
            && (json.find("ellipse") || json.find("capsule") || json.find("point")
                || json.find("text")))
            result.shape = TiledShape::Other;
        return result;
    }

    std::vector<TiledLayer> layers(JsonValue parent)
    {
        std::vector<TiledLayer> result;
        for (const JsonValue json : objectsUnder(parent, "layers", m_tally.items)) {
            result.push_back({.name = text(json, "name").value_or(""),
                              .offset = pair(json, "offsetx", "offsety"),
                              .visible = field<bool>(json, "visible", readBool).value_or(true),
                              .layers = layers(json),
                              .holdsPictures = !json.find("objects") && !json.find("layers")});
            for (const JsonValue child : objectsUnder(json, "objects", m_tally.items))
                result.back().objects.push_back(object(child));
        }
        return result;
    }

private:
    /// Reads nothing after an error, since finding the place of one takes a pass over the text.
    template <class Type, class Reader>
    std::optional<Type> field(JsonValue object, std::string_view key, const Reader& read)
    {
        const std::optional<JsonValue> json = object.find(key);
        if (!json || error)
            return std::nullopt;
        Result<Type> value = read(*json, key);
        if (value)
            return std::move(*value);
        error = value.error();
        return std::nullopt;
    }

    std::optional<double> number(JsonValue object, std::string_view key)
    {
        return field<double>(object, key, [](JsonValue json, std::string_view name) {
            return readNumber(json, name);
        });
    }

    /// False once anything is wrong.
    bool count(int& counter, JsonValue json)
    {
        ++counter;
        if (std::optional<Message> excess = error ? std::nullopt : m_tally.excess())
            error = json.error(std::move(*excess));
        return !error;
    }

    std::vector<JsonValue> objectsUnder(JsonValue object, std::string_view key, int& counter)
    {
        std::vector<JsonValue> elements;
        if (!field<std::monostate>(object, key, requireList))
            return elements;
        const JsonValue list = *object.find(key);
        for (const JsonValue element : list) {
            if (const Result<> checked = requireObject(element, key); !checked) {
                error = checked.error();
                break;
            }
            if (!count(counter, element))
                return {};
            elements.push_back(element);
        }
        return elements;
    }

    TiledProperties properties(JsonValue object)
    {
        const std::optional<JsonValue> list = object.find("properties");
        // Before Tiled 1.2 they were the members of an object.
        if (list && list->kind() == JsonValue::Kind::Object)
            return property(*list, 0).members;
        TiledProperties result;
        for (const JsonValue json : objectsUnder(object, "properties", m_tally.properties))
            result.push_back(typedProperty(json, 0));
        return result;
    }

    /// From an object that has the value beside its type.
    TiledProperty typedProperty(JsonValue json, int depth)
    {
        const std::optional<JsonValue> value = json.find("value");
        TiledProperty result = value ? property(*value, depth) : TiledProperty{.json = "null"};
        result.name = text(json, "name").value_or("");
        result.customType = text(json, "propertytype").value_or("");
        if (const auto type = text(json, "type");
            type && !result.json.empty() && type != "class" && type != "list")
            result.type = *type;
        return result;
    }

    /// From a bare value. The members of a class are bare, and the items of a list are not.
    TiledProperty property(JsonValue value, int depth)
    {
        const bool isClass = value.kind() == JsonValue::Kind::Object;
        if (!isClass && value.kind() != JsonValue::Kind::Array)
            return {.type = tiledTypeOf(value.text()), .json = value.text()};
        if (depth >= tiledPropertyDepthLimit && !error)
            error = value.error(tiledPropertyTooDeep());
        TiledProperty result{.type = isClass ? "class" : "list"};
        for (const JsonValue each : value) {
            if (!count(m_tally.properties, each))
                break;
            if (isClass)
                result.members.emplace_back(property(each.value(), depth + 1)).name = each.string();
            else if (each.find("value"))
                result.members.push_back(typedProperty(each, depth + 1));
            else
                result.members.push_back(property(each, depth + 1));
        }
        return result;
    }

    TiledTally m_tally;
};

std::string tmjProperties(const TiledProperties& properties, bool named);

std::string tmjValue(const TiledProperty& property)
{
    if (property.type != "class")
        return property.type == "list" ? tmjProperties(property.members, false) : property.json;
    InlineObject members;
    for (const TiledProperty& member : property.members)
        members.add(quoteJson(member.name), tmjValue(member));
    return members.text();
}

/// An object's properties, or without names the items of a list.
std::string tmjProperties(const TiledProperties& properties, bool named)
{
    std::string text;
    for (const TiledProperty& property : properties) {
        InlineObject object;
        if (named)
            object.add(R"("name")", quoteJson(property.name));
        object.add(R"("type")", quoteJson(property.type));
        if (!property.customType.empty())
            object.add(R"("propertytype")", quoteJson(property.customType));
        object.add(R"("value")", tmjValue(property));
        text.append(text.empty() ? "" : ", ").append(object.text());
    }
    return '[' + text + ']';
}

std::string tmjObject(const TiledObject& object, int id)
{
    std::string text = R"({"id": )" + std::to_string(id) + R"(, "name": )" + quoteJson(*object.name)
                       + R"(, "type": )" + quoteJson(object.className.value_or("")) + R"(, "x": )"
                       + formatNumber(object.position.x()) + R"(, "y": )"
                       + formatNumber(object.position.y())
                       + R"(, "width": 0, "height": 0, "rotation": 0, "visible": )"
                       + (*object.visible ? "true" : "false");
    if (!object.properties.empty())
        text += ",\n    \"properties\": " + tmjProperties(object.properties, true);
    text +=
        object.shape == TiledShape::Polygon ? ",\n    \"polygon\": [" : ",\n    \"polyline\": [";
    for (const Vec2& point : object.points) {
        appendElement(text, "\n     ",
                      R"({"x": )" + formatNumber(point.x()) + R"(, "y": )" + formatNumber(point.y())
                          + '}');
    }
    return text + "]}";
}

} // namespace

bool isTiledJson(JsonValue root)
{
    return root.find("tiledversion")
           || (root.find("layers") && (root.find("tilewidth") || root.find("orientation")));
}

Result<TiledMap> tiledMapFromJson(const std::string& bytes)
{
    CAMBER_TRY_SET(const auto document, decodeJson(bytes));
    const JsonValue root = document->root();
    if (!root.find("layers"))
        return root.error(notATiledMap());
    TmjReader reader;
    TiledMap map{reader.text(root, "orientation").value_or("orthogonal"),
                 reader.pair(root, "width", "height"), reader.pair(root, "tilewidth", "tileheight"),
                 reader.layers(root), reader.pair(root, "skewx", "skewy")};
    if (reader.error)
        return *reader.error;
    return map;
}

Result<TiledObject> tiledTemplateFromJson(const std::string& bytes)
{
    CAMBER_TRY_SET(const auto document, decodeJson(bytes));
    const std::optional<JsonValue> json = document->root().find("object");
    if (!json)
        return Error{CAMBER_TR("Formats", "It is not a Tiled template.")};
    TmjReader reader;
    TiledObject object = reader.object(*json);
    if (reader.error)
        return *reader.error;
    return object;
}

std::string tiledMapToJson(const TiledMap& map)
{
    std::string layers;
    int layerId = 0;
    int objectId = 0;
    for (const TiledLayer& layer : map.layers) {
        layers += layers.empty() ? "\n" : ",\n";
        layers += R"(  {"type": "objectgroup", "id": )" + std::to_string(++layerId)
                  + R"(, "name": )" + quoteJson(layer.name)
                  + R"(, "x": 0, "y": 0, "opacity": 1, "visible": true, "draworder": "topdown", )"
                    R"("objects": [)";
        for (const TiledObject& object : layer.objects)
            appendElement(layers, "\n   ", tmjObject(object, ++objectId));
        layers += "]}";
    }
    return R"({"type": "map", "version": "1.8", "orientation": )" + quoteJson(map.orientation)
           + ", \"renderorder\": \"right-down\", \"infinite\": false,\n \"width\": "
           + formatNumber(map.size.x()) + ", \"height\": " + formatNumber(map.size.y())
           + ", \"tilewidth\": " + formatNumber(map.tileSize.x()) + ", \"tileheight\": "
           + formatNumber(map.tileSize.y()) + ",\n \"nextlayerid\": " + std::to_string(layerId + 1)
           + ", \"nextobjectid\": " + std::to_string(objectId + 1)
           + ", \"tilesets\": [],\n \"layers\": [" + layers + "]}\n";
}

} // namespace camber
