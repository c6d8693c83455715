#pragma once

// A wave is one follower in a scene. When that runs, each of its copies is a follower of its own,
// so that bodies, scripts and drawing need to know nothing of waves.
#include "core/scene/scene.h"
#include <map>
#include <span>

namespace camber {

/// How one copy differs from the first, which is number 0.
struct WaveCopy {
    double delay = 0;
    double pace = 1;
    double sideShift = 0;
};

[[nodiscard]] WaveCopy waveCopyOf(const Follower& wave, int copy);
[[nodiscard]] bool hasWaves(const Scene& scene);

/// Adds the copies of every wave to scenes. A copy keeps its id from one scene to the next.
class WaveCopier {
public:
    /// Copy 3 of "Enemy" is its sibling "Enemy@3". Does nothing if the scene has its copies
    /// already.
    void addCopies(Scene& scene);

    /// Of a wave's follower or a node below it, in the last scene: itself, and then its copies.
    /// Empty for any other node.
    [[nodiscard]] std::span<const NodeId> copiesOf(NodeId original) const;
    /// The ids of copies run from firstCopyId up to that plus this.
    [[nodiscard]] std::size_t idCount() const { return m_ids.size(); }

private:
    /// The tracks of one Animation that are for a wave, each with its node's path from the wave's.
    struct KeyedPart {
        NodeId animation;
        std::vector<std::pair<Track, std::string>> tracks;
    };

    void copyWave(Scene& scene, NodeId wave, std::span<const KeyedPart> keyed);
    /// `key` tells the copies of one node apart.
    Node& copyNode(Scene& scene, NodeId source, NodeId parent, std::pair<NodeId, int> key);
    Node& copyBranch(Scene& scene, NodeId source, NodeId parent, std::pair<NodeId, int> key);

    std::map<std::tuple<NodeId, NodeId, int>, NodeId> m_ids;
    std::unordered_map<NodeId, std::vector<NodeId>> m_copies;
};

} // namespace camber
