#include "viewport/gl/widget/gl_support.h"

#include "viewport/gl/renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace camber {
namespace {

class OffscreenContext {
public:
    Result<> makeCurrent()
    {
        if (m_context.create() && !m_context.isOpenGLES()
            && m_context.format().version() >= std::pair(3, 3)) {
            m_surface.setFormat(m_context.format());
            m_surface.create();
            if (m_context.makeCurrent(&m_surface))
                return {};
        }
        return Error{CAMBER_TR("Viewport", "Camber needs OpenGL 3.3 to draw, and this machine does "
                                           "not offer it. Update the graphics driver, or install a "
                                           "software renderer such as Mesa's.")};
    }

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
};

} // namespace

void requestOpenGl()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Result<> checkOpenGl()
{
    return OffscreenContext().makeCurrent();
}

void drawFrame(Renderer& renderer, const ViewContents& frame, RenderStyle style,
               const QRect& devicePixels, int framebufferHeight)
{
    using Grid = RenderStyle::Grid;
    style.grid = frame.dimension == 2 ? Grid::Screen2D : frame.grid ? Grid::Ground : Grid::None;
    if (!frame.grid)
        style.gridLines.alpha = style.axisX.alpha = style.axisY.alpha = 0;
    renderer.render(frame.camera, frame.ground, frame.list, style, devicePixels, framebufferHeight,
                    &frame.nearCursor);
}

Result<QImage> renderFrame(const ViewContents& frame, const RenderStyle& style)
{
    OffscreenContext context;
    CAMBER_TRY(context.makeCurrent());
    CAMBER_TRY_SET(const std::unique_ptr<Renderer> renderer, Renderer::create());
    const QSize size(static_cast<int>(frame.camera.size.x()),
                     static_cast<int>(frame.camera.size.y()));
    QOpenGLFramebufferObject target(size);
    if (!target.isValid() || !target.bind()) {
        return Error{
            {CAMBER_TR("Viewport", "The graphics driver cannot make a picture of %1 × %2."),
             size.width(), size.height()}};
    }
    drawFrame(*renderer, frame, style, QRect({}, size), size.height());
    return target.toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace camber
