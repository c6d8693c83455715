#include "core/formats/common/export_mesh.h"

#include <QBuffer>
#include <QImage>
#include <map>

namespace camber {
namespace {

class SurfaceGatherer {
public:
    void add(const Geometry::MeshPart& owner, const Mesh::Instance& instance,
             const Transform& transform)
    {
        const Mesh& mesh = *instance.mesh;
        for (const Mesh::Part& part : mesh.parts()) {
            const auto isClear = [](const Rgba& pixel) { return pixel[3] < 128; };
            ExportSurface::Material material{
                {owner.color.red, owner.color.green, owner.color.blue, 255}};
            if (owner.hasMaterials)
                material = {part.color, part.texture, false, !part.shading.oneSided};
            const auto [known, isNew] = m_indices.try_emplace(material, m_surfaces.size());
            if (isNew) {
                material.cutout = material.texture && part.cutout
                                  && std::ranges::any_of(part.texture->pixels(), isClear);
                m_surfaces.push_back({material});
            }
            addTriangles(m_surfaces[known->second], instance,
                         mesh.triangles().subspan(part.firstTriangle, part.triangleCount),
                         transform);
        }
    }

    ExportMesh finish()
    {
        std::erase_if(m_surfaces,
                      [](const ExportSurface& surface) { return surface.triangles.empty(); });
        for (ExportSurface& surface : m_surfaces) {
            if (std::ranges::all_of(surface.colors, [](const Rgba& color) {
                    return color == Rgba{255, 255, 255, 255};
                }))
                surface.colors = {};
        }
        return std::move(m_surfaces);
    }

private:
    static void addTriangles(ExportSurface& surface, const Mesh::Instance& instance,
                             std::span<const Mesh::Triangle> triangles, const Transform& transform)
    {
        const std::span<const Mesh::Vertex> vertices = instance.mesh->vertices();
        const Mat3 forNormals = transform.linear().inverse().transpose();
        const auto wide = [](const Mesh::Point& point) {
            return Vec3(point[0], point[1], point[2]);
        };
        const auto at = [&](std::uint32_t index) {
            return Vec3(transform * wide(vertices[index].position));
        };
        const auto normalOf = [&](std::uint32_t index) {
            const Vec3 normal = forNormals * wide(vertices[index].normal);
            return normal.allFinite() ? normal.normalized() : Vec3::Zero();
        };
        const auto addVertex = [&](std::uint32_t index, const Vec3& normal) {
            const Mesh::Vertex& vertex = vertices[index];
            surface.positions.push_back(at(index));
            surface.normals.push_back(normal);
            surface.uvs.emplace_back(vertex.uv[0],
                                     vertex.uv[1] * instance.vMapping[0] + instance.vMapping[1]);
            surface.colors.push_back(vertex.color);
            return static_cast<std::uint32_t>(surface.positions.size() - 1);
        };
        // Vertices keep their order. One that is flat shaded has no normal to share.
        std::map<std::uint32_t, std::uint32_t> shared;
        for (const Mesh::Triangle& corners : triangles) {
            for (const std::uint32_t index : corners)
                shared[index];
        }
        std::erase_if(shared, [&](const auto& entry) { return normalOf(entry.first).isZero(0); });
        for (auto& [index, added] : shared)
            added = addVertex(index, normalOf(index));
        for (Mesh::Triangle corners : triangles) {
            if (transform.linear().determinant() < 0)
                std::swap(corners[1], corners[2]);
            if (at(corners[0]) == at(corners[1]) || at(corners[1]) == at(corners[2])
                || at(corners[2]) == at(corners[0]))
                continue;
            const Vec3 face =
                (at(corners[1]) - at(corners[0])).cross(at(corners[2]) - at(corners[0]));
            for (std::uint32_t& index : corners) {
                const auto found = shared.find(index);
                index = found != shared.end()
                            ? found->second
                            : addVertex(index,
                                        face.isZero(0) ? Vec3::UnitY() : face.stableNormalized());
            }
            surface.triangles.push_back(corners);
        }
    }

    ExportMesh m_surfaces;
    std::map<ExportSurface::Material, std::size_t> m_indices;
};

} // namespace

ExportMesh exportMesh(std::span<const Geometry::MeshPart> parts, const Transform& transform)
{
    SurfaceGatherer gatherer;
    for (const Geometry::MeshPart& part : parts) {
        const Mesh::Instance alone{part.mesh};
        for (const Mesh::Instance& instance :
             part.mesh->instances().empty() ? std::span(&alone, 1) : part.mesh->instances())
            gatherer.add(part, instance, transform * part.toNode * instance.toGroup);
    }
    return gatherer.finish();
}

std::string pngOf(const Picture& picture)
{
    QBuffer buffer;
    QImage(picture.pixels().front().data(), picture.width(), picture.height(),
           QImage::Format_RGBA8888)
        .save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace camber
