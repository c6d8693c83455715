#pragma once

#include "core/ground/mesh.h"

#include <QDir>

#include <map>
#include <string>

struct aiScene; // NOLINT(readability-identifier-naming): Assimp's name.

namespace camber {

/// Turns a model's materials into Mesh parts, reading each texture once.
class MeshMaterials {
public:
    struct Material {
        Mesh::Part part;        ///< Without its triangles.
        unsigned uvChannel = 0; ///< Which of the model's coordinates the texture uses.
        /// From those to a Mesh's.
        Eigen::Affine2f uvTransform = Eigen::Affine2f::Identity();
    };

    /// With `gltf`, colours are linear light and multiply the texture; otherwise they are sRGB.
    MeshMaterials(const aiScene& scene, const QDir& folder, bool gltf);

    [[nodiscard]] Material material(unsigned index);
    [[nodiscard]] Rgba color(float red, float green, float blue) const;

private:
    [[nodiscard]] std::shared_ptr<const Picture> readTexture(const char* name) const;

    const aiScene& m_scene;
    QDir m_folder;
    bool m_gltf;
    std::map<std::string, std::shared_ptr<const Picture>> m_textures;
};

} // namespace camber
