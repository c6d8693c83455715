#pragma once

// Giving a node another parent's space without moving it in the world.
#include "core/scene/edits/node_editor.h"

namespace camber {

/// By how much `linear` stretches every length, if it does so evenly. It may mirror.
[[nodiscard]] std::optional<double> evenStretchOf(const Mat3& linear, int dimension);

/// Applies `change`, which leads from the old parent's space to the new one's, to a node's
/// position, rotation and scale and to their keys.
///
/// A node cannot hold shear, nor can its rotation keys be turned about just any axis. With
/// `mayGroup`, what it cannot hold is returned as one or two groups, the outer first, for the
/// caller to put it in. Without, that part is dropped.
[[nodiscard]] std::vector<Node> changeSpace(NodeEditor& editor, NodeId id, const Transform& change,
                                            bool mayGroup);

/// Turns a node's rotation, and its keys, as `linear` does. Returns how that stretches its axes.
Vec3 turnNode(NodeEditor& editor, NodeId id, const Mat3& linear);

/// The rotation V for which `linear` V has no shear, by Jacobi's one-sided method. Unlike a sorted
/// singular value decomposition, it leaves a 2D node's Z axis alone.
[[nodiscard]] Mat3 stretchAxesOf(Mat3 linear);

} // namespace camber
