#pragma once

#include "core/formats/common/export_mesh.h"

#include <map>
#include <tiny_gltf.h>

namespace camber {

/// Puts numbers, meshes, materials and textures into a glTF model, with one buffer for all.
class GltfBuffers {
public:
    explicit GltfBuffers(tinygltf::Model& model);

    /// Returns the accessor.
    int addFloats(const std::vector<float>& values, int type);
    /// Returns -1 if there is nothing in it. `line` is drawn as a strip in `lineColor`.
    int addMesh(const std::string& name, const ExportMesh& surfaces,
                const std::vector<Vec3>& line = {}, Color lineColor = {});
    /// Whether every number so far has fitted in 32 bits.
    [[nodiscard]] bool allFinite() const { return m_finite; }

private:
    int addView(std::span<const std::byte> bytes);
    int addAccessor(std::span<const std::byte> bytes, int componentType, int type);
    template <class Vector>
    int addVertices(const std::vector<Vector>& vectors, int type);
    int addMaterial(const std::string& name, const ExportSurface::Material& source);
    int addTexture(const std::shared_ptr<const Picture>& picture);

    tinygltf::Model& m_model;
    std::map<std::shared_ptr<const Picture>, int> m_textures;
    bool m_finite = true;
};

/// A terrain's triangles at full detail, without those that touch a hole.
[[nodiscard]] ExportMesh terrainMesh(const HeightField& field, const TerrainShape& shape);

} // namespace camber
