#pragma once

#include "core/formats/levels/godot/mapping/node_settings.h"
#include "core/formats/levels/godot/mapping/placement.h"
#include "core/formats/levels/godot/reading/node_roles.h"

namespace camber::godot {

/// The AnimationPlayer that Camber puts under a follower that moves.
inline constexpr std::string_view animationPlayerName = "CamberTiming";

/// Where a Camber node came from. See placement.h for the transforms.
struct Link {
    int source = -1;      ///< Its index in the tree.
    bool scenery = false; ///< Shown, but never written.
    bool hasMetadata = false;
    bool detached = false; ///< It takes no transform from its parent.
    bool movable = true;   ///< Camber can write its transform.
    Context context;
    Transform local = Transform::Identity(); ///< Godot's.
    Transform carry = Transform::Identity();
    Transform residual = Transform::Identity();
};

/// A Godot file, and the Camber scene that shows it.
struct Level {
    Project project;
    NodeTree tree;               ///< Empty for a curve resource.
    std::vector<NodeRole> roles; ///< For each node of the tree.
    Scene scene;
    std::vector<Link> links{Link()}; ///< By NodeId.
    /// Godot's root is left out, so that a node has the same path in both, unless it is a path or a
    /// follower.
    NodeId keptRoot = NodeId::Root;
    ParentSpace top; ///< The parent of the scene's top-level nodes.

    [[nodiscard]] const Link& link(NodeId id) const { return links[static_cast<std::size_t>(id)]; }
};

/// Shows paths, followers, scenery and what has metadata, with the nodes above them. Given the
/// scene that is to be written into it, also each node that has a path of one of that scene's.
/// The nodes at the paths in `wanted` are shown too, as scenery if in no other way.
Result<Level> readLevel(std::string bytes, const std::string& file, const Scene* edited = nullptr,
                        const std::vector<std::string>& wanted = {});

/// The path of the piece of scenery for a node of the tree.
[[nodiscard]] std::string piecePathOf(const NodeTree& tree, int source);

[[nodiscard]] bool isAnimationPlayer(const TreeNode& node);
/// The AnimationPlayer that Camber gave a node of the tree. -1 if it has none, or `source` is -1.
[[nodiscard]] int animationPlayerOf(const NodeTree& tree, int source);

} // namespace camber::godot
