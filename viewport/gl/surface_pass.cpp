#include "viewport/gl/surface_pass.h"

#include "viewport/gl/render_view.h"

#include <cmath>

namespace camber {
namespace {

constexpr std::size_t modelsPerDraw = 48; // As in surface.glsl.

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
      m_caster(gl, "surface", "CASTER"),
      m_white(std::make_shared<const Picture>(1, 1, std::vector<Rgba>{{255, 255, 255, 255}})),
      m_skirt(gl, GL_STREAM_DRAW)
{
}

void SurfacePass::drawBackdrop(const RenderView& frame, const Ground::Backdrop& backdrop,
                               Parts parts)
{
    drawSolid(frame,
              {.mesh = backdrop.mesh, .toWorld = backdrop.toWorld, .dimmed = backdrop.dimmed},
              backdrop.clipHeight, parts);
}

bool SurfacePass::drawSolid(const RenderView& frame, const DrawList::Solid& solid,
                            double clipHeight, Parts parts)
{
    Box bounds = solid.bounds();
    bounds.max().y() = std::max(bounds.min().y(), std::min(bounds.max().y(), clipHeight));
    bounds.translate(-frame.eye());
    if (!solid.toWorld.matrix().allFinite() || !frame.mayShow(bounds))
        return false;
    if (std::isfinite(clipHeight))
        m_gl.glEnable(GL_CLIP_DISTANCE0);
    const Mesh::Instance alone{solid.mesh};
    const std::span<const Mesh::Instance> instances =
        solid.mesh->instances().empty() ? std::span(&alone, 1) : solid.mesh->instances();
    const Transform relative = frame.relative(solid.toWorld);
    bool translucent = false;
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const Mesh::Instance& instance = instances[i];
        const auto flush = [&] {
            if (!m_models.empty())
                drawInstances(frame, solid, bounds, instance, parts);
            m_models.clear();
        };
        const auto add = [&](const Transform& model) {
            if (frame.mayShow(transformedBox(instance.mesh->bounds(), model)))
                m_models.emplace_back(model.matrix().cast<float>());
            if (m_models.size() == modelsPerDraw)
                flush();
        };
        if (solid.copies) {
            const Transform toCopy = solid.toCopy * instance.toGroup;
            for (const PlacedCopy& copy : *solid.copies) {
                if (copy.variant == solid.variant)
                    add(relative * copy.toNode * toCopy);
            }
        } else {
            add(relative * instance.toGroup);
        }
        if (i + 1 < instances.size() && instances[i + 1].mesh == instance.mesh)
            continue;
        flush();
        translucent =
            translucent || std::ranges::any_of(instance.mesh->parts(), [](const Mesh::Part& part) {
                return part.color[3] < 255;
            });
    }
    m_gl.glDisable(GL_CLIP_DISTANCE0);
    return translucent;
}

void SurfacePass::drawInstances(const RenderView& frame, const DrawList::Solid& solid,
                                const Box& bounds, const Mesh::Instance& instance, Parts parts)
{
    const auto draw = [&](const Program& program, std::size_t first, std::size_t count) {
        program.set("models", m_models);
        m_meshes.copyOf(instance.mesh, m_gl)
            .drawIndices(3 * first, 3 * count, static_cast<int>(m_models.size()));
    };
    if (solid.color && parts != Parts::Casters) {
        m_plain.use();
        m_plain.set("color", shaderColor(*solid.color));
        return draw(m_plain, 0, instance.mesh->triangleCount());
    }
    // A floor that is exactly at the clip height stays.
    const double slack = 1e-6 * (bounds.sizes().norm() + bounds.center().norm());
    const Eigen::Vector4d heights(bounds.min().y(), 1 / std::max(bounds.sizes().y(), 3.0),
                                  bounds.max().y() + slack, 0);
    m_gl.glFrontFace(m_models.front().leftCols<3>().determinant() < 0 ? GL_CW : GL_CCW);
    for (const Mesh::Part& part : instance.mesh->parts()) {
        if ((part.color[3] < 255) != (parts == Parts::Translucent))
            continue;
        if (parts == Parts::Casters) {
            m_caster.use();
            m_caster.set("heights", Eigen::Vector4f(heights.cast<float>()));
            // Leaves would cast their whole rectangles, and a sky would shade everything.
            if (!part.cutout && !part.shading.unlit)
                draw(m_caster, part.firstTriangle, part.triangleCount);
            continue;
        }
        const Program& program = useMaterial(frame, part);
        Eigen::Vector4f color =
            shaderColor({part.color[0], part.color[1], part.color[2], part.color[3]});
        color.head<3>() *= solid.dimmed ? dimmedBrightness : 1;
        program.set("color", color);
        program.set("heights", Eigen::Vector4f(heights.cast<float>()));
        if (part.shading.given)
            program.set("vMapping",
                        Eigen::Vector4f(float(instance.vMapping[0]),
                                        float(std::fmod(instance.vMapping[1], 1)), 0, 0));
        if (part.shading.oneSided)
            m_gl.glEnable(GL_CULL_FACE);
        draw(program, part.firstTriangle, part.triangleCount);
        m_gl.glDisable(GL_CULL_FACE);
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
    for (const DrawList::Solid& solid : solids) {
        if (!drawSolid(frame, solid, HUGE_VAL, Parts::Opaque) || solid.color)
            continue;
        m_gl.glEnable(GL_BLEND);
        drawSolid(frame, solid, HUGE_VAL, Parts::Translucent);
        m_gl.glDisable(GL_BLEND);
    }
}

void SurfacePass::drawCasters(const RenderView& frame, const Ground& ground,
                              std::span<const DrawList::Solid> solids)
{
    for (const Ground::Backdrop& backdrop : ground.backdrops())
        drawBackdrop(frame, backdrop, Parts::Casters);
    for (const DrawList::Solid& solid : solids)
        drawSolid(frame, solid, HUGE_VAL, Parts::Casters);
}

void SurfacePass::drawSkirt(std::span<const Mesh::Vertex> vertices)
{
    m_plain.use();
    m_plain.set("models", Transform::Identity());
    m_plain.set("color", shaderColor(Color::rgb(0xffffff)));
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
