#pragma once

#include "core/formats/assets/models/mesh_builder.h"

#include <QFileInfo>

#include <functional>

namespace camber {

/// Reads an OBJ or FBX file. Assimp may crash on a damaged one, or take any amount of memory, so
/// this is for the process that readMesh() starts. Calls `parsed` once Assimp's part is over.
Result<MeshData> readWithAssimp(const QFileInfo& info, const std::function<void()>& parsed);

} // namespace camber
