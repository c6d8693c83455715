#pragma once

#include "core/ground/ground.h"
#include "core/ground/mesh.h"
#include "viewport/gl/picture_texture.h"
#include "viewport/gl/upload_cache.h"
#include "viewport/tools/view/draw_list.h"

namespace camber {

class RenderView;

/// Draws lit triangles: backdrop meshes, solids and the skirts of terrains.
class SurfacePass {
public:
    explicit SurfacePass(Gl& gl);

    /// The translucent parts come after all else, with blending on. Of those that cast shadows,
    /// only the depth is drawn.
    enum class Parts { Opaque, Translucent, Casters };

    void drawBackdrop(const RenderView& frame, const Ground::Backdrop& backdrop, Parts parts);
    void drawSolids(const RenderView& frame, std::span<const DrawList::Solid> solids);
    void drawCasters(const RenderView& frame, const Ground& ground,
                     std::span<const DrawList::Solid> solids);
    /// Three vertices to a triangle, relative to the eye.
    void drawSkirt(std::span<const Mesh::Vertex> vertices);
    /// Frees the copies of meshes and textures that no longer exist.
    void dropUnused();

private:
    struct MeshArray : VertexArray {
        explicit MeshArray(Gl& gl, GLenum usage);
        MeshArray(const Mesh& mesh, Gl& gl);
    };

    /// Each mesh of a solid, which may be a group, wherever it is. Returns whether any has a
    /// translucent part.
    bool drawSolid(const RenderView& frame, const DrawList::Solid& solid, double clipHeight,
                   Parts parts);
    /// One of those meshes, at each of m_models. `bounds` is the whole solid's, relative to the
    /// eye.
    void drawInstances(const RenderView& frame, const DrawList::Solid& solid, const Box& bounds,
                       const Mesh::Instance& instance, Parts parts);
    /// Returns the program that is then in use.
    const Program& useMaterial(const RenderView& frame, const Mesh::Part& part);

    Gl& m_gl;
    Program m_plain;
    Program m_level;
    Program m_textured;
    Program m_material;
    Program m_caster;
    std::shared_ptr<const Picture> m_white;
    std::vector<Eigen::Matrix<float, 3, 4>> m_models;
    MeshArray m_skirt;
    UploadCache<Mesh, MeshArray> m_meshes;
    UploadCache<Picture, PictureTexture> m_opaqueTextures;
    UploadCache<Picture, PictureTexture> m_cutoutTextures;
};

} // namespace camber
