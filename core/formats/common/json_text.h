#pragma once

// Picking members out of another program's JSON, and writing JSON by hand.
#include "core/base/json.h"

namespace camber {

/// The value under a key, if there is an object and the value is of that kind.
[[nodiscard]] inline std::optional<JsonValue> valueUnder(std::optional<JsonValue> object,
                                                         std::string_view key, JsonValue::Kind kind)
{
    const std::optional<JsonValue> value = object ? object->find(key) : std::nullopt;
    return value && value->kind() == kind ? value : std::nullopt;
}

/// The string under a key; empty if there is none.
[[nodiscard]] inline std::string textUnder(std::optional<JsonValue> object, std::string_view key)
{
    const std::optional<JsonValue> value = valueUnder(object, key, JsonValue::Kind::String);
    return value ? value->string() : std::string();
}

/// Adds to the list that is open at the end of `text`. `space` goes before the element.
inline void appendElement(std::string& text, std::string_view space, std::string_view element)
{
    text.append(text.ends_with('[') ? "" : ",").append(space).append(element);
}

} // namespace camber
