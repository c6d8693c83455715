#include "core/formats/levels/tiled/tiled_text.h"
#include "core/formats/common/text_edits.h"
#include <QString>

namespace camber {
namespace {

std::string withLineStarts(const std::string& text, const std::string& from, const std::string& to)
{
    return QByteArray::fromStdString(text)
        .replace(QByteArrayView(from), QByteArrayView(to))
        .toStdString();
}

/// The root has no indentation, and may start the file.
std::string lineStartOf(const TiledText& part)
{
    return part.lineStart.find('\n') != std::string::npos ? part.lineStart
           : part.text.find("\r\n") != std::string::npos  ? "\r\n"
                                                          : "\n";
}

std::vector<std::string> newcomers(const ChildChanges& changes, const std::string& lineStart)
{
    std::vector<std::string> all = changes.movedIn;
    for (const std::string& child : changes.added)
        all.push_back(withLineStarts(child, "\n", lineStart));
    return all;
}

/// A new map of one object, from which that object's text is cut.
TiledMap mapAround(const TiledObject& object)
{
    return {.layers = {{.objects = {object}}}};
}

std::string newTmxObject(const TiledObject& object)
{
    std::vector<Message> losses;
    const std::string map = tiledMapToXml(mapAround(object), losses);
    const std::size_t begin = map.find("<object ");
    return withLineStarts(map.substr(begin, map.rfind("</object>") + 9 - begin),
                          spaceBefore(map, begin), "\n");
}

std::string withTmxField(const std::string& part, std::string_view name, const std::string& json)
{
    const std::string text = json.starts_with('"') ? (*JsonDocument::parse(json))->root().string()
                             : json == "true"      ? "1"
                             : json == "false"     ? "0"
                                                   : json;
    return withXmlAttribute(part, name, text);
}

/// Gives an object the properties of `wanted`, or else its shape.
template <bool properties>
std::string withTmxPart(const TiledText& object, const TiledObject& wanted)
{
    const auto partIn = [](const std::string& text) {
        if (const Result<XmlElement> element = parseXml(text)) {
            for (const XmlElement& child : element->children) {
                if ((child.name == "properties") == properties)
                    return TextEdit{child.begin, child.end,
                                    text.substr(child.begin, child.end - child.begin)};
            }
        }
        return TextEdit();
    };
    const std::string lineStart = lineStartOf(object);
    TextEdit old = partIn(object.text);
    const std::string fresh = withLineStarts(partIn(newTmxObject(wanted)).text, "\n", lineStart);
    if (old.text.empty())
        return fresh.empty() ? object.text
                             : withXmlChild(object.text, fresh, lineStart, properties);
    old.begin -= fresh.empty() ? spaceBefore(object.text, old.begin).size() : 0;
    return withEdits(object.text, {{old.begin, old.end, fresh}});
}

std::string withTmxChildren(const TiledText& parent, std::string_view /*list*/,
                            const ChildChanges& changes)
{
    std::vector<TextEdit> edits;
    if (const Result<XmlElement> element = parseXml(parent.text, {"data"})) {
        for (const XmlElement& child : element->children) {
            if (const auto found = changes.replaced.find(child.begin);
                found != changes.replaced.end())
                edits.push_back(
                    {child.begin
                         - (found->second.empty() ? spaceBefore(parent.text, child.begin).size()
                                                  : 0),
                     child.end, found->second});
        }
    }
    const std::string lineStart = lineStartOf(parent);
    std::string added;
    for (const std::string& child : newcomers(changes, lineStart + ' '))
        added.append(added.empty() ? "" : lineStart + ' ').append(child);
    const std::string text = withEdits(parent.text, std::move(edits));
    return added.empty() ? text : withXmlChild(text, added, lineStart);
}

std::string newTmjObject(const TiledObject& object)
{
    const auto map = JsonDocument::parse(tiledMapToJson(mapAround(object)));
    const JsonValue layer = *(*map)->root().find("layers")->begin();
    return withLineStarts(std::string((*layer.find("objects")->begin()).source()), "\n   ", "\n");
}

std::string newTmjMember(const TiledText& object, const TiledObject& wanted, std::string_view key)
{
    const auto fresh = JsonDocument::parse(newTmjObject(wanted));
    const std::optional<JsonValue> value = (*fresh)->root().find(key);
    return value ? withLineStarts(std::string(value->source()), "\n", lineStartOf(object)) : "";
}

std::string withTmjShape(const TiledText& object, const TiledObject& wanted)
{
    const bool closed = wanted.shape == TiledShape::Polygon;
    const std::string_view key = closed ? "polygon" : "polyline";
    const auto document = JsonDocument::parse(object.text);
    const std::optional<JsonValue> old = (*document)->root().find(key);
    if (!old || old->size() == 0)
        return withJsonMember(withJsonMember(object.text, closed ? "polyline" : "polygon", ""), key,
                              newTmjMember(object, wanted, key));
    const std::string model((*old->begin()).source());
    std::vector<std::string> points;
    points.reserve(wanted.points.size());
    for (const Vec2& point : wanted.points)
        points.push_back(withJsonMember(withJsonMember(model, "x", formatNumber(point.x())), "y",
                                        formatNumber(point.y())));
    return withJsonMember(object.text, key, withJsonItems(*old, points));
}

std::string withTmjChildren(const TiledText& parent, std::string_view list,
                            const ChildChanges& changes)
{
    const auto document = JsonDocument::parse(parent.text);
    const JsonValue old = *(*document)->root().find(list);
    std::vector<std::string> items;
    for (const JsonValue child : old) {
        const auto found = changes.replaced.find(child.offset());
        if (found == changes.replaced.end() || !found->second.empty())
            items.emplace_back(found == changes.replaced.end() ? child.source() : found->second);
    }
    const std::string lineStart =
        lineStartOf({parent.text, old.size() > 0 ? spaceBefore(parent.text, (*old.begin()).offset())
                                                 : parent.lineStart + ' '});
    for (const std::string& child : newcomers(changes, lineStart))
        items.push_back((old.size() > 0 ? "" : lineStart) + child);
    return withJsonMember(parent.text, list, withJsonItems(old, items));
}

} // namespace

const TiledSpelling tmxSpelling{
    withTmxField, withTmxPart<false>, withTmxPart<true>, withTmxChildren, newTmxObject, [](int id) {
        return "<objectgroup id=\"" + std::to_string(id) + "\" name=\"" + std::string(tiledTopLayer)
               + "\"/>";
    }};

const TiledSpelling tmjSpelling{
    [](const std::string& part, std::string_view name, const std::string& json) {
        return withJsonMember(part, name, json);
    },
    withTmjShape,
    [](const TiledText& object, const TiledObject& wanted) {
        return withJsonMember(object.text, "properties",
                              newTmjMember(object, wanted, "properties"));
    },
    withTmjChildren,
    newTmjObject,
    [](int id) {
        return R"({"type": "objectgroup", "id": )" + std::to_string(id) + R"(, "name": )"
               + quoteJson(tiledTopLayer)
               + R"(, "x": 0, "y": 0, "opacity": 1, "visible": true, "draworder": "topdown", "objects": []})";
    }};

} // namespace camber
