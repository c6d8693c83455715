#pragma once

#include "core/ground/mesh.h"

namespace camber {

/// The walls of a 2D level, as shapes and the places where each is used.
struct WallSet {
    struct Use {
        Eigen::Vector2f position;
        std::uint32_t shape = 0;
    };

    std::vector<std::vector<Vec2>> shapes; ///< Outlines.

    /// As triangles at z = 0. Rectangles that make up a row become one.
    [[nodiscard]] std::shared_ptr<const Mesh> meshOf(std::vector<Use> uses,
                                                     const Transform& toMesh) const;
};

} // namespace camber
