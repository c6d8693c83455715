#pragma once

#include "core/formats/levels/godot/mapping/node_settings.h"

namespace camber::godot {

/// What Camber makes of one node of the tree.
struct NodeRole {
    NodeType type = NodeType::Node3D; ///< As it is without metadata.
    int dimension = 0;
    bool shown = false;
    bool holdsShown = false; ///< Some descendant is shown.
    bool holdsDetached = false;
    bool detached = false; ///< This and the next two are as in Link.
    bool movable = true;
    bool scenery = false;
    Field metadata;
};

/// One for each node. Warns of what is left out. `edited` is as for readLevel().
[[nodiscard]] std::vector<NodeRole> findNodeRoles(const NodeTree& tree, Project& project,
                                                  const Scene* edited);

} // namespace camber::godot
