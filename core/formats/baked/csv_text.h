#pragma once

#include <string>

namespace camber {

/// Quoted where needed, and never read as a formula by a spreadsheet.
[[nodiscard]] std::string csvText(const std::string& text);

} // namespace camber
