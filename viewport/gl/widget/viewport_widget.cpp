#include "viewport/gl/widget/viewport_widget.h"

#include "viewport/gl/renderer.h"
#include "viewport/gl/widget/gl_support.h"
#include "viewport/gl/widget/view_overlay.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QOpenGLPaintDevice>
#include <QPainter>

namespace camber {
namespace {

Vec2 pixelOf(const QEvent* event)
{
    const QPointF position = static_cast<const QSinglePointEvent*>(event)->position();
    return {position.x(), position.y()};
}

/// Systems differ on whether a modifier's own key event includes it.
Qt::KeyboardModifiers modifiersAfter(const QKeyEvent* event)
{
    Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    for (const auto& [key, flag] : {std::pair{Qt::Key_Shift, Qt::ShiftModifier},
                                    {Qt::Key_Control, Qt::ControlModifier},
                                    {Qt::Key_Alt, Qt::AltModifier}}) {
        if (event->key() == key)
            modifiers.setFlag(flag, event->type() == QEvent::KeyPress);
    }
    return modifiers;
}

} // namespace

ViewportWidget::ViewportWidget(QWidget* parent) : QOpenGLWidget(parent)
{
    setObjectName("viewport");
    setAccessibleName(tr("Viewport"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 160);
    m_clock.setInterval(16);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &ViewportWidget::tick);
    m_untilRest.setInterval(300);
    m_untilRest.setSingleShot(true);
    connect(&m_untilRest, &QTimer::timeout, this, [this] {
        if (m_view && !m_view->capturesKeys() && !m_clock.isActive())
            rest();
    });
}

ViewportWidget::~ViewportWidget()
{
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

void ViewportWidget::releaseRenderer()
{
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void ViewportWidget::setView(SceneView* view)
{
    if (m_view)
        m_view->disconnect(this);
    m_view = view;
    if (view) {
        connect(view, &SceneView::changed, this, &ViewportWidget::viewChanged);
        connect(view, &SceneView::menuWanted, this, [this](const Vec2& pixel, const Handle& under) {
            emit menuWanted(mapToGlobal(QPointF(pixel.x(), pixel.y()).toPoint()), under);
        });
        view->resize(Vec2(width(), height()));
    }
    viewChanged();
}

void ViewportWidget::setRenderStyle(const RenderStyle& style)
{
    m_style = style;
    viewChanged();
}

void ViewportWidget::viewChanged()
{
    if (m_view && !m_clockEnabled)
        m_view->playback().finishSeeking();
    const bool moving =
        m_view
        && ((m_clockEnabled && m_view->playback().needsFrames()) || m_view->navigation().flying());
    if (!moving) {
        m_clock.stop();
    } else if (!m_clock.isActive()) {
        m_clock.start();
        m_sinceTick.start();
    }
    m_resting = false;
    if (m_clockEnabled)
        m_untilRest.start();
    update();
    emit hintChanged();
}

void ViewportWidget::rest()
{
    m_resting = true;
    update();
}

void ViewportWidget::tick()
{
    // After a stall, time slips rather than leaps.
    const double seconds = std::min(double(m_sinceTick.nsecsElapsed()) / 1e9, 0.25);
    m_sinceTick.start();
    if (m_view && m_view->navigation().flying())
        m_view->fly(seconds);
    if (m_view && m_clockEnabled)
        m_view->playback().frame(seconds);
}

void ViewportWidget::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &ViewportWidget::releaseRenderer);
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (renderer)
        m_renderer = std::move(*renderer);
    else
        emit failed(renderer.error());
}

void ViewportWidget::resizeEvent(QResizeEvent* event)
{
    if (m_view)
        m_view->resize(Vec2(width(), height()));
    QOpenGLWidget::resizeEvent(event);
}

void ViewportWidget::paintGL()
{
    if (!m_view || !m_renderer)
        return;
    const double ratio = devicePixelRatioF();
    const QSize device = size() * ratio;
    m_style.shades = m_resting || !m_renderer->isSoftware();
    drawFrame(*m_renderer, m_view->frame(), m_style, QRect({}, device), device.height());
    if (const SceneView::Inset* inset = m_view->inset()) {
        const Vec2 corner = inset->topLeft * ratio;
        const Vec2 extent = inset->frame.camera.size * ratio;
        drawFrame(*m_renderer, inset->frame, m_style,
                  QRectF(corner.x(), corner.y(), extent.x(), extent.y()).toRect(), device.height());
    }
    // Not a painter on the widget, which QWidget::grab() would redirect to under the picture.
    QOpenGLPaintDevice surface(device);
    surface.setDevicePixelRatio(ratio);
    QPainter painter(&surface);
    painter.setFont(font());
    paintOverlay(painter, palette(), *m_view);
}

bool ViewportWidget::event(QEvent* event)
{
    if (!m_view || !handleInput(event))
        return QOpenGLWidget::event(event);
    event->accept();
    return true;
}

bool ViewportWidget::handleInput(QEvent* event)
{
    const auto* mouse =
        static_cast<QSinglePointEvent*>(event->isSinglePointEvent() ? event : nullptr);
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(static_cast<QKeyEvent*>(event));
    case QEvent::Leave:
        m_view->leave();
        return false;
    case QEvent::WindowBlocked: // By a dialog, which keeps the release from coming here.
    case QEvent::FocusOut:
        m_view->playback().releaseKeys();
        m_view->interrupt();
        return false;
    case QEvent::MouseButtonPress:
        m_view->press(mouse->button(), pixelOf(event), mouse->modifiers());
        return true;
    case QEvent::MouseButtonDblClick:
        m_view->doubleClick(mouse->button(), pixelOf(event), mouse->modifiers());
        return true;
    case QEvent::MouseMove:
        m_view->move(pixelOf(event), mouse->modifiers());
        emit hintChanged();
        return true;
    case QEvent::MouseButtonRelease:
        m_view->release(mouse->button(), pixelOf(event), mouse->modifiers());
        return true;
    case QEvent::Wheel:
        m_view->zoom(pixelOf(event), static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0,
                     mouse->modifiers());
        return true;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            m_view->zoom(pixelOf(event), 6 * pinch->value());
            return true;
        }
        return false;
    default:
        return false;
    }
}

bool ViewportWidget::handleKey(QKeyEvent* event)
{
    const bool captured =
        m_view->capturesKeys() || m_view->playsKey(event->key(), event->modifiers());
    if (event->type() == QEvent::ShortcutOverride)
        return captured;
    // An arrow that is held goes on nudging.
    if (event->isAutoRepeat()
        && (captured || event->key() < Qt::Key_Left || event->key() > Qt::Key_PageDown))
        return captured || event->key() == Qt::Key_Space;
    return m_view->key(event->key(), event->type() == QEvent::KeyPress, event->text(),
                       modifiersAfter(event))
           || captured;
}

} // namespace camber
