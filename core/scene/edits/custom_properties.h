#pragma once

#include "core/scene/values/value.h"

#include <optional>
#include <string>
#include <string_view>

// Custom properties are the members of the "metadata" object among a node's or a point's keys.

namespace camber {

/// In the order of the file. Nothing if "metadata" is there, and is not an object.
[[nodiscard]] std::optional<OtherKeys> customProperties(const OtherKeys& keys);
/// Its JSON, or empty.
[[nodiscard]] std::string customProperty(const OtherKeys& keys, std::string_view name);

// These leave "metadata" that is not an object as it is.
/// With empty `json` it is removed.
void setCustomProperty(OtherKeys& keys, const std::string& name, const std::string& json);
/// Does nothing if the new name is taken.
void renameCustomProperty(OtherKeys& keys, const std::string& name, const std::string& newName);

} // namespace camber
