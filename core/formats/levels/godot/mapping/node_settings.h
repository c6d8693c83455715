#pragma once

// Which of Godot's types and properties stand for a Camber node's, apart from its transform.
#include "core/formats/levels/godot/mapping/node_tree.h"
#include "core/scene/scene.h"

namespace camber::godot {

/// What decides how a node is written in Godot, besides the node itself.
struct Context {
    Dialect dialect;
    bool facesBack = false; ///< A follower whose +Z is forward in Godot.
    bool upVectors = false; ///< A follower's path has up vectors.
    bool inBody = false;
    bool isTemplate = false;    ///< As Scene::isTemplate(). In Godot it must show nothing.
    bool keepsWidth = false;    ///< A camera whose `fov` and `size` go from left to right in Godot.
    bool addsUpVectors = false; ///< A path has up vectors in Godot though not in Camber.
    double bakeInterval = 0;    ///< A path's interval in Godot, or 0 if it is Camber's.
};

/// For a node under `parent`. `facesBack` is as a new node has it.
[[nodiscard]] Context contextOf(const Node& node, const Node& parent, Dialect dialect);

/// The type that Camber gives a Godot path, follower or camera.
[[nodiscard]] std::optional<NodeType> typeFromGodot(std::string_view type);
/// The type that a node would come back as without metadata.
[[nodiscard]] NodeType plainTypeOf(const Node& node);
[[nodiscard]] std::string godotTypeOf(const Node& node, const Context& context);
/// Without the characters that Godot forbids.
[[nodiscard]] std::string godotName(std::string name);

[[nodiscard]] Settings settingsOf(const Node& node, const Context& context);
/// Reads into a node of a plain type, which has its rotation already. Sets `facesBack`.
void readSettings(Fields& fields, Node& node, Context& context);
/// The parts of those two that deal with a camera's lens. Reading sets `keepsWidth`.
void addCameraSettings(const Node& node, const Context& context, Settings& settings);
void readCameraSettings(Fields& fields, Node& node, Context& context);
/// Whether Godot leaves a follower's own rotation as it is.
[[nodiscard]] bool keepsRotation(const Node& follower, Dialect dialect);

/// The mesh or the collision shape of a Shape.
[[nodiscard]] std::optional<HeldResource> shapeResource(const Node& node, const Context& context);
/// Of a node whose mesh or collision shape is a box or a rectangle.
[[nodiscard]] std::optional<Vec3> boxSizeOf(const TreeNode& source, Project& project);

} // namespace camber::godot
