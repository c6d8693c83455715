#pragma once

#include "core/sim/simulation.h"
#include "undo/document.h"
#include "viewport/tools/painting/scene_painter.h"
#include "viewport/tools/playback/step_blend.h"

#include <deque>

namespace camber {

/// A ScriptHost::read that also finds the examples' scripts, which are among the program's
/// resources.
Result<std::string> readScript(const std::string& file);

/// The running of one document: its clock, the player's keys, what scripts say, and which camera
/// is looked through. It runs whole steps only, so the state at a time does not depend on the frame
/// rate, or on whether it was played or scrubbed to.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double rate = Simulation::defaultRate;

    struct Output {
        double time = 0;
        std::string text;
        std::optional<Error> error;
    };

    /// The part of the Timeline that is played.
    struct Range {
        double from = 0;
        double to = 0;
        bool loops = false; ///< Otherwise it pauses at the end.

        [[nodiscard]] bool isSet() const { return to > from; }
    };

    explicit Playback(const Document& document);

    /// Also while it is paused.
    [[nodiscard]] bool running() const { return m_simulation.has_value(); }
    [[nodiscard]] double time() const { return running() ? m_simulation->time() : 0; }
    /// Where it is, or is on its way to after a seek().
    [[nodiscard]] double playhead() const { return std::max(time(), double(m_sought) / rate); }
    void start();
    /// Everything is back where the document has it, and the game or the ride ends.
    void stop();

    [[nodiscard]] bool paused() const { return m_paused; }
    /// Starts if need be.
    void setPaused(bool paused);
    [[nodiscard]] double speed() const { return m_speed; }
    void setSpeed(double speed);
    /// Pauses at the nearest step. Going back replays from zero, with the keys that were pressed.
    /// A long way is gone a piece at a time, by frame().
    void seek(double time);
    [[nodiscard]] bool seeking() const { return running() && m_simulation->steps() < m_sought; }
    void finishSeeking();
    /// Pauses, and runs one step.
    void step();

    [[nodiscard]] const Range& range() const { return m_range; }
    void setRange(const Range& range);

    /// Whether frame() has anything to do.
    [[nodiscard]] bool needsFrames() const { return running() && (!m_paused || seeking()); }
    /// By the clock. Nodes are shown between steps.
    void frame(double seconds);
    /// Exactly this far, whether or not it is paused.
    void advance(double seconds);

    /// The game view, in which the keys drive the player.
    [[nodiscard]] bool playing() const { return m_playing; }
    void setPlaying(bool playing);
    [[nodiscard]] bool debugOverlay() const { return m_debugOverlay; }
    void setDebugOverlay(bool shown);
    /// Returns whether the game has a use for the key, which is a Qt::Key.
    bool key(int key, bool down);
    [[nodiscard]] static bool isGameKey(int key);
    void releaseKeys() { m_held = m_tapped = {}; }
    /// The view that W walks into.
    void setView(const Mat3& basis);

    [[nodiscard]] const std::optional<NodeId>& riding() const { return m_riding; }
    void ride(std::optional<NodeId> camera);
    /// Rides cameraToRide(), starting if need be; or else leaves the ride.
    void toggleRide();
    /// Also stops, if the scene was started for the ride and has not been paused since.
    void leaveRide() { m_startedForRide ? stop() : ride(std::nullopt); }
    /// The camera that the selection points to; else the first on a follower; else the first.
    [[nodiscard]] std::optional<NodeId> chosenCamera() const;
    /// The one that plays the scene's edit, or else that.
    [[nodiscard]] std::optional<NodeId> cameraToRide() const;
    /// Looks through the camera after the present one.
    void nextCamera();

    [[nodiscard]] ShownScene shown() const;
    [[nodiscard]] bool isOnFloor(NodeId character) const;

    /// The newest lines of this run, or of the last one.
    [[nodiscard]] const std::deque<Output>& output() const { return m_output; }
    void clearOutput();

signals:
    /// Started, stopped, paused, or changed its speed or its view.
    void stateChanged();
    void moved();
    void outputChanged();

private:
    /// The input from a step on.
    struct InputChange {
        std::int64_t step;
        Input input;
    };

    void followEdit();
    void replay();
    void runStep(bool live);
    void catchUp(int milliseconds);
    void note(Output line);
    void publish();
    [[nodiscard]] std::optional<NodeId> cameraToPlay() const;

    const Document& m_document;
    std::deque<Output> m_output;
    bool m_outputIsNew = false;
    double m_outputTime = 0;
    std::optional<Simulation> m_simulation;
    StepBlend m_blend;
    double m_clock = 0; ///< At most one step behind the simulation.
    std::int64_t m_sought = 0;
    double m_speed = 1;
    Range m_range;
    bool m_paused = false;
    bool m_editedWhilePaused = false;

    bool m_playing = false;
    bool m_debugOverlay = false;
    Input m_held;
    Input m_tapped; ///< Pressed since the last step, so that no press is too short to count.
    std::vector<InputChange> m_inputs;
    std::optional<NodeId> m_riding;
    bool m_startedForRide = false;
};

} // namespace camber
