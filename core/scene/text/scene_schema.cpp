#include "core/scene/text/scene_schema.h"

#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"
#include "core/scene/values/inline_object.h"

namespace camber {
namespace {

/// All that does not come from the tables. Each @word is filled in.
constexpr std::string_view schemaOutline = R"({
  "$schema": "https://json-schema.org/draft/2020-12/schema",
  "title": "Camber scene",
  "description": "Keys and node types that are not listed are allowed, and Camber keeps them. Angles are radians.",
  "type": "object",
  "required": ["format", "nodes"],
  "properties": {
    "format": {"const": "camber"},
    "version": {"type": "integer", "minimum": 1, "maximum": @version},
    "mapOrigin": {"$ref": "#/$defs/vector2", "description": "The longitude and latitude of the origin, in degrees."},
    "exports": {"type": "array", "items": {"$ref": "#/$defs/export"}},
    "nodes": {"type": "array", "items": {"$ref": "#/$defs/node"}}
  },
  "$defs": {
    "number": {"type": "number", "minimum": -@limit, "maximum": @limit},
    "amount": {"type": "number", "minimum": 0, "maximum": @limit},
    "vector2": {"type": "array", "items": {"$ref": "#/$defs/number"}, "minItems": 2, "maxItems": 2},
    "vector3": {"type": "array", "items": {"$ref": "#/$defs/number"}, "minItems": 3, "maxItems": 3},
    "channels": {"type": "object", "additionalProperties": {"$ref": "#/$defs/number"}},
    "junction": {"description": "A whole number from 1. Points in one place with the same number are linked."},
    "point2": {"type": "object", "properties": {
      "position": {"$ref": "#/$defs/vector2"}, "in": {"$ref": "#/$defs/vector2"}, "out": {"$ref": "#/$defs/vector2"},
      "mode": {"enum": @modes}, "channels": {"$ref": "#/$defs/channels"}, "junction": {"$ref": "#/$defs/junction"}
    }},
    "point3": {"type": "object", "properties": {
      "position": {"$ref": "#/$defs/vector3"}, "in": {"$ref": "#/$defs/vector3"}, "out": {"$ref": "#/$defs/vector3"},
      "mode": {"enum": @modes}, "channels": {"$ref": "#/$defs/channels"}, "junction": {"$ref": "#/$defs/junction"},
      "tilt": {"$ref": "#/$defs/number"}, "width": {"$ref": "#/$defs/amount"}, "depth": {"$ref": "#/$defs/amount"}
    }},
    "marker": {"type": "object", "properties": {
      "name": {"type": "string"},
      "at": {"$ref": "#/$defs/amount", "description": "A point's index plus the Bézier parameter."},
      "wait": {"$ref": "#/$defs/amount"}, "speed": {"$ref": "#/$defs/amount"}, "data": true,
      "facing": {"description": "A number: the rotation of a follower that waits here, about Y in 3D."},
      "lookAt": {"description": "A string: the node that followers look at from here on."},
      "aimOnArrival": {"description": "If true, they turn to it on their way from the point before."}
    }},
    "key": {"type": "object", "required": ["time", "value"], "properties": {
      "time": {"$ref": "#/$defs/amount"},
      "value": {"anyOf": [{"type": ["boolean", "string"]}, {"$ref": "#/$defs/number"}, {"$ref": "#/$defs/vector2"}, {"$ref": "#/$defs/vector3"}]},
      "easing": {"enum": @easings},
      "follower": {"description": "With marker, a string: the time is kept as that at which this follower reaches it."},
      "marker": {"description": "A string: the name of a marker on that follower's path."}
    }},
    "track": {"type": "object", "required": ["node", "property"], "properties": {
      "node": {"type": "string"}, "property": {"type": "string"},
      "keys": {"type": "array", "items": {"$ref": "#/$defs/key"}}
    }},
    "export": {"type": "object", "required": ["file"], "properties": {
      "file": {"type": "string"}, "format": {"type": "string"}, "options": {"type": "object"}
    }},
    "node": {
      "type": "object",
      "required": ["type"],
      "properties": {
        "type": {"type": "string", "examples": @names},
        "name": {"type": "string", "pattern": "^[^/]+$"},
        "properties": {"type": "object"},
        "silence": {"type": "array", "items": {"type": "string"}},
        "children": {"type": "array", "items": {"$ref": "#/$defs/node"}}
      },
      "allOf": [@choices
      ]
    }@types
  }
}
)";

template <class Names>
std::string jsonNames(const Names& names, bool orNull = false)
{
    std::string list;
    for (const std::string_view name : names)
        list += (list.empty() ? "" : ", ") + quoteJson(name);
    return '[' + list + (orNull ? ", null]" : "]");
}

std::string propertySchema(const Property& property, const Node& defaults)
{
    const std::string range = R"("minimum": )" + formatNumber(property.range.min)
                              + R"(, "maximum": )" + formatNumber(property.range.max);
    InlineObject object;
    const auto typed = [&](const std::string& type, const std::string& more = {}) {
        object.add(R"("type")",
                   R"([")" + type + R"(", "null"])" + (more.empty() ? "" : ", " + more));
    };
    switch (property.type()) {
    case PropertyType::Bool:
        typed("boolean");
        break;
    case PropertyType::Integer:
    case PropertyType::Number:
        typed(property.type() == PropertyType::Integer ? "integer" : "number", range);
        break;
    case PropertyType::Choice:
        object.add(R"("enum")", jsonNames(property.choices, true));
        break;
    case PropertyType::File:
    case PropertyType::NodePath:
    case PropertyType::Text:
        typed("string");
        break;
    case PropertyType::Color:
        typed("string", R"("pattern": "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$")");
        break;
    case PropertyType::Vector2:
    case PropertyType::Vector3:
        const std::string count = property.type() == PropertyType::Vector2 ? "2" : "3";
        typed("array", R"("items": {"type": "number", )" + range + R"(}, "minItems": )" + count
                           + R"(, "maxItems": )" + count);
    }
    object.add(R"("default")", toJson(property.get(defaults)));
    object.add(R"("description")", quoteJson(property.tooltip.source));
    return object.text();
}

std::string typeSchema(const NodeTypeInfo& type)
{
    const auto list = [](const std::string& key, const std::string& item) {
        return "\n      \"" + key + R"(": {"type": "array", "items": {"$ref": "#/$defs/)" + item
               + "\"}},";
    };
    std::string text = ",\n    " + quoteJson(type.name) + R"(: {"description": )"
                       + quoteJson(type.description.source) + R"(, "properties": {)";
    if (type.defaults.as<Path>() && type.type != NodeType::WaypointPath3D)
        text += list("points", "point" + std::to_string(type.dimension));
    if (type.defaults.as<Path>())
        text += list("markers", "marker");
    if (type.defaults.as<Animation>())
        text += list("tracks", "track");
    text += "\n      \"properties\": {\"properties\": {";
    for (const Property& property : type.properties)
        text += "\n        " + quoteJson(property.key) + ": "
                + propertySchema(property, type.defaults) + ',';
    text.pop_back();
    return text + "\n      }}\n    }}";
}

std::string referenceUnit(const Property& property, int dimension)
{
    const std::string length = dimension == 2 ? "px" : "m";
    const std::array<std::string, 9> units{"",  length, length + "/s", "rad",  length + "/s²",
                                           "s", "kg",   "bits",        "rad/s"};
    return units[static_cast<std::size_t>(property.unit)];
}

std::string referenceTable(const NodeTypeInfo& type, std::span<const Property> properties)
{
    std::string text = "| Property | Key | Default | Unit | Meaning |\n|---|---|---|---|---|\n";
    for (const Property& property : properties) {
        std::string meaning = property.tooltip.source;
        for (std::size_t i = 0; i < property.choices.size(); ++i)
            meaning += (i == 0 ? " One of `" : ", `") + std::string(property.choices[i])
                       + (i + 1 == property.choices.size() ? "`." : "`");
        text += "| " + std::string(property.label.source) + " | `" + std::string(property.key)
                + "` | "
                + (property.ofPathLength ? "Never saved"
                                         : '`' + toJson(property.get(type.defaults)) + '`')
                + " | " + referenceUnit(property, type.dimension) + " | " + meaning + " |\n";
    }
    return text;
}

} // namespace

std::string sceneSchema()
{
    std::vector<std::string_view> names;
    std::string choices;
    std::string types;
    for (const NodeTypeInfo& type : nodeTypes()) {
        names.push_back(type.name);
        choices += std::string(choices.empty() ? "" : ",") + "\n        "
                   + R"({"if": {"properties": {"type": {"const": )" + quoteJson(type.name)
                   + R"(}}}, "then": {"$ref": "#/$defs/)" + std::string(type.name) + "\"}}";
        types += typeSchema(type);
    }
    std::string text(schemaOutline);
    for (const auto& [word, value] :
         std::map<std::string, std::string>{{"@version", std::to_string(sceneFileVersion)},
                                            {"@limit", formatNumber(limits::coordinate)},
                                            {"@modes", jsonNames(handleModeNames)},
                                            {"@easings", jsonNames(easingNames)},
                                            {"@names", jsonNames(names)},
                                            {"@choices", choices},
                                            {"@types", types}}) {
        for (std::size_t at = 0; (at = text.find(word, at)) != std::string::npos;
             at += value.size())
            text.replace(at, word.size(), value);
    }
    return text;
}

std::string nodeReference()
{
    std::string text =
        "# Nodes\n\n<!-- Made by `camber schema --markdown`. -->\n\n"
        "Every type of node, and its properties as the Inspector names them. A [scene "
        "file](scene-files.md), a\n[script](lua.md) and a [QA script](qa.md) use the key, and "
        "radians where the Inspector shows degrees. Every\nnode also has the properties of "
        "`Node3D` or `Node2D`.\n";
    for (const NodeTypeInfo& type : nodeTypes()) {
        const std::span<const Property> all = type.properties;
        text += "\n## " + std::string(type.name) + "\n\n" + type.description.source + "\n\n"
                + referenceTable(type, type.firstCommon > 0 ? all.first(type.firstCommon) : all);
    }
    return text;
}

} // namespace camber
