#pragma once

#include "core/formats/assets/models/mesh_builder.h"

#include <QStringList>

#include <optional>
#include <stop_token>

namespace camber {

/// Reads a model's triangles with its node transforms applied, in metres with Y up where the file
/// states its units and axes. Materials and textures that cannot be found are left out.
///
/// The reading is done by a second run of this program, with caps on its memory and time. So a
/// library that crashes takes nothing with it, and `stop` ends it at once. Thread-safe.
[[nodiscard]] Result<std::shared_ptr<const Mesh>> readMesh(const QString& file,
                                                           const std::stop_token& stop = {});

/// The same, before it is made into one Mesh.
Result<MeshData> readMeshData(const QString& file, const std::stop_token& stop = {});

/// To be called first in main(). If this run is one that readMesh() has started, it does that work
/// and gives the exit code.
[[nodiscard]] std::optional<int> runAsMeshReader(int argc, char** argv);

[[nodiscard]] bool isGltfName(const QString& file);
/// In lower case, without the dot.
[[nodiscard]] QStringList meshSuffixes();

} // namespace camber
