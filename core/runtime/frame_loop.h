#pragma once

#include "core/runtime/animations.h"

namespace camber {

/// What a simulation adds to each frame, in the order of the calls. A game's runtime adds nothing.
class FrameListener {
public:
    virtual ~FrameListener() = default;
    virtual void startRun() {}
    virtual void startFrame() {}
    virtual void fixedStep(double /*seconds*/) {}
    virtual void frame(double /*seconds*/) {}
    virtual void endFrame() {}
    /// Called after each part of a frame that can cause events.
    virtual void hear(const SimulationEvent& /*event*/) {}
};

/// Moves a running scene on in time. A frame plays the tracks, advances the Physics followers if a
/// fixed step is due, advances the Idle ones, and turns them.
class FrameLoop {
public:
    static constexpr double defaultRate = 60;

    FrameLoop(RunningScene& running, double rate, FrameListener& listener);

    /// Puts the scene as it is at time 0.
    void start();
    /// Takes up the tracks again after an edit.
    void reindex();
    /// One frame for each fixed step, and a shorter one for what is left.
    void runTo(double time);
    /// To the last fixed step before `time`, in one frame, however many steps that is.
    void skipTo(double time);

    /// From the count of steps, so that rounding does not add up.
    [[nodiscard]] double nextStepTime() const { return double(m_steps + 1) / m_rate; }
    /// The fixed steps that have been run.
    [[nodiscard]] std::int64_t steps() const { return m_steps; }
    /// What has happened since forgetEvents(), in order of time.
    [[nodiscard]] std::span<const SimulationEvent> events() const;
    [[nodiscard]] std::span<const Cut> cuts() const { return m_running.m_cuts; }
    void forgetEvents();

private:
    /// It includes so many fixed steps.
    void frameTo(double time, std::int64_t steps);
    void deliverEvents();
    /// Moves and turns the followers at each step of turning before `time`, which a frame at
    /// another rate would pass over. Returns when the Physics ones were last moved, if they were.
    std::optional<double> turnUpTo(double time, bool stepsPhysics);
    void turn();

    RunningScene& m_running;
    FrameListener& m_listener;
    Animations m_animations{m_running};
    double m_rate;
    std::int64_t m_steps = 0;
    std::size_t m_delivered = 0;
};

} // namespace camber
