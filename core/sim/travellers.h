#pragma once

#include "core/scene/scene_cache.h"
#include "core/sim/event.h"

namespace camber {

/// The state of every follower that is on a path. It keeps each node's progress current.
class Travellers {
public:
    /// Refers to both until it is called again. A follower carries on from its earlier state if its
    /// node still has the progress that was last given to it.
    void index(Scene& scene, const SceneCache& cache);
    void pathChanged(NodeId path);
    /// Takes up the progress that has been put in a node.
    void jump(NodeId follower, const SceneCache& cache);
    void restart(NodeId follower, const SceneCache& cache);
    void advance(ProcessCallback callback, double from, double seconds,
                 std::vector<SimulationEvent>& events);

private:
    struct Traveller {
        NodeId node;
        NodeId path;
        Follower* follower;
        const BakedCurve3D* baked;
        FollowerState state;
    };

    [[nodiscard]] Traveller* find(NodeId follower);

    std::vector<Traveller> m_travellers;
    std::unordered_map<NodeId, std::size_t> m_indexOf;
};

} // namespace camber
