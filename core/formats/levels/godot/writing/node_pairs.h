#pragma once

#include "core/formats/levels/godot/reading/level.h"

#include <unordered_set>

namespace camber::godot {

/// Which of a level's nodes each node of a scene stands for. A node that the level had when it was
/// opened keeps its counterpart under any name and parent. Any other is paired by its path.
class NodePairs {
public:
    /// `opened` is as in ExportSource.
    NodePairs(const Scene& scene, const Scene* opened, const Level& level);

    [[nodiscard]] std::optional<NodeId> inLevel(NodeId own) const;
    /// Whether one of the scene's nodes came from an instanced scene that is not found any more.
    [[nodiscard]] bool isInMissingScene(NodeId own) const { return m_inMissingScene.contains(own); }

    // These take one of the level's nodes.
    [[nodiscard]] bool isPaired(NodeId old) const { return m_paired.contains(old); }
    [[nodiscard]] bool wasDeleted(NodeId old) const
    {
        return m_known.contains(old) && !isPaired(old);
    }

private:
    [[nodiscard]] std::unordered_map<std::string_view, NodeId> childrenByName(NodeId old) const;
    [[nodiscard]] bool isWithinMissingScene(NodeId old) const;
    void pairByIdentity(const Scene& opened, const Node& parent, NodeId oldParent);
    void pairByName(const Node& parent);
    void pair(NodeId own, NodeId old);

    const Scene& m_scene;
    const Level& m_level;
    std::unordered_map<NodeId, NodeId> m_pairs;
    std::unordered_set<NodeId> m_paired;
    std::unordered_set<NodeId> m_known; ///< The level's nodes that it had when it was opened.
    std::unordered_set<NodeId> m_inMissingScene;
};

} // namespace camber::godot
