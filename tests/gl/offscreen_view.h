#pragma once

#include "viewport/gl/renderer.h"
#include "viewport/tools/view/view_camera.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

namespace camber::test {

/// A Renderer with a context and a framebuffer of its own.
class OffscreenView {
public:
    OffscreenView()
    {
        QSurfaceFormat format;
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        m_surface.setFormat(format);
        m_surface.create();
        m_context.setFormat(format);
        if (m_context.create())
            m_context.makeCurrent(&m_surface);
        auto created = Renderer::create();
        if (!created)
            qFatal("%s", created.error().message.english().c_str());
        m_renderer = std::move(*created);
    }

    ~OffscreenView() { m_context.makeCurrent(&m_surface); }

    [[nodiscard]] Renderer& renderer() { return *m_renderer; }
    [[nodiscard]] QOpenGLFunctions& gl() { return *m_context.functions(); }
    [[nodiscard]] QImage image() const { return m_framebuffer->toImage(); }

    void bind(const QSize& size)
    {
        if (QOpenGLContext::currentContext() != &m_context)
            m_context.makeCurrent(&m_surface);
        if (!m_framebuffer || m_framebuffer->size() != size)
            m_framebuffer = std::make_unique<QOpenGLFramebufferObject>(size);
        m_framebuffer->bind();
    }

    /// Returns when the picture is finished.
    void draw(const ViewCamera& camera, const Ground& ground, const DrawList& list,
              const RenderStyle& style, double pixelRatio = 1)
    {
        const QSize size = (QSizeF(camera.size.x(), camera.size.y()) * pixelRatio).toSize();
        bind(size);
        m_renderer->render(camera, ground, list, style, QRect(QPoint(), size), size.height());
        gl().glFinish();
    }

private:
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::unique_ptr<QOpenGLFramebufferObject> m_framebuffer;
    std::unique_ptr<Renderer> m_renderer;
};

inline ViewCamera lookingAt(const Vec3& target, const Vec3& eye, const Vec2& size,
                            const Vec3& up = Vec3::UnitY())
{
    ViewCamera camera{.size = size};
    const Vec3 back = (eye - target).normalized();
    const Vec3 right = up.cross(back).normalized();
    camera.pose.position = eye;
    camera.pose.basis << right, back.cross(right), back;
    return camera;
}

} // namespace camber::test
