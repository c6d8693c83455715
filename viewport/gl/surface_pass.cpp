#include "viewport/gl/surface_pass.h"

#include "viewport/gl/render_view.h"

#include <cmath>

namespace camber {
namespace {

void placeSurface(const Program& program, const Transform& relative, Color color)
{
    program.set("model", relative);
    const double handedness = relative.linear().determinant() < 0 ? -1 : 1;
    program.set("normalModel", Mat3(normalMatrix(relative.linear()) * handedness));
    program.set("color", shaderColor(color));
}

} // namespace

SurfacePass::MeshArray::MeshArray(Gl& gl, GLenum usage)
    : VertexArray(gl, {Float3, Float3, Float2, Bytes}, usage)
{
    static_assert(sizeof(Mesh::Vertex) == 36);
}

SurfacePass::MeshArray::MeshArray(const Mesh& mesh, Gl& gl) : MeshArray(gl, GL_STATIC_DRAW)
{
    setVertices(mesh.vertices());
    setIndices(mesh.triangles());
}

SurfacePass::SurfacePass(Gl& gl)
    : m_gl(gl), m_plain(gl, "surface"), m_level(gl, "surface", "LEVEL"),
      m_textured(gl, "surface", "TEXTURED"), m_skirt(gl, GL_STREAM_DRAW)
{
}

void SurfacePass::drawBackdrop(const RenderView& frame, const Ground::Backdrop& backdrop)
{
    const Box box = backdrop.bounds.translated(-frame.eye());
    if (!frame.mayShow(box))
        return;
    const VertexArray& geometry = m_meshes.copyOf(backdrop.mesh, m_gl);
    const Transform relative = frame.relative(backdrop.toWorld);
    // A floor that is exactly at the clip height stays.
    const double slack = 1e-6 * (box.sizes().norm() + box.center().norm());
    const Eigen::Vector4d heights(box.min().y(), 1 / std::max(box.sizes().y(), 3.0),
                                  box.max().y() + slack, 0);
    const Vec3 inSquare = frame.eye().unaryExpr([](double at) { return std::fmod(at, 2.0); });
    if (std::isfinite(backdrop.clipHeight))
        m_gl.glEnable(GL_CLIP_DISTANCE0);

    for (const Mesh::Part& part : backdrop.mesh->parts()) {
        const Program& program = part.texture ? m_textured : m_level;
        program.use();
        placeSurface(program, relative, {part.color[0], part.color[1], part.color[2]});
        program.set("heights", Eigen::Vector4f(heights.cast<float>()));
        if (part.texture) {
            using Alpha = PictureTexture::Alpha;
            (part.cutout ? m_cutoutTextures : m_opaqueTextures)
                .copyOf(part.texture, m_gl, GL_REPEAT,
                        part.cutout ? Alpha::Premultiplied : Alpha::Ignored)
                .bind();
        } else {
            program.set("eyeInSquare", Eigen::Vector4f(inSquare.cast<float>().homogeneous()));
        }
        geometry.drawIndices(std::size_t{3} * part.firstTriangle,
                             std::size_t{3} * part.triangleCount);
    }
    m_gl.glDisable(GL_CLIP_DISTANCE0);
}

void SurfacePass::drawSolids(const RenderView& frame, std::span<const DrawList::Solid> solids)
{
    m_plain.use();
    for (const DrawList::Solid& solid : solids) {
        const Transform relative = frame.relative(solid.toWorld);
        if (!relative.matrix().allFinite()
            || !frame.mayShow(transformedBox(solid.mesh->bounds(), relative)))
            continue;
        placeSurface(m_plain, relative, solid.color);
        m_meshes.copyOf(solid.mesh, m_gl).drawIndices(0, 3 * solid.mesh->triangleCount());
    }
}

void SurfacePass::drawSkirt(std::span<const Mesh::Vertex> vertices)
{
    m_plain.use();
    placeSurface(m_plain, Transform::Identity(), Color::rgb(0xffffff));
    m_skirt.setVertices(vertices);
    m_skirt.drawVertices(vertices.size());
}

void SurfacePass::dropUnused()
{
    m_meshes.dropUnused();
    m_opaqueTextures.dropUnused();
    m_cutoutTextures.dropUnused();
}

} // namespace camber
