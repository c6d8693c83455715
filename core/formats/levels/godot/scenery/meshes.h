#pragma once

#include "core/formats/levels/godot/mapping/model_nodes.h"
#include "core/formats/levels/godot/scenery/materials.h"

namespace camber::godot {

/// A model's file, as the meshes that Godot's importer makes of it.
struct ImportedModel {
    std::vector<ModelNode> nodes;
    /// By glTF node, in the space of the file. Any other format has just one.
    std::map<int, MeshSurfaces> surfaces;
    Transform content = Transform::Identity(); ///< As in ImportScale.
    bool missing = false;
};

/// A level's meshes and models, each read once and shared by all its instances.
class Meshes {
public:
    Meshes(Project& project, SceneryBuilder& builder, Textures& textures);

    [[nodiscard]] Materials& materials() { return m_materials; }
    /// Of a mesh or a collision shape. Null if the value refers to nothing, and placeholder() if
    /// that cannot be read.
    const MeshSurfaces* surfaces(Field reference);
    [[nodiscard]] const MeshSurfaces* placeholder() const { return &m_placeholder; }
    const ImportedModel& model(const std::string& file);
    /// With the materials that a node puts in place of its own. Null if it has no triangles.
    std::shared_ptr<const Mesh> mesh(const MeshSurfaces* surfaces, const Values& node = Values());
    /// Counts triangles that are about to be made. Returns false past the limit.
    bool admit(std::size_t triangles);

private:
    std::optional<MeshSurfaces> read(Field reference);
    /// Applies what an .import file says about single materials and nodes.
    void applyImportSettings(const std::string& file, ImportedModel& model);

    Project& m_project;
    SceneryBuilder& m_builder;
    Materials m_materials;
    MeshSurfaces m_placeholder;
    std::map<const Section*, std::optional<MeshSurfaces>> m_surfaces;
    std::map<std::string, ImportedModel> m_models;
    std::map<std::pair<const MeshSurfaces*, std::vector<MaterialPointer>>,
             std::shared_ptr<const Mesh>>
        m_meshes;
    std::vector<std::unique_ptr<const TextResource>> m_references;
    std::int64_t m_triangles = 0;
};

} // namespace camber::godot
