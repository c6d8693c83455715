#pragma once

#include "core/scene/cache/scene_cache.h"

#include <array>

namespace camber {

/// A node's water and meshes as triangles. For each, (b - a) × (c - a) is on the side of its
/// normals, which is what makes it a front face in right-handed and left-handed engines alike.
struct ExportMesh {
    std::vector<Vec3> positions; ///< Of water: the left edge and then the right, from start to end.
    std::vector<Vec3> normals;
    std::vector<Vec2> uvs; ///< Of water: 0 to 1 across, and the river's own units along it.
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

/// Whether exportMesh() has anything to give.
[[nodiscard]] inline bool hasExportMesh(const Geometry& geometry)
{
    return !geometry.isStandIn && !(geometry.water.empty() && geometry.meshes.empty());
}
/// With `transform` applied to the node's own space.
[[nodiscard]] ExportMesh exportMesh(const Geometry& geometry, const Transform& transform);

} // namespace camber
