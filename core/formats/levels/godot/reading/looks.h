#pragma once

#include "core/formats/levels/godot/mapping/node_tree.h"

namespace camber::godot {

/// What one node of a level adds to its scenery. It goes by types alone, and reads no resource.
struct NodeLook {
    enum class Kind {
        None,
        Drawn,     ///< A sprite, a tile map, a mesh, a model, the root of some CSG and so on.
        Missing,   ///< An instance of a scene that could not be read.
        Collision, ///< The shape of a body that has no other look.
        NotShown,  ///< It has a look that Camber cannot draw.
    };

    Kind kind = Kind::None;
    int dimension = 0;   ///< Of what it adds, or else what is below it. 0 if there is nothing.
    bool adds = false;   ///< It is drawn, or is a wall.
    bool isWall = false; ///< A 2D shape of a static body.
    bool isPlace = false;
    bool solid = true;   ///< It is not part of something that moves or is picked up.
    bool visible = true; ///< It and all above it.
};

/// One for each node of the tree.
[[nodiscard]] std::vector<NodeLook> findLooks(const NodeTree& tree);
/// The visible nodes that are not shown, by type.
[[nodiscard]] std::map<std::string, int> countNotShown(const NodeTree& tree,
                                                       const std::vector<NodeLook>& looks);

[[nodiscard]] inline bool isCsg(const TreeNode& node)
{
    return node.type.starts_with("CSG");
}

} // namespace camber::godot
