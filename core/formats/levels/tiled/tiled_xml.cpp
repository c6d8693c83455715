#include "core/formats/common/number_scanner.h"
#include "core/formats/levels/tiled/tiled_map.h"
#include "core/formats/outlines/scene_builder.h"

namespace camber {
namespace {

std::optional<double> wholeText(std::string_view text)
{
    NumberScanner scanner(text);
    const std::optional<double> value = scanner.number();
    return scanner.atEnd() ? value : std::nullopt;
}

/// Reads elements, and remembers the first value that made no sense.
class TmxReader {
public:
    std::optional<Error> error;

    Vec2 pair(const XmlElement& element, std::string_view across, std::string_view down)
    {
        const double x = number(element, across).value_or(0);
        return {x, number(element, down).value_or(0)};
    }

    TiledObject object(const XmlElement& element)
    {
        TiledObject result{.position = pair(element, "x", "y"),
                           .rotation = number(element, "rotation"),
                           .templateFile = std::string(element.get("template"))};
        result.element = &element;
        result.id = static_cast<int>(std::clamp(tiledNumber(element, "id"), 0.0, 1e9));
        result.gid =
            static_cast<std::uint32_t>(std::clamp(tiledNumber(element, "gid"), 0.0, 4294967295.0));
        if (element.find("width") || element.find("height"))
            result.size = Vec2(tiledNumber(element, "width"), tiledNumber(element, "height"));
        result.name = element.find("name");
        result.className = element.find(element.find("class") ? "class" : "type");
        if (element.find("visible"))
            result.visible = shown(element);
        for (const XmlElement& child : element.children) {
            if (child.name == "properties") {
                result.properties = properties(child, 0);
            } else if (child.name == "polyline" || child.name == "polygon") {
                result.shape = child.name == "polygon" ? TiledShape::Polygon : TiledShape::Polyline;
                result.points = points(child);
            } else if (!result.shape) {
                result.shape = child.name == "point"  ? TiledShape::Point
                               : child.name == "text" ? TiledShape::Text
                                                      : TiledShape::Ellipse;
            }
        }
        return result;
    }

    std::vector<TiledLayer> layers(const XmlElement& parent)
    {
        std::vector<TiledLayer> result;
        for (const XmlElement& element : parent.children) {
            const bool pictures = element.name == "layer" || element.name == "imagelayer";
            if (!pictures && element.name != "objectgroup" && element.name != "group")
                continue;
            result.push_back({.name = std::string(element.get("name")),
                              .offset = pair(element, "offsetx", "offsety"),
                              .visible = shown(element),
                              .layers = layers(element),
                              .element = &element});
            for (const XmlElement& child : element.children) {
                if (child.name == "object")
                    result.back().objects.push_back(object(child));
            }
        }
        return result;
    }

private:
    static bool shown(const XmlElement& element)
    {
        return element.get("visible") != "0" && element.get("visible") != "false";
    }

    std::optional<double> number(const XmlElement& element, std::string_view name)
    {
        const std::optional<std::string_view> text = element.find(name);
        const std::optional<double> value = wholeText(text.value_or(""));
        if (text && !value && !error) {
            error = Error{{CAMBER_TR("Formats", "\"%1\" must be a number, not %2."), name,
                           NameList::excerpt(*text)},
                          element.place};
        }
        return value;
    }

    std::vector<Vec2> points(const XmlElement& element)
    {
        std::vector<Vec2> result;
        for (NumberScanner scanner(element.get("points")); !scanner.atEnd() && !error;) {
            const std::string_view rest = scanner.rest();
            const std::optional<double> x = scanner.number();
            const std::optional<double> y = scanner.take(',') ? scanner.number() : std::nullopt;
            if (x && y && (scanner.rest().empty() || scanner.rest().front() <= ' ')) {
                result.emplace_back(*x, *y);
                if (++m_points > limits::points)
                    error = Error{tooManyPoints(), element.place};
                else if (result.back().cwiseAbs().maxCoeff() > limits::coordinate)
                    error = Error{coordinatesTooLarge(), element.place};
            } else {
                error = Error{{CAMBER_TR("Formats", "\"points\" must be pairs such as 1.5,2 with "
                                                    "spaces between them, not %1."),
                               NameList::excerpt(rest)},
                              element.place};
            }
        }
        return result;
    }

    /// The properties or the items in `list`.
    TiledProperties properties(const XmlElement& list, int depth)
    {
        TiledProperties result;
        constexpr int deepest = 32;
        if (depth > deepest && !error)
            error = Error{
                {CAMBER_TR("Formats", "Lists and classes are nested more than %1 deep."), deepest},
                list.place};
        for (auto each = list.children.begin(); each != list.children.end() && !error; ++each) {
            const std::string_view text =
                each->get("value").empty() ? std::string_view(each->text) : each->get("value");
            TiledProperty property{std::string(each->get("name")), std::string(each->get("type")),
                                   std::string(each->get("propertytype")), quoteJson(text)};
            const std::string& type = property.type;
            const std::optional<double> value = text.empty() ? 0.0 : wholeText(text);
            if (type == "bool") {
                property.json = text == "true" || text == "1" ? "true" : "false";
            } else if (value && (type == "int" || type == "float" || type == "object")) {
                const bool whole = *value == std::floor(*value) && std::abs(*value) < 1e15;
                property.json = whole ? std::to_string(std::llround(*value)) : formatNumber(*value);
            } else if (type == "list") {
                property.members = properties(*each, depth + 1);
            } else if (type == "class" && !each->children.empty()) {
                property.members = properties(each->children.front(), depth + 1);
            }
            result.push_back(std::move(property));
        }
        return result;
    }

    int m_points = 0;
};

void writeTmxProperties(XmlWriter& xml, const TiledProperties& properties, bool areItems)
{
    if (properties.empty())
        return;
    if (!areItems)
        xml.open("properties");
    for (const auto& [name, type, customType, json, members] : properties) {
        XmlWriter::Attributes attributes;
        if (!areItems)
            attributes.emplace_back("name", name);
        attributes.emplace_back("type", type);
        if (!customType.empty())
            attributes.emplace_back("propertytype", customType);
        if (!json.empty()) {
            attributes.emplace_back(
                "value", json[0] == '"' ? (*JsonDocument::parse(json))->root().string() : json);
        }
        xml.open(areItems ? "item" : "property", attributes);
        writeTmxProperties(xml, members, type == "list");
        xml.writeEndElement();
    }
    if (!areItems)
        xml.writeEndElement();
}

void writeTmxObject(XmlWriter& xml, const TiledObject& object)
{
    XmlWriter::Attributes attributes{{"id", std::to_string(object.id)}, {"name", *object.name}};
    if (object.className)
        attributes.emplace_back("type", *object.className);
    attributes.emplace_back("x", formatNumber(object.position.x()));
    attributes.emplace_back("y", formatNumber(object.position.y()));
    if (!*object.visible)
        attributes.emplace_back("visible", "0");
    xml.open("object", attributes);
    writeTmxProperties(xml, object.properties, false);
    std::string points;
    for (const Vec2& point : object.points) {
        points.append(points.empty() ? "" : " ").append(formatNumber(point.x()));
        points.append(",").append(formatNumber(point.y()));
    }
    xml.open(object.shape == TiledShape::Polygon ? "polygon" : "polyline", {{"points", points}});
    xml.writeEndElement();
    xml.writeEndElement();
}

} // namespace

Message tooManyTiledItems()
{
    return {CAMBER_TR("Formats", "The map is past the limit of %1 layers, objects and properties."),
            tiledItemLimit};
}

Result<TiledMap> tiledMapOf(const XmlElement& root)
{
    if (root.name != "map") {
        return Error{CAMBER_TR("Formats", "This is not a Tiled map. For a tile set, template or "
                                          "world, open one of its maps instead."),
                     root.place};
    }
    TmxReader reader;
    TiledMap map{std::string(root.find("orientation").value_or("orthogonal")),
                 reader.pair(root, "width", "height"), reader.pair(root, "tilewidth", "tileheight"),
                 reader.layers(root), reader.pair(root, "skewx", "skewy")};
    if (reader.error)
        return *reader.error;
    return map;
}

double tiledNumber(const XmlElement& element, std::string_view name, double otherwise)
{
    const std::string_view text = element.get(name);
    return text == "true" ? 1 : wholeText(text).value_or(otherwise);
}

Result<TiledObject> tiledObjectOf(const XmlElement& element)
{
    TmxReader reader;
    TiledObject object = reader.object(element);
    if (reader.error)
        return *reader.error;
    return object;
}

std::string tiledMapToXml(const TiledMap& map, std::vector<Message>& losses)
{
    XmlWriter xml;
    xml.open("map", {{"version", "1.8"},
                     {"orientation", map.orientation},
                     {"renderorder", "right-down"},
                     {"width", formatNumber(map.size.x())},
                     {"height", formatNumber(map.size.y())},
                     {"tilewidth", formatNumber(map.tileSize.x())},
                     {"tileheight", formatNumber(map.tileSize.y())},
                     {"infinite", "0"},
                     {"nextlayerid", std::to_string(map.layers.size() + 1)},
                     {"nextobjectid", std::to_string(map.nextObjectId)}});
    int layerId = 0;
    for (const TiledLayer& layer : map.layers) {
        xml.open("objectgroup", {{"id", std::to_string(++layerId)}, {"name", layer.name}});
        for (const TiledObject& object : layer.objects)
            writeTmxObject(xml, object);
        xml.writeEndElement();
    }
    return xml.finish(losses);
}

} // namespace camber
