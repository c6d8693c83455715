#include "core/formats/baked/export_mesh.h"

#include "core/ground/mesh.h"

namespace camber {
namespace {

void addWater(ExportMesh& mesh, const Geometry& geometry, const Transform& transform)
{
    const std::vector<Geometry::Section>& sections = geometry.water;
    const bool closed = geometry.waterIsClosed;
    const bool mirrors = transform.linear().determinant() < 0;
    const std::size_t count = sections.size();
    double distance = 0;
    Vec3 normal = (transform.linear() * Vec3::UnitY()).normalized();
    if (normal.isZero())
        normal = Vec3::UnitY();
    for (std::size_t i = 0; i < count; ++i) {
        const Geometry::Section& cut = sections[i];
        const Vec3& before = sections[i > 0 ? i - 1 : closed ? count - 2 : 0].centre;
        const Vec3& after = sections[i + 1 < count ? i + 1 : closed ? 1 : i].centre;
        const Vec3 across = transform.linear() * cut.toRight;
        const Vec3 up = across.cross(transform.linear() * (after - before));
        // Where the river has no width or turns right round, the last normal serves.
        if (up.norm() > 1e-30)
            normal = up.normalized() * (mirrors ? -1 : 1);
        distance += i > 0 ? (cut.centre - before).norm() : 0;
        for (const int side : {-1, 1}) {
            mesh.positions.emplace_back(transform * cut.centre + across * side);
            mesh.normals.push_back(normal);
            mesh.uvs.emplace_back(side > 0 ? 1.0 : 0.0, distance);
        }
        if (i > 0) {
            const auto left = static_cast<std::uint32_t>(2 * i);
            mesh.triangles.push_back(
                {left - 2, mirrors ? left + 1 : left - 1, mirrors ? left - 1 : left + 1});
            mesh.triangles.push_back(
                {left - 2, mirrors ? left : left + 1, mirrors ? left + 1 : left});
        }
    }
}

/// Each triangle gets corners of its own, since one that is flat shaded has no normals to share.
void addMeshPart(ExportMesh& mesh, const Mesh& part, const Transform& transform)
{
    const Mat3 forNormals = transform.linear().inverse().transpose();
    const auto wide = [](const Mesh::Point& point) { return Vec3(point[0], point[1], point[2]); };
    const auto at = [&](std::uint32_t index) {
        return Vec3(transform * wide(part.vertices()[index].position));
    };
    for (Mesh::Triangle corners : part.triangles()) {
        if (transform.linear().determinant() < 0)
            std::swap(corners[1], corners[2]);
        const Vec3 face = (at(corners[1]) - at(corners[0])).cross(at(corners[2]) - at(corners[0]));
        if (face.isZero(0))
            continue;
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        mesh.triangles.push_back({first, first + 1, first + 2});
        for (const std::uint32_t index : corners) {
            const Mesh::Vertex& vertex = part.vertices()[index];
            const Vec3 normal = forNormals * wide(vertex.normal);
            mesh.positions.push_back(at(index));
            mesh.normals.push_back(
                (normal.allFinite() && !normal.isZero(0) ? normal : face).normalized());
            mesh.uvs.emplace_back(vertex.uv[0], vertex.uv[1]);
        }
    }
}

} // namespace

ExportMesh exportMesh(const Geometry& geometry, const Transform& transform)
{
    ExportMesh mesh;
    if (!hasExportMesh(geometry))
        return mesh;
    addWater(mesh, geometry, transform);
    for (const Geometry::MeshPart& part : geometry.meshes)
        addMeshPart(mesh, *part.mesh, transform * part.toNode);
    return mesh;
}

} // namespace camber
