#include "core/scene/edits/custom_properties.h"

#include "core/base/json.h"

#include <algorithm>

namespace camber {

namespace {

void storeCustomProperties(OtherKeys& keys, const OtherKeys& members)
{
    std::string text;
    for (const auto& [name, json] : members)
        text += (text.empty() ? "{" : ", ") + quoteJson(name) + ": " + json;
    const auto stored = std::ranges::find(keys, "metadata", &OtherKey::key);
    if (!members.empty())
        (stored == keys.end() ? keys.emplace_back() : *stored) = {"metadata", text + '}'};
    else if (stored != keys.end())
        keys.erase(stored);
}

} // namespace

std::optional<OtherKeys> customProperties(const OtherKeys& keys)
{
    OtherKeys members;
    const auto stored = std::ranges::find(keys, "metadata", &OtherKey::key);
    if (stored == keys.end() || stored->json == "null")
        return members;
    const auto parsed = JsonDocument::parse(stored->json);
    if (!parsed || (*parsed)->root().kind() != JsonValue::Kind::Object)
        return std::nullopt;
    for (const JsonValue key : (*parsed)->root())
        members.push_back({key.string(), key.value().text()});
    return members;
}

std::string customProperty(const OtherKeys& keys, std::string_view name)
{
    const OtherKeys members = customProperties(keys).value_or(OtherKeys());
    const auto found = std::ranges::find(members, name, &OtherKey::key);
    return found == members.end() ? std::string() : found->json;
}

void setCustomProperty(OtherKeys& keys, const std::string& name, const std::string& json)
{
    std::optional<OtherKeys> members = customProperties(keys);
    if (!members)
        return;
    if (const auto found = std::ranges::find(*members, name, &OtherKey::key); !json.empty())
        (found == members->end() ? members->emplace_back() : *found) = {name, json};
    else if (std::erase_if(*members, [&](const OtherKey& each) { return each.key == name; }) == 0)
        return;
    storeCustomProperties(keys, *members);
}

void renameCustomProperty(OtherKeys& keys, const std::string& name, const std::string& newName)
{
    OtherKeys members = customProperties(keys).value_or(OtherKeys());
    const auto found = std::ranges::find(members, name, &OtherKey::key);
    if (found == members.end() || std::ranges::count(members, newName, &OtherKey::key) > 0)
        return;
    found->key = newName;
    storeCustomProperties(keys, members);
}

} // namespace camber
