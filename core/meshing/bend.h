#pragma once

#include "core/ground/mesh.h"
#include "core/meshing/copies.h"

namespace camber {

/// One mesh of something that is repeated.
struct BentPart {
    std::shared_ptr<const Mesh> mesh; ///< Not a group.
    Transform toCopy = Transform::Identity();
    std::optional<Rgba> color; ///< In place of its own materials.
};

/// The meshes of `pieces`, which placeCopies() gave, each deformed to follow the course from its
/// offset to its end. Long faces are cut across so that they can bend. `variants` has the
/// parts of each variant. Nothing if there would be more than `mostTriangles`.
[[nodiscard]] std::optional<std::vector<Mesh::Instance>>
bendCopies(const RepeatJob& job, std::span<const PlacedCopy> pieces,
           const std::vector<std::vector<BentPart>>& variants, std::int64_t mostTriangles);

} // namespace camber
