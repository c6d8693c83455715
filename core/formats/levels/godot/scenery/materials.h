#pragma once

#include "core/formats/levels/godot/scenery/textures.h"

namespace camber::godot {

struct Material {
    Mesh::Part part; ///< Without its triangles.
    Vec2 uvScale = Vec2::Ones();
    Vec2 uvOffset = Vec2::Zero();
    bool usesVertexColors = true;
};
using MaterialPointer = std::shared_ptr<const Material>;

/// Some triangles of a mesh, which have one material.
struct MeshSurface {
    std::vector<Mesh::Vertex> vertices;
    std::vector<Mesh::Triangle> triangles;
    MaterialPointer material; ///< Null is plain.
};
using MeshSurfaces = std::vector<MeshSurface>;

/// A material that is not null takes the place of that of the surface with its index. Gives null if
/// there are no triangles. Those with a corner that is out of all range are left out.
[[nodiscard]] std::shared_ptr<const Mesh>
meshOfSurfaces(const MeshSurfaces& surfaces, std::span<const MaterialPointer> overrides = {});
[[nodiscard]] MaterialPointer plainMaterial(const Rgba& color);

class Materials {
public:
    Materials(Project& project, Textures& textures) : m_project(project), m_textures(textures) {}

    /// Null if the value refers to nothing that can be read.
    MaterialPointer find(Field reference);

private:
    Material standard(const Values& resource);
    Material ofShader(const Values& resource);

    Project& m_project;
    Textures& m_textures;
    std::map<const Section*, MaterialPointer> m_known;
};

} // namespace camber::godot
