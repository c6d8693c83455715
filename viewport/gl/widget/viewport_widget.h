#pragma once

#include "core/base/result.h"
#include "viewport/gl/render_style.h"
#include "viewport/tools/scene_view.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QPointer>
#include <QTimer>

namespace camber {

class Renderer;

/// Shows a SceneView and passes it the mouse and the keys. It draws only when the view has changed.
class ViewportWidget : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit ViewportWidget(QWidget* parent = nullptr);
    ~ViewportWidget() override;

    void setView(SceneView* view);
    void setRenderStyle(const RenderStyle& style);
    /// With the clock off, a simulation moves only when it is told to, as QA scripts need.
    void setClockEnabled(bool enabled) { m_clockEnabled = enabled; }
    /// A software renderer adds shadows only once the view has come to rest. This says that it has.
    void rest();

signals:
    /// The driver rejected the renderer, so nothing can be drawn.
    void failed(const camber::Error& error);
    /// What the mouse would do may have changed.
    void hintChanged();
    /// A right click, on something that is now selected.
    void menuWanted(const QPoint& onScreen, const camber::Handle& under);

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Returns whether the event is used up.
    [[nodiscard]] bool handleInput(QEvent* event);
    [[nodiscard]] bool handleKey(QKeyEvent* event);
    void viewChanged();
    void tick();
    void releaseRenderer();

    QPointer<SceneView> m_view;
    std::unique_ptr<Renderer> m_renderer;
    RenderStyle m_style;
    QTimer m_clock;
    QTimer m_untilRest;
    bool m_resting = false;
    QElapsedTimer m_sinceTick;
    bool m_clockEnabled = true;
};

} // namespace camber
