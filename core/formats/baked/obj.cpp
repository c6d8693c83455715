#include "core/base/text_file.h"
#include "core/formats/baked/baked.h"
#include "core/formats/baked/path_sampler.h"
#include "core/formats/baked/scene_part.h"
#include "core/formats/common/export_mesh.h"

#include <algorithm>

namespace camber {
namespace {

/// OBJ has no quoting: a name ends at white space or "#", and a backslash joins the next line on.
std::string objName(std::string name)
{
    std::ranges::replace_if(
        name, [](unsigned char c) { return c <= ' ' || c == '#' || c == '\\' || c == 0x7f; }, '_');
    return name;
}

template <class Vector>
void appendObjVectors(std::string& text, const char* keyword, const std::vector<Vector>& vectors)
{
    for (const Vector& vector : vectors) {
        text += keyword;
        for (const double value : vector)
            text.append(" ").append(sampledNumber(value));
        text += '\n';
    }
}

class ObjWriter {
public:
    explicit ObjWriter(const ExportSource& source)
        : m_folder(folderOfFile(source.file)),
          m_library(objName(utf8FromPath(pathFromUtf8(source.file).stem())) + ".mtl")
    {
        m_exported.bytes.append("# Meshes from Camber, with the axes of ")
            .append(axesNames[static_cast<std::size_t>(source.options.axes)])
            .append("\nmtllib " + m_library + '\n');
    }

    void startObject(const std::string& name)
    {
        m_exported.bytes.append("o ").append(objName(name)).append("\n");
    }

    void add(ExportMesh mesh)
    {
        std::string& text = m_exported.bytes;
        for (ExportSurface& surface : mesh) {
            // OBJ measures V up a picture.
            for (Vec2& uv : surface.uvs)
                uv.y() = surface.material.texture ? 1 - uv.y() : uv.y();
            appendObjVectors(text, "v", surface.positions);
            appendObjVectors(text, "vt", surface.uvs);
            appendObjVectors(text, "vn", surface.normals);
            text.append("usemtl ").append(materialName(surface.material)).append("\n");
            for (const Mesh::Triangle& triangle : surface.triangles) {
                text += 'f';
                for (const std::uint32_t corner : triangle) {
                    const std::string index = std::to_string(m_vertices + 1 + corner);
                    text.append(" ").append(index).append("/").append(index).append("/").append(
                        index);
                }
                text += '\n';
            }
            m_vertices += surface.positions.size();
        }
    }

    [[nodiscard]] bool empty() const { return m_vertices == 0; }

    Exported finish()
    {
        m_exported.companions.push_back({m_folder + '/' + m_library, std::move(m_materials)});
        return std::move(m_exported);
    }

private:
    const std::string& materialName(const ExportSurface::Material& material)
    {
        const auto [known, isNew] =
            m_names.try_emplace(material, "Material" + std::to_string(m_names.size() + 1));
        if (!isNew)
            return known->second;
        const auto part = [&](int i) {
            return ' ' + sampledNumber(std::round(material.color[i] / 0.0255) / 1e4);
        };
        m_materials += "\nnewmtl " + known->second + "\nKd" + part(0) + part(1) + part(2)
                       + "\nKs 0 0 0\nd" + part(3) + '\n';
        if (material.texture) {
            const auto [file, isFirst] = m_textures.try_emplace(
                material.texture, m_library + '.' + std::to_string(m_textures.size() + 1) + ".png");
            if (isFirst)
                m_exported.companions.push_back(
                    {m_folder + '/' + file->second, pngOf(*material.texture)});
            m_materials += "map_Kd " + file->second + '\n'
                           + (material.cutout ? "map_d " + file->second + '\n' : "");
        }
        return known->second;
    }

    std::string m_folder;
    std::string m_library;
    Exported m_exported;
    std::string m_materials = "# Materials from Camber\n";
    std::map<ExportSurface::Material, std::string> m_names;
    std::map<std::shared_ptr<const Picture>, std::string> m_textures;
    std::size_t m_vertices = 0;
};

/// OBJ has no instances, so each copy has its own triangles.
std::int64_t triangleCountOf(const Geometry& geometry)
{
    std::size_t count = geometry.meshes.empty() ? 0 : geometry.meshes.front().mesh->triangleCount();
    for (const PlacedCopy& copy : geometry.instancedCopies()) {
        for (const Geometry::MeshPart& part : geometry.variants[copy.variant].meshes)
            count += part.mesh->triangleCount();
    }
    return static_cast<std::int64_t>(count);
}

} // namespace

Result<Exported> exportObj(const ExportSource& source)
{
    std::vector<const Node*> nodes = nodesWithin(source.scene, source.options.node);
    std::erase_if(nodes, [&](const Node* node) { return source.scene.isTemplate(node->id); });
    const auto hasMesh = [&](const Node& node) {
        const Geometry& geometry = source.cache.geometry(node.id);
        return node.dimension() == 3 && !geometry.isStandIn && triangleCountOf(geometry) > 0
               && (node.as<Path>() || source.cache.placement(node.id).visibleInGame);
    };
    std::int64_t triangles = 0;
    for (const Node* node : nodes)
        triangles += hasMesh(*node) ? triangleCountOf(source.cache.geometry(node->id)) : 0;
    if (constexpr std::int64_t most = 3'000'000; triangles > most) {
        return Error{{CAMBER_TR("Export", "OBJ would need %1 triangles, over the limit of %2. In "
                                          "glTF, copies share their mesh."),
                      triangles, most}};
    }
    ObjWriter writer(source);
    for (const Node* node : nodes) {
        if (!hasMesh(*node))
            continue;
        const Geometry& geometry = source.cache.geometry(node->id);
        const Transform toFile =
            Axes(source.options.axes).transform() * source.cache.toWorld(node->id);
        writer.startObject(source.scene.pathOf(node->id));
        writer.add(exportMesh(geometry.meshes, toFile));
        for (const PlacedCopy& copy : geometry.instancedCopies())
            writer.add(exportMesh(geometry.variants[copy.variant].meshes, toFile * copy.toNode));
    }
    if (writer.empty())
        return Error{CAMBER_TR(
            "Export", "OBJ holds 3D sweeps, repeats, ropes and rivers, and there are none.")};
    Exported exported = writer.finish();
    listLoss(exported.losses,
             CAMBER_TR("Export", "OBJ holds only what is built along 3D paths. Left out: %1."),
             source.scene, nodes, [&](const Node& node) {
                 return !hasMesh(node) && node.type != NodeType::Node3D
                        && std::ranges::none_of(node.children, [&](NodeId id) {
                               return source.scene.pathAlong(id).has_value();
                           });
             });
    return exported;
}

} // namespace camber
