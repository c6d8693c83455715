#pragma once

#include "core/base/result.h"

namespace camber::godot {

[[nodiscard]] inline bool isBinaryResource(std::string_view bytes)
{
    return bytes.starts_with("RSRC") || bytes.starts_with("RSCC");
}

/// A binary scene or resource, compressed or not, spelled as the text file that holds the same. So
/// everything else reads only text.
Result<std::string> textOfBinaryResource(std::string_view bytes);

} // namespace camber::godot
