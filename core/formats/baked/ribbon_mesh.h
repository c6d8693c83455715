#pragma once

#include "core/scene/scene_cache.h"

#include <array>

namespace camber {

/// A river's water as triangles. For each, (b - a) × (c - a) is on the side of its normals, which
/// is what makes it a front face in right-handed and left-handed engines alike.
struct RibbonMesh {
    std::vector<Vec3> positions; ///< The left edge and then the right, from start to end.
    std::vector<Vec3> normals;
    std::vector<Vec2> uvs; ///< 0 to 1 across, and the river's own units along it.
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

/// With `transform` applied to the river's own space. Empty for a river of no length.
[[nodiscard]] RibbonMesh ribbonMesh(const SceneCache& cache, NodeId river,
                                    const Transform& transform);

} // namespace camber
