#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace camber {

/// UTF-8 from an encoding such as "windows-1252", unless Qt lacks it or the bytes are not in it.
[[nodiscard]] std::optional<std::string> decodeLegacyText(std::string_view bytes,
                                                          const std::string& encoding);

} // namespace camber
