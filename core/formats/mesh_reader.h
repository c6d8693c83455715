#pragma once

#include "core/ground/mesh.h"
#include "core/load/result.h"

#include <QStringList>

namespace camber {

/// Reads a model's triangles with its node transforms applied, in metres with Y up where the file
/// states its units and axes. Materials and textures that cannot be found are left out.
/// Thread-safe.
[[nodiscard]] Result<std::shared_ptr<const Mesh>> readMesh(const QString& file);

[[nodiscard]] bool isGltfName(const QString& file);
/// In lower case, without the dot.
[[nodiscard]] QStringList meshSuffixes();

} // namespace camber
