#pragma once

#include "app/qa/session.h"
#include "app/safety/recovery.h"
#include "app/safety/scene_watcher.h"
#include "tests/monkey/trail.h"

#include <map>
#include <random>

namespace camber::test {

/// What a run has really done.
struct Tally {
    int steps = 0; ///< Clicks, drags, keys and actions. The moves within a drag are not counted.
    int edits = 0;
    int draggedEdits = 0;
    int deletesInMidDrag = 0; ///< With an Edit open, as for the next.
    int undosInMidDrag = 0;
    int switchesWhileSimulating = 0;
    int stepsWhilePlaying = 0;
    int stepsInDialogs = 0;
    int stepsWhileBusy = 0; ///< With a background task unfinished.
    int frames = 0;
    int historiesChecked = 0;
    std::map<QString, int> actions;
};

/// Uses the real window at random. `monkey.cpp` runs it and checks it; `moves.cpp` has its moves.
class Monkey : public QObject {
public:
    /// All that it writes goes under `folder`.
    Monkey(unsigned seed, const QDir& folder, Trail& trail);
    ~Monkey() override;

    void run(int steps);
    [[nodiscard]] const Tally& tally() const { return m_tally; }
    [[nodiscard]] QStringList unusedActions();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    /// A mouse button that is down.
    struct Hold {
        Qt::MouseButton button;
        Qt::KeyboardModifiers modifiers;
        int movesLeft;
    };

    void takeTurn();
    void settle();
    /// While it lags, no background task ends, as on a slow disk.
    void setLag(int turns);
    void passTime();
    void check();
    void checkpoint();
    void openScenes();
    void watchTab(Tab* opened);
    void closeOverlays();
    void changeFileOutside();

    void makeMove();
    void useDialog(QWidget& front);
    void useMouse(const qa::Spot& spot, const QString& where, int dragPercent);
    void goOnDragging();
    void interruptDrag();
    void letGo();
    void useViewport();
    void usePanel();
    void useWidgetIn(QWidget& area);
    void selectInTree();
    void joinTwoPaths();
    void pressKey(const QString& name);
    void pressAnyKey();
    void typeText();
    void trigger(const QString& id);
    void triggerAny();
    void dropFile();
    [[nodiscard]] QStringList placeInViewport();
    [[nodiscard]] QPoint pointIn(QWidget& widget);
    [[nodiscard]] std::optional<NodeId> anyNode();

    /// Counts one step, and notes it.
    void begin(const QString& what);
    [[nodiscard]] Workspace& workspace() { return m_session.window().workspace(); }
    [[nodiscard]] Tab* tab() { return workspace().current(); }

    // Not the standard distributions, which differ between libraries.
    int below(qsizetype count) { return count > 0 ? static_cast<int>(m_random() % count) : 0; }
    bool chance(int percent) { return below(100) < percent; }
    template <class List>
    auto oneOf(const List& list)
    {
        return list[below(std::ssize(list))];
    }
    /// One of the words.
    QString oneWordOf(const char* words) { return oneOf(QString(words).split(' ')); }

    std::mt19937 m_random;
    QDir m_folder;
    Trail& m_trail;
    Tally m_tally;
    qa::Session m_session;
    Recovery m_recovery;
    SceneWatcher m_watcher;
    std::optional<Hold> m_hold;
    std::optional<QKeyCombination> m_heldKey;
    int m_lag = 0;
    bool m_drawing = false;
    bool m_frameDue = false;
};

} // namespace camber::test
