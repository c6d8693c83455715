#pragma once

#include "core/formats/common/exchange.h"

namespace camber {

/// The scene's tree with paths as line strips, rivers as ribbons, cameras, and one animation of all
/// that moves. Each node's `extras` holds it as a scene file would.
Result<Exported> exportGltf(const ExportSource& source);
Result<Exported> exportGlb(const ExportSource& source);

/// The "format" in the `extras` with which the file starts.
inline constexpr std::string_view gltfMark = "camber-gltf";
/// How much of a file's start isCamberGltf() needs.
inline constexpr int gltfHeadBytes = 256;
/// Whether Camber wrote a glTF or GLB file. Any other is level geometry.
[[nodiscard]] bool isCamberGltf(std::string_view head);
/// The scene that is in the `extras` of a file that Camber wrote.
Result<LoadedScene> importCamberGltf(const ImportSource& source);

} // namespace camber
