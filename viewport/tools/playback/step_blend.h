#pragma once

#include "core/scene/cache/scene_cache.h"

namespace camber {

/// Shows nodes between two fixed steps, so that motion is smooth at any frame rate and speed.
class StepBlend {
public:
    using Placements = std::span<SceneCache::Placement>;

    /// Forgets the steps, as when the nodes are no longer the same.
    void reset() { m_moves.clear(); }
    void beforeStep(Placements placements);
    void afterStep(Placements placements);
    /// `part` is 0 for the earlier step and 1 for the later. A node that has jumped, as a follower
    /// does when it wraps, is shown where it landed.
    void show(Placements placements, double part) const;

private:
    struct Move {
        Transform from;
        Transform to;
        double distance = 0;
        bool jumped = false;
    };

    std::vector<Move> m_moves;
};

} // namespace camber
