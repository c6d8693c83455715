#include "core/formats/levels/tiled/tiled_properties.h"

#include "core/formats/common/json_text.h"
#include "core/scene/values/inline_object.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace camber {
namespace {

constexpr std::string_view tiledTypesKey = "tiledTypes";

/// A property as metadata has it. `types` is an object that is empty if the value says it all.
struct PlainProperty {
    std::string value;
    InlineObject types;
};

PlainProperty plainOf(const TiledProperty& property);

/// Two objects with a member for each property.
struct PlainMembers {
    InlineObject values;
    InlineObject types;
};

PlainMembers plainMembersOf(const std::vector<const TiledProperty*>& properties)
{
    PlainMembers result;
    std::unordered_set<std::string_view> seen;
    for (const TiledProperty* property : properties) {
        if (!seen.insert(property->name).second)
            continue;
        const PlainProperty plain = plainOf(*property);
        result.values.add(quoteJson(property->name), plain.value);
        if (!plain.types.empty())
            result.types.add(quoteJson(property->name), plain.types.text());
    }
    return result;
}

PlainProperty plainOf(const TiledProperty& property)
{
    PlainProperty result{property.json};
    const std::string& type = property.type;
    if (type == "color" || type == "file" || type == "class" || type == "object"
        || (type == "int" && tiledTypeOf(property.json) == "float"))
        result.types.add(R"("type")", quoteJson(type));
    if (!property.customType.empty())
        result.types.add(R"("propertytype")", quoteJson(property.customType));
    if (type == "float" && tiledTypeOf(property.json) == "int") {
        result.value += ".0";
    } else if (type == "class") {
        std::vector<const TiledProperty*> members;
        members.reserve(property.members.size());
        for (const TiledProperty& member : property.members)
            members.push_back(&member);
        const PlainMembers plain = plainMembersOf(members);
        result.value = plain.values.text();
        if (!plain.types.empty())
            result.types.add(R"("members")", plain.types.text());
    } else if (type == "list") {
        std::string values;
        std::string types;
        bool typed = false;
        for (const TiledProperty& item : property.members) {
            const PlainProperty plain = plainOf(item);
            values.append(values.empty() ? "" : ", ").append(plain.value);
            types.append(types.empty() ? "" : ", ").append(plain.types.text());
            typed = typed || !plain.types.empty();
        }
        result.value = '[' + values + ']';
        if (typed)
            result.types.add(R"("items")", '[' + types + ']');
    }
    return result;
}

bool takeTiledMembers(JsonValue object, std::optional<JsonValue> types, bool isTop,
                      TiledProperties& properties);

/// Nothing if Tiled cannot hold it. A stated type that does not suit the value is dropped.
std::optional<TiledProperty> tiledPropertyOf(JsonValue value, std::optional<JsonValue> types)
{
    using enum JsonValue::Kind;
    const auto stated = [&](std::string_view key) {
        const std::optional<JsonValue> text = valueUnder(types, key, String);
        return text ? text->string() : std::string();
    };
    TiledProperty property{.type = stated("type"), .customType = stated("propertytype")};
    if (value.kind() == Object) {
        const bool whole =
            takeTiledMembers(value, valueUnder(types, "members", Object), false, property.members);
        return whole && property.type == "class" ? std::optional(property) : std::nullopt;
    }
    if (value.kind() == Array) {
        property.type = "list";
        std::vector<JsonValue> itemTypes;
        if (const std::optional<JsonValue> items = valueUnder(types, "items", Array)) {
            for (const JsonValue item : *items)
                itemTypes.push_back(item);
        }
        for (const JsonValue item : value) {
            const std::size_t i = property.members.size();
            std::optional<TiledProperty> member = tiledPropertyOf(
                item, i < itemTypes.size() ? std::optional(itemTypes[i]) : std::nullopt);
            if (!member)
                return std::nullopt;
            property.members.push_back(std::move(*member));
        }
        return property;
    }
    property.json = value.text();
    const bool suits = value.kind() == String
                           ? property.type == "color" || property.type == "file"
                           : value.kind() == Number
                                 && (property.type == "int" || property.type == "object")
                                 && value.number() == std::floor(value.number());
    if (!suits)
        property.type = tiledTypeOf(property.json);
    return value.kind() == Null ? std::nullopt : std::optional(property);
}

bool takeTiledMembers(JsonValue object, std::optional<JsonValue> types, bool isTop,
                      TiledProperties& properties)
{
    std::unordered_map<std::string, std::optional<JsonValue>> typesByName;
    if (types) {
        for (const JsonValue key : *types)
            typesByName[key.string()] = key.value();
    }
    bool all = true;
    for (const JsonValue key : object) {
        const std::string name = key.string();
        if (isTop && types && name == tiledTypesKey)
            continue;
        std::optional<TiledProperty> property = tiledPropertyOf(key.value(), typesByName[name]);
        all = all && property;
        if (property)
            properties.emplace_back(std::move(*property)).name = name;
    }
    return all;
}

} // namespace

std::string tiledTypeOf(std::string_view json)
{
    if (json.starts_with('"') || json == "null")
        return "string";
    if (json == "true" || json == "false")
        return "bool";
    // Tiled's integers have 32 bits.
    return json.find_first_of(".eE") == std::string_view::npos && json.size() <= 9 ? "int"
                                                                                   : "float";
}

std::string metadataOfTiled(const std::vector<const TiledProperty*>& properties)
{
    auto [metadata, types] = plainMembersOf(properties);
    if (!types.empty() && std::ranges::none_of(properties, [](const TiledProperty* property) {
            return property->name == tiledTypesKey;
        }))
        metadata.add(quoteJson(tiledTypesKey), types.text());
    return metadata.empty() ? std::string() : metadata.text();
}

bool tiledOfMetadata(const std::string& metadata, TiledProperties& properties)
{
    const auto document = JsonDocument::parse(metadata);
    if (!document || (*document)->root().kind() != JsonValue::Kind::Object)
        return false;
    const JsonValue root = (*document)->root();
    return takeTiledMembers(root, valueUnder(root, tiledTypesKey, JsonValue::Kind::Object), true,
                            properties);
}

} // namespace camber
