#pragma once

#include "core/formats/assets/models/gltf_file.h"
#include "core/ground/mesh.h"

namespace draco {
class Mesh;
}

namespace camber {

/// The vertices and triangles of one primitive of a glTF mesh, whether or not Draco compressed it.
class GltfPrimitive {
public:
    /// How many there are, going by the JSON alone. Points and lines have no triangles.
    struct Size {
        std::int64_t vertices = 0;
        std::int64_t triangles = 0;
    };
    [[nodiscard]] static Size sizeOf(const GltfValue& primitive);

    GltfPrimitive(GltfFile& file, const GltfValue& primitive);
    ~GltfPrimitive();

    /// With a column for each vertex, or none if the primitive lacks it.
    [[nodiscard]] Eigen::MatrixXd attribute(const std::string& name, int width) const;
    /// The same with each of the primitive's morph targets added, times its weight.
    [[nodiscard]] Eigen::MatrixXd morphed(const std::string& name,
                                          const std::vector<GltfValue>& weights) const;
    [[nodiscard]] std::vector<Mesh::Triangle> triangles() const;

private:
    GltfFile& m_file;
    GltfValue m_json;
    Size m_size;
    std::unique_ptr<draco::Mesh> m_decoded;
};

} // namespace camber
