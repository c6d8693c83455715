#include "core/formats/levels/godot/scenery/meshes.h"
#include "core/base/text_file.h"
#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/models/mesh_reader.h"
#include "core/formats/levels/godot/mapping/node_tree.h"
#include "core/formats/levels/godot/scenery/primitives.h"
#include "core/scene/values/conventions.h"
#include <QStringList>

namespace camber::godot {
namespace {

std::map<int, MeshSurfaces> surfacesByNode(const MeshData& data, bool isGltf)
{
    std::vector<MaterialPointer> materials;
    for (Mesh::Part part : data.parts) {
        part.shading.given = true;
        materials.push_back(std::make_shared<const Material>(Material{part}));
    }
    std::map<int, MeshSurfaces> byNode;
    for (const MeshData::Span& span : data.spans) {
        MeshSurfaces& surfaces = byNode[static_cast<int>(span.node)];
        const std::size_t index = isGltf ? span.primitive : span.part;
        surfaces.resize(std::max(surfaces.size(), index + 1));
        MeshSurface& surface = surfaces[index];
        const auto shift = static_cast<std::uint32_t>(surface.vertices.size() - span.firstVertex);
        std::ranges::copy(std::span(data.vertices).subspan(span.firstVertex, span.vertexCount),
                          std::back_inserter(surface.vertices));
        for (const auto& [a, b, c] :
             std::span(data.triangles).subspan(span.firstTriangle, span.triangleCount))
            surface.triangles.push_back({a + shift, b + shift, c + shift});
        surface.material = materials[span.part];
    }
    return byNode;
}

std::size_t triangleCountOf(const MeshSurfaces& surfaces)
{
    std::size_t count = 0;
    for (const MeshSurface& surface : surfaces)
        count += surface.triangles.size();
    return count;
}

} // namespace

Meshes::Meshes(Project& project, SceneryBuilder& builder, Textures& textures)
    : m_project(project), m_builder(builder), m_materials(project, textures),
      m_placeholder{boxSurface(Vec3::Ones())}
{
    m_placeholder[0].material = plainMaterial({222, 92, 200, 170});
}

bool Meshes::admit(std::size_t triangles)
{
    // Each is counted twice: as it is read, and as it becomes a Mesh.
    const bool had = std::exchange(m_triangles, m_triangles + static_cast<std::int64_t>(triangles))
                     <= 2 * triangleLimit;
    if (had && m_triangles > 2 * triangleLimit)
        m_project.warn({CAMBER_TR("Godot", "The level's meshes are past the limit of %1 different "
                                           "triangles. The rest is left out."),
                        triangleLimit});
    return m_triangles <= 2 * triangleLimit && m_builder.spend(0);
}

const MeshSurfaces* Meshes::surfaces(Field reference)
{
    const Section* section = reference.referenced();
    if (!section)
        return nullptr;
    const Section* resource =
        isModel(section->text("path")) ? section : m_project.resource(reference);
    const auto [known, added] = m_surfaces.try_emplace(resource);
    if (added && resource && admit(0)) {
        known->second = read(reference);
        admit(known->second ? triangleCountOf(*known->second) : 0);
    }
    return known->second ? &*known->second : placeholder();
}

std::optional<MeshSurfaces> Meshes::read(Field reference)
{
    if (const Section& section = *reference.referenced(); isModel(section.text("path"))) {
        const ImportedModel& imported = model(m_project.locate(section));
        MeshSurfaces all;
        for (const auto& [node, surfaces] : imported.surfaces)
            all.insert(all.end(), surfaces.begin(), surfaces.end());
        for (MeshSurface& surface : all) {
            for (Mesh::Vertex& vertex : surface.vertices) {
                Eigen::Map<Eigen::Vector3f> position(vertex.position.data());
                position = (imported.content * position.cast<double>()).cast<float>();
            }
        }
        return imported.missing ? std::nullopt : std::optional(all);
    }
    const Values resource(m_project, reference);
    if (std::optional<MeshSurface> primitive = primitiveSurface(resource)) {
        primitive->material = m_materials.find(resource["material"]);
        return MeshSurfaces{std::move(*primitive)};
    }
    if (resource.type() != "ArrayMesh" && resource.type() != "ConvexPolygonShape3D")
        m_builder.skip(resource.type());
    int damaged = 0;
    MeshSurfaces arrays = arraySurfaces(resource, m_materials, damaged);
    if (damaged > 0)
        m_project.warn(
            *resource.section(),
            CAMBER_TR("Godot", "The vertices of this mesh are damaged, so it is left out."));
    return damaged > 0 && damaged == std::ssize(arrays) ? std::nullopt
                                                        : std::optional(std::move(arrays));
}

const ImportedModel& Meshes::model(const std::string& file)
{
    const auto [known, added] = m_models.try_emplace(file, ImportedModel{.missing = true});
    if (!added || file.empty() || !admit(0))
        return known->second;
    m_builder.addSource(file);
    m_builder.addSource(file + ".import");
    const QString name = QString::fromStdString(file);
    if (const Result<MeshData> data = readMeshData(name, m_builder.stop()); !data) {
        m_builder.warn(data.error());
    } else if (admit(data->triangles.size())) {
        known->second = {readModelNodes(file), surfacesByNode(*data, isGltfName(name)),
                         importScaleOf(file).content};
        applyImportSettings(file, known->second);
    }
    return known->second;
}

void Meshes::applyImportSettings(const std::string& file, ImportedModel& model)
{
    const ConfigFile settings(pathFromUtf8(file + ".import"));
    const auto [materials, nodes] =
        membersOf(settings.value("_subresources"), "materials", "nodes");
    std::map<std::string, MaterialPointer> external;
    for (const auto& [name, own] : allMembersOf(materials)) {
        if (memberOf(own, "use_external/enabled") != "true")
            continue;
        const std::string path = toId(memberOf(own, "use_external/path"));
        const std::string fallback = toId(memberOf(own, "use_external/fallback_path"));
        auto reference = TextResource::parse("[gd_resource]\n[ext_resource id=1 path="
                                                 + quote(fallback.empty() ? path : fallback)
                                                 + " uid=" + quote(path) + "]",
                                             file);
        if (reference)
            external[toId(name)] = m_materials.find(
                {&m_references.emplace_back(std::move(*reference))->sections().back(),
                 "ExtResource(1)"});
    }
    for (const auto& [path, own] : allMembersOf(nodes)) {
        int index = 0;
        for (const QString& step : QString::fromStdString(toId(path)).section(':', 1).split('/')) {
            const auto& children = model.nodes[std::max(index, 0)].children;
            index = index >= 0 && children.contains(step.toStdString())
                        ? children.at(step.toStdString())
                        : -1;
        }
        if (index >= 0 && memberOf(own, "import/skip_import") == "true")
            model.nodes[index].dropped = true;
    }
    for (const ModelNode& node : model.nodes) {
        const auto own = model.surfaces.find(node.source);
        for (std::size_t i = 0;
             own != model.surfaces.end() && i < own->second.size() && i < node.materials.size();
             ++i) {
            if (const MaterialPointer material = external[node.materials[i]])
                own->second[i].material = material;
        }
    }
}

std::shared_ptr<const Mesh> Meshes::mesh(const MeshSurfaces* surfaces, const Values& node)
{
    if (!surfaces)
        return nullptr;
    std::vector<MaterialPointer> overrides(surfaces->size(),
                                           m_materials.find(node["material_override"]));
    for (std::size_t i = 0; i < overrides.size() && node.section() && !overrides[i]; ++i)
        overrides[i] =
            m_materials.find(node[(node.isGodot3() ? "material/" : "surface_material_override/")
                                  + std::to_string(i)]);
    const auto [known, added] = m_meshes.try_emplace({surfaces, overrides});
    if (added && admit(triangleCountOf(*surfaces)))
        known->second = meshOfSurfaces(*surfaces, overrides);
    return known->second;
}

} // namespace camber::godot
