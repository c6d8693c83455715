#pragma once

#include "app/actions/menu_context.h"
#include "app/qa/recording/recording.h"

#include <QEvent>

class QKeyEvent;
class QMouseEvent;

namespace camber::qa {

/// Watches a window, and tells a Recording of the actions and the viewport's gestures in it.
class Recorder : public QObject {
public:
    Recorder(const MenuContext& context, const QString& file);

    /// Writes the script as it is so far, and says what has gone wrong with any of its files.
    Result<> save();
    [[nodiscard]] QString file() const { return m_recording.file(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void actionDone(const QString& id);
    /// Returns whether it has delivered the event itself.
    bool takeMouse(QMouseEvent& event);
    void takeKey(const QKeyEvent& event);
    void deliver(QEvent::Type type, const QMouseEvent& real);
    void endGesture(Qt::KeyboardModifiers modifiers);

    /// From a press of the left button to its release.
    struct Stroke {
        QPoint start;
        QPoint last;
        Qt::KeyboardModifiers modifiers;
        bool doubled = false;
        /// Only its ends matter: no key was pressed, and it is not a drawing.
        bool plain = true;
        /// Steps cannot say what happened, so that only its effect is recorded.
        bool spoiled = false;
        std::vector<QStringList> steps;
        Qt::KeyboardModifiers traced;
    };

    QPointer<Workspace> m_workspace;
    QPointer<QWidget> m_viewport;
    Recording m_recording;
    std::optional<Stroke> m_stroke;
    /// What the script itself has put on the clipboard.
    std::optional<QString> m_copied;
    bool m_delivering = false;
};

} // namespace camber::qa
