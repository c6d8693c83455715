#pragma once

#include "core/formats/levels/godot/motion/clips.h"
#include "core/runtime/frame_loop.h"

namespace camber::godot {

/// Finds when followers pass markers, by playing a scene as a game would.
class MarkerTimes : private FrameListener {
public:
    /// The markers that only start a speed limit on `ride`, if there is one, are left out.
    explicit MarkerTimes(Scene scene, const Ride* ride = nullptr);

    /// Gives the clips of a follower, as recordClips() made them, their `markers`.
    void addTo(std::span<Clip> clips, NodeId follower);

private:
    void hear(const SimulationEvent& event) override;

    RunningScene m_running;
    FrameLoop m_loop;
    const Ride* m_ride;
    std::map<NodeId, std::vector<Clip::Passing>> m_passings;
};

} // namespace camber::godot
