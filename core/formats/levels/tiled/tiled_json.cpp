#include "core/base/json_fields.h"
#include "core/formats/common/decoding.h"
#include "core/formats/common/json_text.h"
#include "core/formats/levels/tiled/tiled.h"
#include "core/formats/levels/tiled/tiled_map.h"
#include "core/scene/values/inline_object.h"

namespace camber {
namespace {

/// Spells a JSON file's values as the elements that Tiled's XML has for them.
class TmjElements {
public:
    explicit TmjElements(bool withTiles) : m_withTiles(withTiles) {}

    Result<> fill(XmlElement& element, JsonValue json)
    {
        for (const JsonValue key : json) {
            const std::string name = key.string();
            const JsonValue value = key.value();
            const bool ofTiles =
                name == "tilesets" || name == "tiles" || name == "chunks" || name == "animation";
            if (name == "layers" || name == "objects") {
                CAMBER_TRY(requireList(value, name));
                for (const JsonValue each : value)
                    CAMBER_TRY(addFilled(element, name == "layers" ? tagOf(each) : "object", each));
            } else if ((ofTiles || name == "data") && !m_withTiles) {
                continue;
            } else if (ofTiles && value.kind() == JsonValue::Kind::Array) {
                XmlElement& list = name == "chunks" || name == "animation"
                                       ? add(element, name == "chunks" ? "data" : name, value)
                                       : element;
                for (const JsonValue each : value)
                    CAMBER_TRY(addFilled(list, name.substr(0, name.size() - 1), each));
            } else if (name == "data") {
                (element.name == "chunk" ? element : add(element, name, value)).text =
                    value.kind() == JsonValue::Kind::String ? value.string()
                                                            : std::string(value.source());
            } else if ((name == "object" || name == "tileset" || name == "tileoffset"
                        || name == "objectgroup")
                       && value.kind() == JsonValue::Kind::Object) {
                CAMBER_TRY(addFilled(element, name, value));
            } else if (name == "properties") {
                CAMBER_TRY(addMembers(add(element, name, value), value));
            } else if (name == "polyline" || name == "polygon") {
                CAMBER_TRY_SET(std::string points, pointsOf(value, name));
                add(element, name, value).attributes.emplace_back("points", std::move(points));
            } else if (name == "ellipse" || name == "capsule" || name == "point"
                       || name == "text") {
                if (value.source() != "false")
                    add(element, name, value);
            } else {
                setAttribute(element, name, value);
            }
        }
        return {};
    }

private:
    static std::string tagOf(JsonValue layer)
    {
        return layer.find("objects")  ? "objectgroup"
               : layer.find("layers") ? "group"
               : layer.find("image")  ? "imagelayer"
                                      : "layer";
    }

    static void setAttribute(XmlElement& element, const std::string& name, JsonValue value)
    {
        using enum JsonValue::Kind;
        if (const JsonValue::Kind kind = value.kind();
            kind == String || kind == Number || kind == Bool)
            element.attributes.emplace_back(name, kind == String ? value.string() : value.text());
    }

    static Result<std::string> pointsOf(JsonValue list, std::string_view name)
    {
        CAMBER_TRY(requireList(list, name));
        std::string points;
        for (const JsonValue point : list) {
            const std::optional<JsonValue> x = point.find("x");
            const std::optional<JsonValue> y = point.find("y");
            if (!x || !y)
                return point.error(CAMBER_TR("Formats", "A point needs an \"x\" and a \"y\"."));
            points += x->text() + ',' + y->text() + ' ';
        }
        return points;
    }

    XmlElement& add(XmlElement& parent, const std::string& name, JsonValue json)
    {
        ++m_count;
        return parent.children.emplace_back(
            XmlElement{.name = name,
                       .place = json.error({}).place,
                       .begin = json.offset(),
                       .end = json.offset() + static_cast<std::uint32_t>(json.source().size())});
    }

    Result<> addFilled(XmlElement& parent, const std::string& name, JsonValue json)
    {
        CAMBER_TRY(requireObject(json, name));
        return m_count > tiledItemLimit ? json.error(tooManyTiledItems())
                                        : fill(add(parent, name, json), json);
    }

    /// The members of an object are bare values. In a list, each has its name and type beside it.
    Result<> addMembers(XmlElement& list, JsonValue json)
    {
        using enum JsonValue::Kind;
        for (const JsonValue each : json) {
            if (m_count > tiledItemLimit)
                return each.error(tooManyTiledItems());
            XmlElement& property = add(list, "property", each);
            const JsonValue value =
                json.kind() == Object ? each.value() : each.find("value").value_or(each);
            const bool nested = value.kind() == Object || value.kind() == Array;
            if (json.kind() == Object)
                setAttribute(property, "name", each);
            else if (each.kind() == Object)
                CAMBER_TRY(fill(property, each));
            setAttribute(property, "value", value);
            property.attributes.emplace_back("type", !nested ? tiledTypeOf(value.text())
                                                     : value.kind() == Array ? "list"
                                                                             : "class");
            if (nested)
                CAMBER_TRY(addMembers(
                    value.kind() == Array ? property : add(property, "properties", value), value));
        }
        return {};
    }

    bool m_withTiles;
    int m_count = 0;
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

std::string tmjObject(const TiledObject& object)
{
    std::string text =
        R"({"id": )" + std::to_string(object.id) + R"(, "name": )" + quoteJson(*object.name)
        + R"(, "type": )" + quoteJson(object.className.value_or("")) + R"(, "x": )"
        + formatNumber(object.position.x()) + R"(, "y": )" + formatNumber(object.position.y())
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

Result<XmlElement> tiledElementsOfJson(const std::string& bytes, bool withTiles)
{
    CAMBER_TRY_SET(const auto document, decodeJson(bytes));
    const JsonValue json = document->root();
    XmlElement root{.name = json.find("layers")      ? "map"
                            : json.find("object")    ? "template"
                            : json.find("tilewidth") ? "tileset"
                                                     : "",
                    .place = {1, 1},
                    .begin = json.offset(),
                    .end = json.offset() + static_cast<std::uint32_t>(json.source().size())};
    CAMBER_TRY(root.name.empty() ? Result<>() : TmjElements(withTiles).fill(root, json));
    return root;
}

std::string tiledMapToJson(const TiledMap& map)
{
    std::string layers;
    int layerId = 0;
    for (const TiledLayer& layer : map.layers) {
        layers += layers.empty() ? "\n" : ",\n";
        layers += R"(  {"type": "objectgroup", "id": )" + std::to_string(++layerId)
                  + R"(, "name": )" + quoteJson(layer.name)
                  + R"(, "x": 0, "y": 0, "opacity": 1, "visible": true, "draworder": "topdown", )"
                    R"("objects": [)";
        for (const TiledObject& object : layer.objects)
            appendElement(layers, "\n   ", tmjObject(object));
        layers += "]}";
    }
    return R"({"type": "map", "version": "1.8", "orientation": )" + quoteJson(map.orientation)
           + ", \"renderorder\": \"right-down\", \"infinite\": false,\n \"width\": "
           + formatNumber(map.size.x()) + ", \"height\": " + formatNumber(map.size.y())
           + ", \"tilewidth\": " + formatNumber(map.tileSize.x()) + ", \"tileheight\": "
           + formatNumber(map.tileSize.y()) + ",\n \"nextlayerid\": " + std::to_string(layerId + 1)
           + ", \"nextobjectid\": " + std::to_string(map.nextObjectId)
           + ", \"tilesets\": [],\n \"layers\": [" + layers + "]}\n";
}

} // namespace camber
