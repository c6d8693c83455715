#pragma once

// Which of Godot's types and properties stand for a Camber node's, apart from its transform.
#include "core/formats/levels/godot/mapping/node_tree.h"
#include "core/scene/scene.h"

namespace camber::godot {

/// What decides how a node is spelled, besides the node.
struct Context {
    Dialect dialect;
    bool facesBack = false; ///< A follower whose +Z is forward in Godot.
    bool upVectors = false; ///< A follower's path has them.
    bool inBody = false;
    bool keepsWidth = false;    ///< A camera whose `fov` and `size` go from left to right in Godot.
    bool addsUpVectors = false; ///< A path has them in Godot though not in Camber.
    double bakeInterval = 0;    ///< A path's in Godot, if that is not the one in Camber.
};

/// For a node under `parent`. `facesBack` is as a new node has it.
[[nodiscard]] Context contextOf(const Node& node, const Node& parent, Dialect dialect);

/// Whether a path has a follower that Godot 3 cannot turn without up vectors.
[[nodiscard]] bool needsUpVectors(const Scene& scene, const Node& path, Dialect dialect);

/// The type that Camber gives a Godot path, follower or camera.
[[nodiscard]] std::optional<NodeType> typeFromGodot(std::string_view type);
/// The type that a node would come back as without metadata.
[[nodiscard]] NodeType plainTypeOf(const Node& node);
[[nodiscard]] std::string godotTypeOf(const Node& node, const Context& context);
/// Without the characters that Godot forbids.
[[nodiscard]] std::string godotName(std::string name);

[[nodiscard]] Settings settingsOf(const Node& node, const Context& context);
/// Into a node of a plain type, which has its rotation already. Sets `facesBack`.
void readSettings(Fields& fields, Node& node, Context& context);
/// Whether Godot leaves a follower's own rotation as it is.
[[nodiscard]] bool keepsRotation(const Node& follower, Dialect dialect);

/// The mesh or the collision shape of a Shape.
[[nodiscard]] std::optional<HeldResource> shapeResource(const Node& node, const Context& context);
/// A locked Shape or Backdrop, if the node is a box or a model.
[[nodiscard]] std::optional<Node> sceneryOf(const TreeNode& source, Project& project);

} // namespace camber::godot
