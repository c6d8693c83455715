#pragma once

#include "core/curve/motion/crowd.h"
#include "core/scene/placement/placed_scene.h"

namespace camber {

/// Keeps a running scene's placements current, as PlacedScene::place() would. It redoes only the
/// nodes that can have moved, and places the like followers of a path together.
class Placer {
public:
    /// For when nodes have been added, removed or replaced.
    void forgetTree() { m_steps.clear(); }
    /// For any other change to a node, apart from a follower's progress.
    void noteChanged(const PlacedScene& placed, const Node& node);
    /// For when a node has also been shown, hidden, locked or dimmed.
    void noteFlagsChanged(const Scene& scene, PlacedScene& placed, NodeId id)
    {
        if (!m_steps.empty())
            placed.updateFlags(scene, id);
    }
    /// For when the placements have been overwritten.
    void noteAllMoved() { m_allMoved = true; }

    /// Refers to both until forgetTree(). Allocates only after that.
    void place(const Scene& scene, PlacedScene& placed);

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    /// Places one node, and then any crowds on it. Indexes are those of placements.
    struct Step {
        std::uint32_t index = 0;
        std::uint32_t parent = 0;
        std::uint32_t firstCrowd = 0;
        std::uint32_t crowdCount = 0;
        bool follows = false;  ///< It is on a path, or is a camera that shows another.
        bool inherits = false; ///< It takes its parent's transform.
        const Node* node = nullptr;
        const PlacedScene::PathCache* path = nullptr; ///< Its parent's, if it is on one.
        const PlacedScene::PathCache* own = nullptr;  ///< If it has crowds.
    };

    /// Where a node's placement comes from.
    struct Source {
        std::uint32_t crowd = none;
        std::uint32_t slot = 0; ///< In that crowd, or else in the steps.
    };

    void listSteps(const Scene& scene, PlacedScene& placed);
    /// Puts those of a path's followers that suit one into crowds.
    void gatherCrowds(const Scene& scene, PlacedScene& placed, Step& path);

    std::vector<Step> m_steps;       ///< In tree order.
    std::vector<Transform> m_locals; ///< Of each step's node.
    std::vector<Crowd> m_crowds;
    std::vector<Source> m_sources;
    std::vector<std::uint8_t>
        m_moved; ///< Whether each has, in this call. Always so for a follower.
    std::span<PlacedScene::Placement> m_placements;
    bool m_allMoved = false;
};

} // namespace camber
