#pragma once

#include "core/formats/levels/godot/mapping/node_settings.h"
#include "core/formats/levels/godot/reading/looks.h"

namespace camber::godot {

/// What Camber makes of one node of the tree.
struct NodeRole {
    NodeType type = NodeType::Node3D; ///< As it is without metadata.
    int dimension = 0;
    bool shown = false;
    bool holdsShown = false; ///< Some descendant is shown, and not as scenery.
    bool holdsDetached = false;
    bool detached = false; ///< This and the next two are as in Link.
    bool movable = true;
    bool scenery = false;  ///< It is shown as a backdrop.
    bool ownsLook = false; ///< It adds to the scenery, or a descendant does that is not shown.
    NodeLook look;
    Field metadata;
};

/// One for each node. `edited` and `wanted` are as for readLevel().
[[nodiscard]] std::vector<NodeRole> findNodeRoles(const NodeTree& tree,
                                                  const std::vector<NodeLook>& looks,
                                                  const Scene* edited = nullptr,
                                                  const std::vector<std::string>& wanted = {});

} // namespace camber::godot
