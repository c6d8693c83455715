#include "viewport/gl/widget/gl_support.h"

#include "viewport/gl/renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

namespace camber {
namespace {

Result<> makeCurrentOn(QOpenGLContext& context, QOffscreenSurface& surface)
{
    if (context.create() && !context.isOpenGLES() && context.format().version() >= std::pair(3, 3)
        && context.makeCurrent(&surface))
        return {};
    return Error{CAMBER_TR("Viewport", "Camber needs OpenGL 3.3 to draw, and this machine does "
                                       "not offer it. Update the graphics driver, or install a "
                                       "software renderer such as Mesa's.")};
}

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
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return makeCurrentOn(context, surface);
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
    QOffscreenSurface surface;
    surface.create();
    QImage image;
    CAMBER_TRY(renderFrames(
        surface, style, [&] { return image.isNull() ? &frame : nullptr; },
        [&](const QImage& drawn) {
            image = drawn;
            return Result<>();
        }));
    return image;
}

std::shared_ptr<QOffscreenSurface> makeOffscreenSurface()
{
    std::shared_ptr<QOffscreenSurface> surface(new QOffscreenSurface,
                                               [](QObject* own) { own->deleteLater(); });
    surface->create();
    return surface;
}

Result<> renderFrames(QOffscreenSurface& surface, const RenderStyle& style,
                      const std::function<const ViewContents*()>& next,
                      const std::function<Result<>(const QImage&)>& take)
{
    QOpenGLContext context;
    CAMBER_TRY(makeCurrentOn(context, surface));
    CAMBER_TRY_SET(const std::unique_ptr<Renderer> renderer, Renderer::create());
    std::optional<QOpenGLFramebufferObject> target;
    while (const ViewContents* frame = next()) {
        const QSize size(static_cast<int>(frame->camera.size.x()),
                         static_cast<int>(frame->camera.size.y()));
        if (!target)
            target.emplace(size);
        QImage image;
        if (target->isValid() && target->bind()) {
            RenderStyle shaded = style;
            shaded.shades = true;
            drawFrame(*renderer, *frame, shaded, QRect({}, size), size.height());
            image = target->toImage().convertToFormat(QImage::Format_RGB32);
        }
        if (image.isNull()) {
            return Error{
                {CAMBER_TR("Viewport", "The graphics driver cannot make a picture of %1 × %2."),
                 size.width(), size.height()}};
        }
        CAMBER_TRY(take(image));
    }
    return {};
}

} // namespace camber
