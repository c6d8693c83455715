#pragma once

#include "app/actions/menu_context.h"
#include "app/qa/recording/recording.h"

#include "app/qa/script/place_words.h"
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
    /// Adds a check of how the scene looks now, and returns its name.
    Result<QString> addCheckpoint() { return m_recording.addCheckpoint(); }
    [[nodiscard]] QString file() const { return m_recording.file(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Stroke;

    void actionDone(const QString& id);
    /// Returns whether it has delivered the event itself.
    bool takeMouse(QMouseEvent& event);
    void takeKey(const QKeyEvent& event);
    void deliver(QEvent::Type type, const QMouseEvent& real);
    void endGesture(Qt::KeyboardModifiers modifiers);
    void beginGesture(const QMouseEvent& event);
    void takeMove(const QPoint& pixel, Qt::KeyboardModifiers modifiers);
    /// Where the mouse is, near whatever it has dragged.
    [[nodiscard]] QStringList lastPlace(const Stroke& stroke) const;
    /// Adds the step that takes the mouse to where it is, if it has moved.
    void catchUpMouse(Stroke& stroke) const;

    /// From a press of the left button to its release.
    struct Stroke {
        QStringList place; ///< What was pressed.
        QPoint start;      ///< Where a script presses that.
        QPoint shift;      ///< From the real mouse to the one that the editor gets.
        QPoint last;
        Qt::KeyboardModifiers modifiers;
        bool doubled = false;
        /// Only its ends matter: no key was pressed, and it is not a drawing.
        bool plain = true;
        /// Its result depends on the way that the mouse goes, as a drawing's or a turn's does.
        bool winding = false;
        bool moved = false; ///< Since the last step.
        /// Steps cannot say what happened, so that only its effect is recorded.
        bool spoiled = false;
        std::vector<QStringList> steps;
        Qt::KeyboardModifiers traced;
    };

    QPointer<Workspace> m_workspace;
    QPointer<QWidget> m_viewport;
    Recording m_recording;
    std::optional<Stroke> m_stroke;
    NamedPlace m_lastClick; ///< Where the second half of a double click goes too.
    /// What the script itself has put on the clipboard.
    std::optional<QString> m_copied;
    bool m_delivering = false;
};

} // namespace camber::qa
