#pragma once

// A script's text, before it runs.
#include "core/base/result.h"

#include <optional>

namespace camber::script {

/// What Lua is given, from the bytes of a file or the reason that there are none.
Result<std::string> sourceOf(Result<std::string> bytes);

/// Why the script in a file cannot be read or does not compile, if so. None of it runs.
[[nodiscard]] std::optional<Error> compileError(const std::string& file);

} // namespace camber::script
