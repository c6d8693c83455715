#pragma once

// The framing of a GLB file.
#include "core/base/result.h"

#include <optional>
#include <span>

namespace camber {

/// The file's header and that of its first chunk, after which the JSON starts.
inline constexpr int glbJsonStart = 20;

/// The length of the JSON, or nothing if a GLB file that starts with `head` does not give one.
[[nodiscard]] std::optional<std::int64_t> glbJsonLength(std::string_view head);
/// The JSON of a GLB file, or all of any other.
Result<std::string_view> gltfJsonOf(std::string_view bytes);
[[nodiscard]] std::string packGlb(std::string json, std::span<const unsigned char> buffer);

} // namespace camber
