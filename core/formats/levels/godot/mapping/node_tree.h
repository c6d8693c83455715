#pragma once

#include "core/formats/levels/godot/text/project.h"

namespace camber::godot {

/// A node as Godot would make it, from the scene that defines it and those that override it.
struct TreeNode {
    std::string name;
    /// Empty if it comes from a model, or from a scene that was not found.
    std::string type;
    std::string model;     ///< The file of the model that it is an instance of.
    bool instance = false; ///< Of a scene or a model.
    /// It is known only because the level names it, within a model or a scene that was not read.
    bool unknown = false;
    bool onBone = false; ///< A model's bone attachment, which its skeleton places.
    int parent = -1;
    int depth = 0;
    std::vector<int> children;
    std::vector<const Section*> layers; ///< Its sections, with the outermost scene's last.
    /// For a node of a model: the first of its layers, which has the transform that it comes with.
    std::shared_ptr<const TextResource> imported;
    int modelNode = -1; ///< For such a node: its index in readModelNodes().

    /// The section that `file` has for it, or null.
    [[nodiscard]] const Section* sectionIn(const TextResource& file) const
    {
        return !layers.empty() && layers.back()->file == &file ? layers.back() : nullptr;
    }
};

/// The root is first, and each node comes after its parent.
using NodeTree = std::vector<TreeNode>;

/// A scene of the project, with its instances expanded.
Result<NodeTree> buildTree(Project& project, const TextResource& file);

/// Whether a file is one that a backdrop can show, going by its suffix.
[[nodiscard]] bool isModel(std::string_view file);

/// The instance by which a sweep or a repeat has what it builds. Camber builds that afresh, so it
/// does not read the scene.
inline constexpr std::string_view builtNodeName = "CamberBuilt";

} // namespace camber::godot
