#include "app/qa/recording/recorder.h"

#include "app/qa/script/place_words.h"
#include "viewport/tools/common/movables.h"
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMouseEvent>
#include <QRegularExpression>

namespace camber::qa {
namespace {

QString pixelWord(const QPoint& pixel)
{
    return QString("%1,%2").arg(pixel.x()).arg(pixel.y());
}

QStringList gripWords(Qt::KeyboardModifiers modifiers)
{
    QStringList held;
    for (const auto& [flag, name] : {std::pair{Qt::ShiftModifier, "Shift"},
                                     {Qt::ControlModifier, "Ctrl"},
                                     {Qt::AltModifier, "Alt"}}) {
        if (modifiers.testFlag(flag))
            held << name;
    }
    return held.isEmpty() ? held : QStringList{"with", held.join('+')};
}

QStringList mouseWords(const char* verb, const QStringList& place, Qt::KeyboardModifiers modifiers)
{
    return QStringList{verb} + place + gripWords(modifiers);
}

} // namespace

Recorder::Recorder(const MenuContext& context, const QString& file)
    : QObject(context.window), m_workspace(context.workspace),
      m_viewport(context.window->findChild<QWidget*>("viewport")),
      m_recording(*context.workspace, file, context.window->size())
{
    for (const Actions::Entry& entry : context.actions->entries())
        connect(entry.action, &QAction::triggered, this,
                [this, id = entry.spec.id] { actionDone(id); });
    // An action first commits what is half typed, which is a step of its own.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* old) {
        if (m_workspace && !m_stroke && !m_delivering && qobject_cast<QLineEdit*>(old))
            m_recording.catchUp();
    });
    qApp->installEventFilter(this);
}

Result<> Recorder::save()
{
    m_recording.catchUp();
    return m_recording.finish();
}

void Recorder::actionDone(const QString& id)
{
    // The view, the tool and the simulation are recorded as they turn out, and not by their
    // actions.
    static const QRegularExpression leftOut(
        R"(^(file|view|panel|help|simulate|qa)\.|^edit\.(rename|find-action|shortcuts)$)");
    if (m_stroke)
        m_stroke->spoiled = true;
    const QString clipboard = id == "edit.copy" || id == "edit.cut" || id == "edit.paste"
                                  ? QGuiApplication::clipboard()->text()
                                  : QString();
    if (m_stroke || !m_workspace || id.contains(leftOut) || QApplication::activeModalWidget()
        || !m_recording.canRepeat(id) || (id == "edit.paste" && m_copied != clipboard))
        return;
    if (id == "edit.copy" || id == "edit.cut")
        m_copied = clipboard;
    m_recording.addDone({QStringList{"action", id}});
}

bool Recorder::eventFilter(QObject* watched, QEvent* event)
{
    if (m_delivering || !m_workspace || watched->isWindowType())
        return false;
    const QEvent::Type type = event->type();
    const bool button = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick
                        || type == QEvent::MouseButtonRelease;
    if (!m_stroke && (button || type == QEvent::KeyPress || type == QEvent::Shortcut))
        m_recording.catchUp();
    if (watched != m_viewport)
        return false;
    if (button || type == QEvent::MouseMove)
        return takeMouse(*static_cast<QMouseEvent*>(event));
    if (m_stroke && (type == QEvent::KeyPress || type == QEvent::KeyRelease))
        takeKey(*static_cast<QKeyEvent*>(event));
    else if (m_stroke && (type == QEvent::Resize || type == QEvent::Wheel))
        m_stroke->spoiled = true;
    else if (type == QEvent::FocusOut)
        m_stroke.reset();
    return false;
}

bool Recorder::takeMouse(QMouseEvent& event)
{
    const QPoint pixel = event.position().toPoint();
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    const QEvent::Type type = event.type();
    if (!m_stroke) {
        if (event.button() != Qt::LeftButton || type == QEvent::MouseButtonRelease
            || !m_recording.canRepeat({}) || !m_viewport->rect().contains(pixel))
            return false;
        beginGesture(event);
    } else if (type == QEvent::MouseMove) {
        // A hand trembles in a click.
        if (m_stroke->moved || m_stroke->steps.size() > 1
            || (pixel + m_stroke->shift - m_stroke->start).manhattanLength() > 2) {
            takeMove(pixel + m_stroke->shift, modifiers);
            deliver(type, event);
        }
    } else if (type == QEvent::MouseButtonRelease && event.button() == Qt::LeftButton) {
        deliver(type, event);
        endGesture(modifiers);
    } else {
        m_stroke->spoiled = true;
        return false;
    }
    event.accept();
    return true;
}

void Recorder::beginGesture(const QMouseEvent& event)
{
    SceneView& view = m_workspace->current()->view;
    const QPoint pixel = event.position().toPoint();
    const ToolMode mode = m_workspace->toolSettings().mode;
    const NamedPlace place =
        event.type() == QEvent::MouseButtonDblClick && !m_lastClick.words.isEmpty()
            ? m_lastClick
            : nameHovered(view, pixel, event.modifiers());
    const bool winding = mode == ToolMode::Draw || place.words.front() == "tilt"
                         || (mode == ToolMode::Rotate && place.words.front() == "gizmo");
    m_stroke = Stroke{.place = place.words,
                      .start = place.pixel,
                      .shift = place.pixel - pixel,
                      .last = place.pixel,
                      .modifiers = event.modifiers(),
                      .doubled = event.type() == QEvent::MouseButtonDblClick,
                      .plain = !winding,
                      .winding = winding,
                      .steps = {mouseWords("press", place.words, event.modifiers())}};
    deliver(QEvent::MouseMove, event);
    deliver(event.type(), event);
    if (view.navigation().dragging())
        m_stroke.reset();
}

void Recorder::takeMove(const QPoint& pixel, Qt::KeyboardModifiers modifiers)
{
    Stroke& stroke = *m_stroke;
    // Only a trace can leave the viewport. One is also what starts a drag that ends where it began.
    const bool starts =
        (pixel - stroke.start).manhattanLength() <= 16 && stroke.steps.back().front() != "hover";
    stroke.moved = !stroke.winding && m_viewport->rect().contains(pixel) && !starts;
    stroke.plain = stroke.plain && modifiers == stroke.modifiers;
    if (!stroke.moved) {
        if (stroke.steps.back().front() != "trace" || stroke.traced != modifiers
            || stroke.steps.back().size() > 10)
            stroke.steps.push_back(QStringList{"trace"} + gripWords(modifiers));
        QStringList& trace = stroke.steps.back();
        trace.insert(trace.size() - gripWords(modifiers).size(), pixelWord(pixel));
    }
    stroke.traced = modifiers;
    stroke.last = pixel;
}

QStringList Recorder::lastPlace(const Stroke& stroke) const
{
    const SceneView& view = m_workspace->current()->view;
    const Movables moved(view.document(), view.dimension());
    return worldWords(view, stroke.last,
                      moved.empty() || stroke.place.front() == "world"
                          ? std::nullopt
                          : std::optional(moved.centre()));
}

void Recorder::catchUpMouse(Stroke& stroke) const
{
    if (!std::exchange(stroke.moved, false))
        return;
    while (stroke.steps.back().front() == "trace")
        stroke.steps.pop_back();
    stroke.steps.push_back(mouseWords("hover", lastPlace(stroke), stroke.traced));
}

void Recorder::takeKey(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    catchUpMouse(*m_stroke);
    const bool down = event.type() == QEvent::KeyPress;
    const QString held = event.key() == Qt::Key_Shift     ? "Shift"
                         : event.key() == Qt::Key_Control ? "Ctrl"
                         : event.key() == Qt::Key_Alt     ? "Alt"
                                                          : "";
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const QString name =
        QKeySequence(QKeyCombination(modifiers, static_cast<Qt::Key>(event.key()))).toString();
    if (!held.isEmpty())
        m_stroke->steps.push_back({down ? "key-down" : "key-up", held});
    else if (down && QKeySequence(name)[0].key() == event.key() && event.key() != Qt::Key_unknown)
        m_stroke->steps.push_back({"key", name});
    else
        return;
    m_stroke->plain = false;
}

// The editor gets whole pixels, just as it will from the script.
void Recorder::deliver(QEvent::Type type, const QMouseEvent& real)
{
    const QPointF pixel = m_stroke->last;
    QMouseEvent event(type, pixel, m_viewport->mapToGlobal(pixel),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton,
                      real.modifiers(), real.pointingDevice());
    // Qt tells a double click by the time of the last press that it has seen.
    event.setTimestamp(real.timestamp());
    m_delivering = true;
    QCoreApplication::sendEvent(m_viewport, &event);
    m_delivering = false;
}

void Recorder::endGesture(Qt::KeyboardModifiers modifiers)
{
    Stroke stroke = *std::exchange(m_stroke, std::nullopt);
    const bool steady = modifiers == stroke.modifiers;
    const bool click = stroke.steps.size() == 1 && !stroke.moved && steady;
    m_lastClick = click && !stroke.doubled ? NamedPlace{stroke.place, stroke.start} : NamedPlace();
    if (stroke.spoiled || (stroke.doubled && !click))
        return;
    if (stroke.doubled) {
        if (m_recording.takeBack(mouseWords("click", stroke.place, modifiers)))
            m_recording.addDone({mouseWords("double-click", stroke.place, modifiers)});
    } else if (click) {
        m_recording.addDone({mouseWords("click", stroke.place, modifiers)});
    } else if (stroke.plain && steady && stroke.moved) {
        m_recording.addDone(
            {QStringList{"drag"} + stroke.place + mouseWords("to", lastPlace(stroke), modifiers)});
    } else {
        catchUpMouse(stroke);
        stroke.steps.push_back(QStringList{"release"} + gripWords(modifiers));
        m_recording.addDone(stroke.steps);
    }
}

} // namespace camber::qa
