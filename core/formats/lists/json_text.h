#pragma once

#include "core/base/json.h"

namespace camber {

/// The string under a key; empty if there is none.
[[nodiscard]] inline std::string textUnder(JsonValue object, std::string_view key)
{
    const std::optional<JsonValue> value = object.find(key);
    return value && value->kind() == JsonValue::Kind::String ? value->string() : std::string();
}

} // namespace camber
