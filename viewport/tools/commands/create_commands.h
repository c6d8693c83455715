#pragma once

// The Create menu. Each is one undo step, and selects what it made.
#include "undo/document.h"

namespace camber {

/// What the view is looking at.
struct Focus {
    Vec3 centre = Vec3::Zero(); ///< On the ground or the grid, in the middle of the view.
    double radius = 10;         ///< What fills about half of the view there.
    Pose3D eye;
    int dimension = 3;
};

namespace commands {

/// Where a new node of a type belongs, given the selection: a follower on the selected path, a
/// camera or a shape on the selected follower, anything in the selected group.
[[nodiscard]] NodeId parentForNew(const Document& document, NodeType type);

/// Adds `node`, which starts as its type's defaults, with the settings that suit a new one.
/// `name` is what the history calls the step.
void createNode(Document& document, const QString& name, Node node, const Focus& focus);

/// Puts a model, a picture or a scene on a follower, in place of the stand-in that a new wave has.
void carry(Document& document, const QString& name, NodeId follower, Node cargo);

enum class ReadyShape { Circle, RoundedRectangle, Arc, Helix };
void createShape(Document& document, ReadyShape shape, const Focus& focus);

/// A closed rail over the ground, with a follower and a camera on it.
void createCameraRail(Document& document, const Focus& focus);
/// A carved river that winds downhill through the middle of the view.
void createRiver(Document& document, const Focus& focus);

} // namespace commands
} // namespace camber
