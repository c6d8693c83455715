#include "viewport/gl/renderer.h"

#include "viewport/gl/frame.h"
#include "viewport/gl/overlay_pass.h"
#include "viewport/gl/screen_pass.h"
#include "viewport/gl/surface_pass.h"
#include "viewport/gl/terrain_pass.h"

#include <QOpenGLContext>
#include <QRect>

namespace camber {
namespace {

/// Where the opaque scene is drawn, so that what comes after can read its colour and depth. It only
/// grows, since a view and its inset take turns with it.
class SceneBuffer {
public:
    explicit SceneBuffer(Gl& gl)
        : color(gl, GL_NEAREST, GL_CLAMP_TO_EDGE), depth(gl, GL_NEAREST, GL_CLAMP_TO_EDGE),
          framebuffer(gl, GlObject::Kind::Framebuffer), m_gl(gl)
    {
    }

    void bind(const QSize& size)
    {
        m_gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
        if (m_size.expandedTo(size) == m_size)
            return;
        m_size = m_size.expandedTo(size);
        color.setPixels(m_size.width(), m_size.height(), nullptr);
        depth.bind();
        m_gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, m_size.width(), m_size.height(),
                          0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
        m_gl.glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, color.name(), 0);
        m_gl.glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth.name(), 0);
    }

    Texture color;
    Texture depth;
    GlObject framebuffer;

private:
    Gl& m_gl;
    QSize m_size;
};

/// Around everything that hides what is behind it.
Box opaqueBounds(const Ground& ground, const DrawList& list)
{
    Box box = ground.bounds();
    for (const Ground::Terrain& terrain : ground.terrains())
        box.extend(TerrainLod::drawnBounds(terrain));
    const Box cube(Vec3::Constant(-0.5), Vec3::Constant(0.5));
    for (const DrawList::Solid& solid : list.solids) {
        if (solid.toWorld.matrix().allFinite())
            box.extend(transformedBox(cube, solid.toWorld));
    }
    return box;
}

/// Undoes whatever QPainter, or anyone else, may have left set.
void resetState(Gl& gl)
{
    for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_STENCIL_TEST,
                                 GL_SCISSOR_TEST, GL_POLYGON_OFFSET_FILL, GL_FRAMEBUFFER_SRGB})
        gl.glDisable(feature);
    gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl.glDepthMask(GL_TRUE);
    gl.glDepthFunc(GL_LEQUAL);
    gl.glClearDepth(1);
    gl.glBlendEquation(GL_FUNC_ADD);
    gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl.glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

/// Puts back the defaults that QPainter takes for granted.
void leaveState(Gl& gl)
{
    gl.glDisable(GL_BLEND);
    gl.glDisable(GL_SCISSOR_TEST);
    gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    gl.glActiveTexture(GL_TEXTURE0);
    gl.glBindVertexArray(0);
    gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
    gl.glUseProgram(0);
}

} // namespace

struct Renderer::Passes {
    explicit Passes(std::unique_ptr<Gl> functions) : owned(std::move(functions))
    {
        constexpr Rgba furthest = {255, 255, 255, 255};
        gl.glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
        noDepth.setPixels(1, 1, furthest.data());
        leaveState(gl);
    }

    void setUniforms(const Frame::Uniforms& values)
    {
        gl.glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms.name());
        gl.glBufferData(GL_UNIFORM_BUFFER, sizeof values, &values, GL_STREAM_DRAW);
    }

    /// Fills `area` of the bound framebuffer with the canvas, if the style has one.
    bool clearTo(const QRect& area, const RenderStyle& style, GLbitfield buffers)
    {
        gl.glViewport(area.x(), area.y(), area.width(), area.height());
        gl.glScissor(area.x(), area.y(), area.width(), area.height());
        gl.glEnable(GL_SCISSOR_TEST);
        const bool flat = style.grid == RenderStyle::Grid::Screen2D;
        const Eigen::Vector4f canvas = shaderColor(style.canvas);
        gl.glClearColor(canvas.x(), canvas.y(), canvas.z(), 1);
        gl.glClear(buffers | (flat ? GL_COLOR_BUFFER_BIT : 0));
        return flat;
    }

    void drawScene(Frame& frame, const Ground& ground, const DrawList& list,
                   const RenderStyle& style, const QSize& size)
    {
        scene.bind(size);
        const bool flat = clearTo(QRect(QPoint(), size), style, GL_DEPTH_BUFFER_BIT);
        setUniforms(frame.uniforms(style, {0, 0}));
        gl.glEnable(GL_DEPTH_TEST);
        surfaces.drawSolids(frame, list.solids);
        for (const Ground::Backdrop& backdrop : ground.backdrops())
            surfaces.drawBackdrop(frame, backdrop);
        frame.setGroundError(terrains.draw(frame, ground, surfaces));
        if (!flat)
            screen.drawSky(style);
        gl.glDisable(GL_DEPTH_TEST);
        gl.glDisable(GL_SCISSOR_TEST);
    }

    std::unique_ptr<Gl> owned;
    Gl& gl = *owned;
    GlObject uniforms{gl, GlObject::Kind::Buffer};
    SceneBuffer scene{gl};
    Texture noDepth{gl, GL_NEAREST, GL_CLAMP_TO_EDGE}; ///< The depth of an empty scene.
    ScreenPass screen{gl};
    SurfacePass surfaces{gl};
    TerrainPass terrains{gl};
    OverlayPass overlays{gl};
};

Result<std::unique_ptr<Renderer>> Renderer::create()
{
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    if (!context)
        return Error{CAMBER_TR("Renderer", "Camber needs OpenGL 3.3, and could not start OpenGL.")};
    const QSurfaceFormat format = context->format();
    auto gl = std::make_unique<Gl>();
    if (context->isOpenGLES() || format.version() < qMakePair(3, 3)
        || !gl->initializeOpenGLFunctions()) {
        return Error{{CAMBER_TR("Renderer", "Camber needs OpenGL 3.3, but the graphics driver "
                                            "offers %1 %2.%3. Updating the driver may help."),
                      context->isOpenGLES() ? "OpenGL ES" : "OpenGL", format.majorVersion(),
                      format.minorVersion()}};
    }
    auto passes = std::make_unique<Passes>(std::move(gl));
    if (passes->gl.failure)
        return *passes->gl.failure;
    return std::unique_ptr<Renderer>(new Renderer(std::move(passes)));
}

Renderer::Renderer(std::unique_ptr<Passes> passes) : m_passes(std::move(passes)) {}

Renderer::~Renderer() = default;

void Renderer::render(const ViewCamera& camera, const Ground& ground, const DrawList& list,
                      const RenderStyle& style, const QRect& devicePixels, int framebufferHeight)
{
    if (devicePixels.isEmpty() || !(camera.size.y() > 0))
        return;
    Passes& passes = *m_passes;
    Gl& gl = passes.gl;
    const QSize size = devicePixels.size();
    const QRect area(QPoint(devicePixels.x(), framebufferHeight - devicePixels.y() - size.height()),
                     size);
    GLint target = 0;
    gl.glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    resetState(gl);
    passes.terrains.keepOnly(ground);
    passes.surfaces.dropUnused();

    const Box opaque = opaqueBounds(ground, list);
    Frame frame(camera, {size.width(), size.height()}, opaque);
    if (!opaque.isEmpty()) {
        passes.drawScene(frame, ground, list, style, size);
        gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
        gl.glBlitFramebuffer(0, 0, size.width(), size.height(), area.x(), area.y(),
                             area.x() + size.width(), area.y() + size.height(), GL_COLOR_BUFFER_BIT,
                             GL_NEAREST);
        gl.glBindFramebuffer(GL_FRAMEBUFFER, target);
        gl.glViewport(area.x(), area.y(), area.width(), area.height());
    }

    passes.setUniforms(frame.uniforms(style, {area.x(), area.y()}));
    (opaque.isEmpty() ? passes.noDepth : passes.scene.depth).bind(Sampler::SceneDepth);
    if (!opaque.isEmpty())
        passes.screen.smoothEdges(passes.scene.color);
    else if (!passes.clearTo(area, style, 0))
        passes.screen.drawSky(style);

    gl.glEnable(GL_BLEND);
    passes.overlays.drawImages(frame, list);
    passes.screen.drawGrid(frame, style);
    passes.overlays.drawShapes(frame, list);
    leaveState(gl);
}

} // namespace camber
