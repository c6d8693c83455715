#pragma once

#include "core/scene/nodes/geometry.h"

namespace camber {

/// The triangles of one material. For each, (b - a) × (c - a) is on the side of its normals, which
/// is what makes it a front face in right-handed and left-handed engines alike.
struct ExportSurface {
    struct Material {
        Rgba color = {255, 255, 255, 255};
        std::shared_ptr<const Picture> texture; ///< May be null.
        bool cutout = false;
        bool twoSided = false;

        auto operator<=>(const Material&) const = default;
    };

    Material material;
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<Vec2> uvs;    ///< (0, 0) is the texture's top left.
    std::vector<Rgba> colors; ///< Empty if all are white.
    std::vector<Mesh::Triangle> triangles;
};
using ExportMesh = std::vector<ExportSurface>;

/// Meshes as one surface for each material, with `transform` applied to them.
[[nodiscard]] ExportMesh exportMesh(std::span<const Geometry::MeshPart> parts,
                                    const Transform& transform);

/// The bytes of a PNG file.
[[nodiscard]] std::string pngOf(const Picture& picture);

} // namespace camber
