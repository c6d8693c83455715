#pragma once

#include "core/base/result.h"

namespace camber {

/// The bytes unpacked if they are gzipped, up to the limit for text, and otherwise as they are.
Result<std::string> gunzipped(std::string bytes);

} // namespace camber
