#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace camber {

/// UTF-8 from an encoding such as "windows-1252", unless Qt lacks it or the bytes are not in it.
[[nodiscard]] std::optional<std::string> decodeLegacyText(std::string_view bytes,
                                                          const std::string& encoding);

/// Without the ASCII white space at its ends.
[[nodiscard]] inline std::string_view trimmed(std::string_view text)
{
    const auto blank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && blank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && blank(text.back()))
        text.remove_suffix(1);
    return text;
}

} // namespace camber
