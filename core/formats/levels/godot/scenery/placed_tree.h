#pragma once

#include "core/formats/levels/godot/reading/node_roles.h"
#include "core/formats/levels/godot/reading/placer.h"

namespace camber::godot {

/// A scene's nodes, with where each is when the scene has just loaded.
struct PlacedTree {
    PlacedTree(const NodeTree& nodes, const std::vector<NodeRole>& nodeRoles, Project& project)
        : tree(nodes), roles(nodeRoles), placer(nodes, project)
    {
        for (std::size_t i = 0; i < tree.size(); ++i) {
            Fields fields(tree[i].layers);
            const int parent = tree[i].parent;
            const Transform local =
                placer.placementOf(static_cast<int>(i), fields, roles[i].dimension, true).matrix;
            const bool inherits =
                parent >= 0 && !roles[i].detached && roles[parent].dimension == roles[i].dimension;
            toWorld.push_back(inherits ? toWorld[parent] * local : local);
        }
    }

    const NodeTree& tree;
    const std::vector<NodeRole>& roles;
    Placer placer;
    std::vector<Transform> toWorld;
};

} // namespace camber::godot
