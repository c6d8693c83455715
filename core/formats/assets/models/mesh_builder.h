#pragma once

#include "core/base/result.h"
#include "core/ground/mesh.h"
#include "core/ground/picture.h"

#include <QDir>

#include <memory>

namespace camber {

/// A mesh of a model's file, in its own space. An attribute has a column for each vertex, or none.
struct MeshPiece {
    std::string name;
    Eigen::Matrix3Xf positions;
    Eigen::Matrix3Xf normals;
    Eigen::Matrix2Xf uvs; ///< As a Mesh has them.
    std::vector<Rgba> colors;
    std::vector<Mesh::Triangle> triangles;
    std::uint32_t node = 0;      ///< In glTF: the node that shows it,
    std::uint32_t primitive = 0; ///< and which of its mesh's primitives it is.
};

/// What a Mesh is made of.
struct MeshData {
    /// What one MeshPiece became.
    struct Span {
        std::uint32_t node;
        std::uint32_t primitive;
        std::size_t part;
        std::size_t firstVertex;
        std::size_t vertexCount;
        std::size_t firstTriangle;
        std::size_t triangleCount;
    };

    std::vector<Mesh::Vertex> vertices;
    std::vector<Mesh::Triangle> triangles;
    std::vector<Mesh::Part> parts;
    std::vector<Span> spans;
};

/// Gathers every use of a model's meshes into one Mesh.
class MeshBuilder {
public:
    /// The totals, for setting memory aside.
    MeshBuilder(std::int64_t vertices, std::int64_t triangles);

    /// The material of the pieces that are added next.
    void startPart(Mesh::Part part);
    Result<> add(const MeshPiece& piece, const Transform& toModel);
    Result<MeshData> finish();

private:
    MeshData m_data;
};

/// An opaque colour from sRGB channels between 0 and 1.
[[nodiscard]] Rgba rgbaOf(const Vec3& channels);

/// A material's picture, from the bytes of a whole image file. Null if it cannot be read.
[[nodiscard]] std::shared_ptr<const Picture> embeddedTexture(QByteArrayView bytes);
/// The same by the name that a model in `folder` gives it.
[[nodiscard]] std::shared_ptr<const Picture> linkedTexture(const QDir& folder, const QString& name);
/// Whether there is a texture, and some of it is transparent.
[[nodiscard]] bool hasHoles(const Picture* texture);

[[nodiscard]] Error noTriangles();
[[nodiscard]] Error tooManyTriangles();
[[nodiscard]] Error damagedModel(const std::string& format, const std::string& detail,
                                 TextPlace place = {});

} // namespace camber
