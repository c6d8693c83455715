#include "viewport/gl/shade_pass.h"

#include "viewport/gl/render_view.h"
#include "viewport/gl/surface_pass.h"

#include <algorithm>
#include <cmath>

namespace camber {

namespace {

constexpr int shadowMapSide = 2048;

Box boundsOfCasters(const Ground& ground, const DrawList& list)
{
    Box box;
    for (const Ground::Backdrop& backdrop : ground.backdrops())
        box.extend(backdrop.bounds);
    for (const DrawList::Solid& solid : list.solids) {
        if (solid.toWorld.matrix().allFinite())
            box.extend(solid.bounds());
    }
    return box;
}

/// The sun's view of all the casters; or, if that would blur them, of those around what the eye
/// looks at. Returns whether it leaves any out, too.
std::pair<ViewCamera, bool> sunView(const ViewCamera& eye, const Ground& ground, const Box& casters)
{
    const Vec3 back = sunDirection();
    const Vec3 right = Vec3::UnitY().cross(back).normalized();
    Mat3 axes;
    axes << right, back.cross(right), back;
    const Box seen = transformedBox(casters, Transform(axes.transpose()));

    const Ray ray = eye.rayThrough(eye.size.cwiseProduct(Vec2(0.5, 0.6)));
    const std::optional<GroundHit> hit = ground.raycast(ray);
    const Vec3 focus =
        hit ? hit->position : ray.at((casters.center() - ray.origin).dot(ray.direction));
    const double inView = eye.unitsPerPixel(focus) * eye.size.norm();
    // A power of two, and whole texels, so that the shadows do not shimmer as the eye moves.
    const double around = std::exp2(std::ceil(std::log2(std::max(2 * inView, 50.0))));
    const double whole = seen.sizes().head<2>().maxCoeff() * 1.02 + 1e-6;
    const bool cuts = around < whole;
    Vec3 centre = seen.center();
    if (const double texel = around / shadowMapSide; cuts)
        centre.head<2>() = ((axes.transpose() * focus).head<2>() / texel).array().round() * texel;
    const double depth = seen.sizes().z() + 1e-6;
    return {{.pose = {axes * centre, axes},
             .size = Vec2::Constant(shadowMapSide),
             .orthoHeight = cuts ? around : whole,
             .nearClip = -depth,
             .farClip = depth},
            cuts};
}

} // namespace

ShadePass::ShadePass(Gl& gl)
    : m_gl(gl), m_program(gl, "shade"), m_triangle(gl, {VertexArray::Float2}, GL_STATIC_DRAW),
      m_shadowMap(gl)
{
    m_triangle.setVertices(std::array<float, 6>{-1, -1, 3, -1, -1, 3});
    m_shadowMap.depth().bind();
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl.glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
}

void ShadePass::draw(const RenderView& frame, const Ground& ground, const DrawList& list,
                     bool onGrid, SurfacePass& surfaces, SceneBuffer& picture,
                     const std::function<void(const RenderView&)>& useView)
{
    const Box casters = boundsOfCasters(ground, list);
    if (casters.isEmpty() || !casters.sizes().allFinite())
        return;
    const auto [camera, cuts] = sunView(frame.camera(), ground, casters);
    const RenderView sun(camera, Eigen::Vector2i::Constant(shadowMapSide), casters);
    m_shadowMap.bind({shadowMapSide, shadowMapSide});
    useView(sun);
    m_gl.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    m_gl.glEnable(GL_DEPTH_TEST);
    m_gl.glClear(GL_DEPTH_BUFFER_BIT);
    surfaces.drawCasters(sun, ground, list.solids);
    m_gl.glDisable(GL_DEPTH_TEST);
    m_gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    Transform toMap;
    toMap.linear() << camera.right().transpose() / camera.orthoHeight,
        camera.up().transpose() / camera.orthoHeight,
        camera.forward().transpose() * sun.depthMap().y();
    toMap.translation() =
        toMap.linear() * (frame.eye() - sun.eye()) + Vec3(0.5, 0.5, sun.depthMap().x());

    picture.bindColor();
    useView(frame);
    picture.depth().bind(Sampler::SceneDepth);
    m_shadowMap.depth().bind(Sampler::Light);
    m_program.use();
    m_program.set("toShadowMap", toMap);
    m_program.set("shadowMap", Eigen::Vector4f(float(camera.orthoHeight / shadowMapSide),
                                               1.0F / shadowMapSide, float(cuts), 0));
    m_program.set("gridPlane", Eigen::Vector4f(float(-frame.eye().y()),
                                               float(onGrid && frame.eye().y() > 0), 0, 0));
    m_gl.glEnable(GL_BLEND);
    m_gl.glBlendFunc(GL_DST_COLOR, GL_ZERO);
    m_triangle.drawVertices(3);
    m_gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    m_gl.glDisable(GL_BLEND);
}

} // namespace camber
