#pragma once

#include "core/scene/values/color.h"

#include <optional>
#include <string_view>

namespace camber {

/// Nothing for blacks, whites and greys, which would vanish against one theme or the other.
[[nodiscard]] std::optional<Color> colorOfStroke(std::string_view stroke);

} // namespace camber
