#include "viewport/gl/renderer.h"

#include "viewport/gl/overlay_pass.h"
#include "viewport/gl/render_view.h"
#include "viewport/gl/scene_buffer.h"
#include "viewport/gl/screen_pass.h"
#include "viewport/gl/surface_pass.h"
#include "viewport/gl/terrain_pass.h"

#include "viewport/gl/shade_pass.h"
#include <QOpenGLContext>
#include <QRect>

namespace camber {
namespace {

/// What is kept from one picture of a view to the next.
struct ViewMemory {
    explicit ViewMemory(Gl& gl) : background(gl), withSolids(gl) {}

    SceneBuffer background;
    BackgroundKey key;
    double groundError = 0;
    SceneBuffer withSolids;
    BackgroundKey solidsKey;
    bool shaded = false; ///< `withSolids` is.
};

/// Around everything that hides what is behind it.
Box opaqueBounds(const Ground& ground, const DrawList& list)
{
    Box box = ground.bounds();
    for (const Ground::Terrain& terrain : ground.terrains())
        box.extend(TerrainLod::drawnBounds(terrain));
    for (const DrawList::Solid& solid : list.solids) {
        if (solid.toWorld.matrix().allFinite())
            box.extend(solid.bounds());
    }
    return box;
}

/// Undoes whatever QPainter, or anyone else, may have left set.
void resetState(Gl& gl)
{
    for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_STENCIL_TEST,
                                 GL_SCISSOR_TEST, GL_POLYGON_OFFSET_FILL, GL_FRAMEBUFFER_SRGB})
        gl.glDisable(feature);
    gl.glEnable(GL_PROGRAM_POINT_SIZE);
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
    gl.glDisable(GL_PROGRAM_POINT_SIZE);
    gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    gl.glActiveTexture(GL_TEXTURE0);
    gl.glBindVertexArray(0);
    gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
    gl.glUseProgram(0);
}

} // namespace

struct Renderer::Passes {
    explicit Passes(std::unique_ptr<Gl> functions) : owned(std::move(functions)) { leaveState(gl); }

    void setUniforms(const RenderView::Uniforms& values)
    {
        gl.glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniforms.name());
        gl.glBufferData(GL_UNIFORM_BUFFER, sizeof values, &values, GL_STREAM_DRAW);
    }

    /// The memory of the view of this size, or else of the one drawn longest ago.
    ViewMemory& viewOf(const QSize& size)
    {
        if (views[latestView].background.size() != size)
            latestView = 1 - latestView;
        return views[latestView];
    }

    /// Returns about how far from full detail the ground was drawn, in device pixels.
    double drawBackground(const RenderView& frame, const Ground& ground, const DrawList& list,
                          const RenderStyle& style)
    {
        const Eigen::Vector4f canvas = shaderColor(style.canvas);
        gl.glClearColor(canvas.x(), canvas.y(), canvas.z(), 1);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        for (const Ground::Backdrop& backdrop : ground.backdrops())
            surfaces.drawBackdrop(frame, backdrop, SurfacePass::Parts::Opaque);
        const double error = terrains.draw(frame, ground, surfaces);

        // The rest is tested against the ground, but reaches beyond its range of depths.
        gl.glDepthMask(GL_FALSE);
        gl.glEnable(GL_DEPTH_CLAMP);
        if (style.grid != RenderStyle::Grid::Screen2D)
            screen.drawSky(style);
        gl.glEnable(GL_BLEND);
        for (const Ground::Backdrop& backdrop : ground.backdrops())
            surfaces.drawBackdrop(frame, backdrop, SurfacePass::Parts::Translucent);
        overlays.drawImages(frame, list.images);
        screen.drawGrid(frame, style, list);
        gl.glDisable(GL_BLEND);
        gl.glDisable(GL_DEPTH_CLAMP);
        gl.glDepthMask(GL_TRUE);
        return error;
    }

    /// Everything that comes before the triangles, lines and markers.
    const SceneBuffer& drawScene(RenderView& frame, const Ground& ground, const DrawList& list,
                                 const RenderStyle& style, const QSize& size)
    {
        ViewMemory& view = viewOf(size);
        setUniforms(frame.uniforms(style, {0, 0}));
        gl.glEnable(GL_DEPTH_TEST);
        key.describe(frame, ground, list, style);
        if (key != view.key) {
            view.background.bind(size);
            view.groundError = drawBackground(frame, ground, list, style);
            view.key = key;
        }
        frame.setGroundError(view.groundError);
        key.addSolids(list);
        const bool kept = key == view.solidsKey;
        const bool shades = style.grid != RenderStyle::Grid::Screen2D
                            && (style.shades || (kept && view.shaded))
                            && !(list.solids.empty() && ground.backdrops().empty());
        const bool layered = shades || !list.solids.empty();
        if (layered && !kept) {
            view.withSolids.bind(size);
            view.background.copyTo(QRect(QPoint(), size),
                                   GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
            surfaces.drawSolids(frame, list.solids);
            view.solidsKey = key;
            view.shaded = false;
        }
        gl.glDisable(GL_DEPTH_TEST);
        if (shades && !std::exchange(view.shaded, true)) {
            shading.draw(
                frame, ground, list, style.grid == RenderStyle::Grid::Ground && !list.gridOnTop,
                surfaces, view.withSolids,
                [&](const RenderView& seen) { setUniforms(seen.uniforms(style, {0, 0})); });
        }
        return layered ? view.withSolids : view.background;
    }

    std::unique_ptr<Gl> owned;
    Gl& gl = *owned;
    GlObject uniforms{gl, GlObject::buffer};
    std::array<ViewMemory, 2> views{ViewMemory(gl), ViewMemory(gl)}; ///< A view and its inset.
    std::size_t latestView = 0;
    BackgroundKey key;
    ScreenPass screen{gl};
    SurfacePass surfaces{gl};
    TerrainPass terrains{gl};
    ShadePass shading{gl};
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

bool Renderer::isSoftware() const
{
    const QByteArray name(reinterpret_cast<const char*>(m_passes->gl.glGetString(GL_RENDERER)));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Basic Render"},
                               [&](const char* part) { return name.contains(part); });
}

void Renderer::render(const ViewCamera& camera, const Ground& ground, const DrawList& list,
                      const RenderStyle& style, const QRect& devicePixels, int framebufferHeight,
                      const DrawList* onTop)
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
    RenderView frame(camera, {size.width(), size.height()}, opaque);
    const SceneBuffer& scene = passes.drawScene(frame, ground, list, style, size);
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    scene.copyTo(area, GL_COLOR_BUFFER_BIT);
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, target);

    gl.glViewport(area.x(), area.y(), area.width(), area.height());
    gl.glScissor(area.x(), area.y(), area.width(), area.height());
    gl.glEnable(GL_SCISSOR_TEST);
    passes.setUniforms(frame.uniforms(style, {area.x(), area.y()}));
    scene.depth().bind(Sampler::SceneDepth);
    if (!opaque.isEmpty())
        passes.screen.smoothEdges(frame, scene.color());
    gl.glEnable(GL_BLEND);
    passes.overlays.drawShapes(frame, list);
    if (onTop)
        passes.overlays.drawShapes(frame, *onTop);
    leaveState(gl);
}

} // namespace camber
