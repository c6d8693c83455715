#pragma once

#include "core/sim/simulation.h"
#include "undo/document.h"
#include "viewport/tools/scene_painter.h"

namespace camber {

/// Whether a document is being simulated, and which of its cameras is being looked through.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(const Document& document);

    [[nodiscard]] bool running() const { return m_simulation.has_value(); }
    [[nodiscard]] double time() const { return running() ? m_simulation->time() : 0; }
    void start();
    /// Everything is back where the document has it, and the ride ends.
    void stop();
    /// By the clock.
    void frame(double seconds);
    /// By fixed steps, which repeats exactly.
    void advance(double seconds);

    [[nodiscard]] const std::optional<NodeId>& riding() const { return m_riding; }
    void ride(std::optional<NodeId> camera);
    /// The camera that the selection points to; else the first on a follower; else the first.
    [[nodiscard]] std::optional<NodeId> cameraToRide() const;

    [[nodiscard]] ShownScene shown() const;

signals:
    /// Started, stopped, or changed cameras.
    void stateChanged();
    void moved();

private:
    const Document& m_document;
    std::optional<Simulation> m_simulation;
    std::optional<NodeId> m_riding;
};

} // namespace camber
