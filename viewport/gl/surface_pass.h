#pragma once

#include "core/ground/ground.h"
#include "core/ground/mesh.h"
#include "viewport/gl/picture_texture.h"
#include "viewport/gl/upload_cache.h"
#include "viewport/tools/view/draw_list.h"

namespace camber {

class RenderView;

/// Draws lit, opaque triangles: backdrop meshes, solids and the skirts of terrains.
class SurfacePass {
public:
    explicit SurfacePass(Gl& gl);

    void drawBackdrop(const RenderView& frame, const Ground::Backdrop& backdrop);
    void drawSolids(const RenderView& frame, std::span<const DrawList::Solid> solids);
    /// Three vertices to a triangle, relative to the eye.
    void drawSkirt(std::span<const Mesh::Vertex> vertices);
    /// Frees the copies of meshes and textures that no longer exist.
    void dropUnused();

private:
    struct MeshArray : VertexArray {
        explicit MeshArray(Gl& gl, GLenum usage);
        MeshArray(const Mesh& mesh, Gl& gl);
    };

    Gl& m_gl;
    Program m_plain;
    Program m_level;
    Program m_textured;
    MeshArray m_skirt;
    UploadCache<Mesh, MeshArray> m_meshes;
    UploadCache<Picture, PictureTexture> m_opaqueTextures;
    UploadCache<Picture, PictureTexture> m_cutoutTextures;
};

} // namespace camber
