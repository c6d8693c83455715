#include "viewport/gl/surface_pass.h"

#include "viewport/gl/render_view.h"

#include <cmath>

namespace camber {
namespace {

constexpr std::size_t modelsPerDraw = 48; // As in surface.glsl.

void placeSurface(const Program& program, const Transform& relative, Color color)
{
    program.set("models", relative);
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
      m_textured(gl, "surface", "TEXTURED"), m_material(gl, "surface", "MATERIAL"),
      m_white(std::make_shared<const Picture>(1, 1, std::vector<Rgba>{{255, 255, 255, 255}})),
      m_skirt(gl, GL_STREAM_DRAW)
{
}

void SurfacePass::drawBackdrop(const RenderView& frame, const Ground::Backdrop& backdrop,
                               Parts parts)
{
    if (!frame.mayShow(backdrop.bounds.translated(-frame.eye())))
        return;
    if (std::isfinite(backdrop.clipHeight))
        m_gl.glEnable(GL_CLIP_DISTANCE0);
    const Mesh::Instance alone{backdrop.mesh};
    const std::span<const Mesh::Instance> instances =
        backdrop.mesh->instances().empty() ? std::span(&alone, 1) : backdrop.mesh->instances();
    const Transform relative = frame.relative(backdrop.toWorld);
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const std::shared_ptr<const Mesh>& mesh = instances[i].mesh;
        const Transform model = relative * instances[i].toGroup;
        if (frame.mayShow(transformedBox(mesh->bounds(), model)))
            m_models.emplace_back(model.matrix().cast<float>());
        const bool last = i + 1 == instances.size() || instances[i + 1].mesh != mesh;
        if (!m_models.empty() && (last || m_models.size() == modelsPerDraw)) {
            drawInstances(frame, backdrop, mesh, parts);
            m_models.clear();
        }
    }
    m_gl.glDisable(GL_CLIP_DISTANCE0);
}

void SurfacePass::drawInstances(const RenderView& frame, const Ground::Backdrop& backdrop,
                                const std::shared_ptr<const Mesh>& mesh, Parts parts)
{
    const Box box = backdrop.bounds.translated(-frame.eye());
    // A floor that is exactly at the clip height stays.
    const double slack = 1e-6 * (box.sizes().norm() + box.center().norm());
    const Eigen::Vector4d heights(box.min().y(), 1 / std::max(box.sizes().y(), 3.0),
                                  box.max().y() + slack, 0);
    for (const Mesh::Part& part : mesh->parts()) {
        if ((part.color[3] < 255) != (parts == Parts::Translucent))
            continue;
        const Program& program = useMaterial(frame, part);
        Eigen::Vector4f color =
            shaderColor({part.color[0], part.color[1], part.color[2], part.color[3]});
        color.head<3>() *= backdrop.dimmed ? dimmedBrightness : 1;
        program.set("color", color);
        program.set("heights", Eigen::Vector4f(heights.cast<float>()));
        program.set("models", m_models);
        m_meshes.copyOf(mesh, m_gl)
            .drawIndices(std::size_t{3} * part.firstTriangle, std::size_t{3} * part.triangleCount,
                         static_cast<int>(m_models.size()));
    }
}

const Program& SurfacePass::useMaterial(const RenderView& frame, const Mesh::Part& part)
{
    const Mesh::Shading& shading = part.shading;
    const Program& program = shading.given ? m_material : part.texture ? m_textured : m_level;
    program.use();
    if (&program == &m_level) {
        const Vec3 inSquare = frame.eye().unaryExpr([](double at) { return std::fmod(at, 2.0); });
        program.set("eyeInSquare", Eigen::Vector4f(inSquare.cast<float>().homogeneous()));
        return program;
    }
    using Alpha = PictureTexture::Alpha;
    (part.cutout ? m_cutoutTextures : m_opaqueTextures)
        .copyOf(part.texture ? part.texture : m_white, m_gl, GL_REPEAT,
                part.cutout ? Alpha::Premultiplied : Alpha::Ignored)
        .bind();
    if (shading.given) {
        const Eigen::Vector3f scale(shading.scale.data());
        Eigen::Vector3f offset(shading.offset.data());
        if (shading.projection == Mesh::Shading::Projection::World) {
            const Vec3 eye = frame.eye().cwiseProduct(scale.cast<double>());
            offset += (eye.array() - eye.array().floor()).matrix().cast<float>();
        }
        program.set("projectionScale", Eigen::Vector4f(scale.homogeneous()));
        program.set("projectionOffset", Eigen::Vector4f(offset.homogeneous()));
        program.set("shading", Eigen::Vector4f(float(shading.projection), float(shading.sharp),
                                               float(shading.unlit), 0));
    }
    return program;
}

void SurfacePass::drawSolids(const RenderView& frame, std::span<const DrawList::Solid> solids)
{
    m_plain.use();
    for (const DrawList::Solid& solid : solids) {
        const Transform relative = frame.relative(solid.toWorld);
        if (!relative.matrix().allFinite()
            || !frame.mayShow(transformedBox(solid.mesh->bounds(), relative)))
            continue;
        if (solid.mesh->instances().empty()) {
            placeSurface(m_plain, relative, solid.color);
            m_meshes.copyOf(solid.mesh, m_gl).drawIndices(0, 3 * solid.mesh->triangleCount());
            continue;
        }
        const Ground::Backdrop group{
            solid.mesh, solid.toWorld,
            HUGE_VAL,   transformedBox(solid.mesh->bounds(), solid.toWorld),
            0,          solid.dimmed};
        drawBackdrop(frame, group, Parts::Opaque);
        m_gl.glEnable(GL_BLEND);
        drawBackdrop(frame, group, Parts::Translucent);
        m_gl.glDisable(GL_BLEND);
        m_plain.use();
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
