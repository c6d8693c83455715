#pragma once

#include "core/formats/levels/godot/reading/controls.h"

#include <array>

namespace camber::godot {

/// Whether a type takes no transform from its parent, and so hands none down.
[[nodiscard]] bool hasNoTransform(std::string_view type);
/// Whether Godot works out where a node is, so that there is no position to write.
[[nodiscard]] bool placesItself(const TreeNode& node);

/// Finds the local transforms of a tree's nodes, as they are when the level has just loaded. Warns
/// where one cannot be known.
class Placer {
public:
    Placer(const NodeTree& tree, Project& project) : m_tree(tree), m_project(project) {}

    [[nodiscard]] Placement placementOf(int source, Fields& fields, int dimension,
                                        bool quietly = false);
    /// Of a control, leaving out whatever depends on its text or its picture.
    [[nodiscard]] Vec2 sizeOf(int control) { return layout(false).sizeOf(control); }

private:
    /// The layout with unknown lengths guessed, or else with them taken as 0.
    ControlLayout& layout(bool guessing);
    Placement controlPlacement(int source, Fields& fields);
    Placement parallaxPlacement(Fields& fields);
    void warnOfScrolling(const TreeNode& layer);

    const NodeTree& m_tree;
    Project& m_project;
    std::array<std::optional<ControlLayout>, 2> m_layouts;
};

} // namespace camber::godot
