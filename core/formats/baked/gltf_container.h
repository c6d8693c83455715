#pragma once

// The framing of a GLB file, and the mark by which Camber knows its own glTF.
#include "core/base/result.h"

#include <span>

namespace camber {

/// The "format" in the `extras` with which the file starts.
inline constexpr std::string_view gltfMark = "camber-gltf";

/// The JSON of a GLB file, or all of any other.
Result<std::string_view> gltfJsonOf(std::string_view bytes);
[[nodiscard]] std::string packGlb(std::string json, std::span<const unsigned char> buffer);

} // namespace camber
