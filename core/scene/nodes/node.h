#pragma once

#include "core/scene/nodes/type_list.h"
#include <utility>

namespace camber {

/// Never reused within a scene. Root is the unseen parent of the top-level nodes.
enum class NodeId : std::uint32_t { Root = 0 };

/// Ids from here on are of the copies that a wave has while it runs.
inline constexpr std::uint32_t firstCopyId = 1U << 30;

/// Whether the editor draws a node. The game goes by Node::visible alone.
enum class EditorVisibility { AsInGame, Hidden, Shown };

/// A plain value. A 2D node has z = 0, and turns about Z only. File names are absolute
/// here and relative in a saved scene, so that Save As and undo need not know about each other.
struct Node {
    NodeId id = NodeId::Root;
    NodeId parent = NodeId::Root;
    std::vector<NodeId> children;

    NodeType type = NodeType::Node3D;
    std::string name;
    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero();
    Vec3 scale = Vec3::Ones();
    bool visible = true;
    EditorVisibility editorVisibility = EditorVisibility::AsInGame;
    bool locked = false;
    std::string script;
    std::vector<std::string> silenced; ///< The rules that are not checked for this node.
    /// As a waypoint: the values that it gives its path's channels.
    std::vector<std::pair<std::string, double>> channels;
    NodeData data;
    OtherKeys otherKeys;
    OtherKeys otherProperties;
    // Of a wave's copy, and of all below it.
    NodeId original = NodeId::Root;
    int copy = 0; ///< From 1. The original is 0.

    /// The node's Path, Follower and so on, or null if it is of another kind.
    template <class Data>
    [[nodiscard]] const Data* as() const
    {
        return std::get_if<Data>(&data);
    }
    template <class Data>
    [[nodiscard]] Data* as()
    {
        return std::get_if<Data>(&data);
    }

    /// Null unless it has a stretch of a path.
    [[nodiscard]] const AlongPath* along() const;
    [[nodiscard]] AlongPath* along()
    {
        return const_cast<AlongPath*>(std::as_const(*this).along());
    }

    [[nodiscard]] int dimension() const;
    [[nodiscard]] bool shownInEditor() const
    {
        return editorVisibility == EditorVisibility::AsInGame
                   ? visible
                   : editorVisibility == EditorVisibility::Shown;
    }
    /// Leaves what the game shows as it is.
    void showInEditor(bool shown)
    {
        editorVisibility = shown == visible ? EditorVisibility::AsInGame
                           : shown          ? EditorVisibility::Shown
                                            : EditorVisibility::Hidden;
    }
    /// std::nullopt takes the value away.
    void setChannel(std::string_view channel, std::optional<double> value);
    [[nodiscard]] Transform transform() const;
    /// Sets position, rotation and scale. Shear, which a node cannot hold, is dropped.
    void setTransform(const Transform& transform);

    bool operator==(const Node&) const = default;
};

/// Whether it is a backdrop whose file is a level, and not a model.
[[nodiscard]] bool showsLevel(const Node& node);

} // namespace camber
