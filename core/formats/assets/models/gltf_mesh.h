#pragma once

#include "core/formats/assets/models/gltf_file.h"
#include "core/formats/assets/models/mesh_builder.h"

namespace camber {

/// How many triangles the default scene shows, counting each instance. It reads no buffer, and
/// refuses a model that is over a limit or whose nodes loop.
Result<std::int64_t> countGltfTriangles(GltfFile& file);

/// The default scene as it stands before any animation: with its default morph weights, and its
/// skins posed by their joints.
Result<MeshData> readGltfMesh(GltfFile& file);

} // namespace camber
