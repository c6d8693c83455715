#include "core/formats/mesh_builder.h"

#include "core/formats/model_census.h"
#include "core/load/input_limits.h"

#include <algorithm>
#include <cmath>

namespace camber {

MeshBuilder::MeshBuilder(std::int64_t vertices, std::int64_t triangles)
{
    m_vertices.reserve(vertices);
    m_triangles.reserve(triangles);
}

void MeshBuilder::startPart(Mesh::Part part)
{
    part.firstTriangle = static_cast<std::uint32_t>(m_triangles.size());
    m_parts.push_back(std::move(part));
}

Result<> MeshBuilder::add(const MeshPiece& piece, const Transform& toModel)
{
    const auto pointOf = [](const Vec3& v) {
        return Mesh::Point{static_cast<float>(v.x()), static_cast<float>(v.y()),
                           static_cast<float>(v.z())};
    };
    const auto first = static_cast<std::uint32_t>(m_vertices.size());
    const Mat3 forNormals = toModel.linear().inverse().transpose();
    for (Eigen::Index i = 0; i < piece.positions.cols(); ++i) {
        const Vec3 position = toModel * Vec3(piece.positions.col(i).cast<double>());
        if (!(position.array().abs() <= limits::coordinate).all()) {
            return Error{{CAMBER_TR("Formats", "The mesh \"%1\" has a coordinate that is not a "
                                               "number, or is further than %2 from the origin."),
                          piece.name, limits::coordinate}};
        }
        Mesh::Vertex& vertex = m_vertices.emplace_back();
        vertex.position = pointOf(position);
        if (i < piece.normals.cols()) {
            const Vec3 normal = (forNormals * piece.normals.col(i).cast<double>()).normalized();
            if (normal.allFinite())
                vertex.normal = pointOf(normal);
        }
        if (i < piece.uvs.cols())
            vertex.uv = {piece.uvs(0, i), piece.uvs(1, i)};
        if (i < std::ssize(piece.colors))
            vertex.color = piece.colors[i];
    }
    // A mirror would turn each triangle's front to the inside.
    const bool mirrors = toModel.linear().determinant() < 0;
    for (const auto& [a, b, c] : piece.triangles)
        m_triangles.push_back({first + a, first + (mirrors ? c : b), first + (mirrors ? b : c)});
    m_parts.back().triangleCount += static_cast<std::uint32_t>(piece.triangles.size());
    return {};
}

Result<std::shared_ptr<const Mesh>> MeshBuilder::finish()
{
    if (m_triangles.empty())
        return noTriangles();
    return std::make_shared<const Mesh>(std::move(m_vertices), std::move(m_triangles),
                                        std::move(m_parts));
}

Rgba rgbaOf(const Vec3& channels)
{
    const auto byte = [&](int i) {
        const double value = channels[i] > 0 ? std::min(channels[i], 1.0) : 0;
        return static_cast<std::uint8_t>(std::lround(value * 255));
    };
    return {byte(0), byte(1), byte(2), 255};
}

} // namespace camber
