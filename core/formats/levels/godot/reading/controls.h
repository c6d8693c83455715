#pragma once

// Where Godot's layout puts a Control, which has no position of its own: only anchors and offsets,
// or a place in a container.
#include "core/formats/levels/godot/mapping/node_tree.h"
#include "core/formats/levels/godot/mapping/placement.h"

namespace camber::godot {

/// Goes by a node's properties too, since an add-on's control has a type of its own.
[[nodiscard]] bool isControl(const TreeNode& node);

/// Lays out the controls that it is asked for, and those that they depend on.
class ControlLayout {
public:
    /// `guess` stands for each length that depends on a font, a picture or a theme. A control that
    /// two guesses put in one place does not depend on them.
    ControlLayout(const NodeTree& tree, const ConfigFile& project, double guess);

    [[nodiscard]] const Vec2& window() const { return m_window; }
    [[nodiscard]] Vec2 sizeOf(int control) { return rectOf(control).size; }
    [[nodiscard]] Placement placementOf(int control, Fields& fields);

private:
    struct Rect {
        Vec2 position = Vec2::Zero();
        Vec2 size = Vec2::Zero();
    };

    [[nodiscard]] bool isArranged(int node) const;
    [[nodiscard]] std::vector<int> arrangedBy(int container) const;
    [[nodiscard]] double themeConstant(int container, const std::string& name, double usual) const;
    /// What a container keeps free: `position` before its children, and `size` in all.
    [[nodiscard]] Rect marginsOf(int container) const;
    Vec2 minimumOf(int control);
    Vec2 anchorArea(int control);
    Rect rectOf(int control);
    void arrange(int container);
    void arrangeInLine(int container, int axis, const Vec2& size);
    void fit(int child, Rect room);

    const NodeTree& m_tree;
    Vec2 m_window;
    bool m_themed; ///< The project has a theme of its own.
    double m_guess;
    std::unordered_map<int, Vec2> m_minimums;
    std::unordered_map<int, Rect> m_rects;
};

} // namespace camber::godot
