#pragma once

// The readers behind readMesh(), one for glTF and one for the rest.
#include "core/formats/assets/models/gltf_file.h"
#include "core/formats/assets/models/mesh_builder.h"

#include <functional>

namespace camber {

/// How many triangles the default scene shows, counting each instance. It reads no buffer, and
/// refuses a model that is over a limit or whose nodes loop.
Result<std::int64_t> countGltfTriangles(GltfFile& file);

/// The default scene as it stands before any animation: with its default morph weights, and its
/// skins posed by their joints.
Result<MeshData> readGltfMesh(GltfFile& file);

/// Reads an OBJ or FBX file. Assimp may crash on a damaged one, or take any amount of memory, so
/// this is for the process that readMesh() starts. Calls `parsed` once Assimp's part is over.
Result<MeshData> readWithAssimp(const QFileInfo& info, const std::function<void()>& parsed);

} // namespace camber
