#pragma once

// Parts of an open Edit that several commands share.
#include "core/scene/edits/node_copies.h"
#include "undo/edit.h"

namespace camber {

/// For the edits of core/scene.
[[nodiscard]] NodeEditor editorOf(Edit& edit);

/// Keeps a node in place in the world when its parent's space changes by `change`, as
/// changeSpace() does, and puts it in any group that this takes.
void keepInWorld(Edit& edit, NodeEditor& editor, NodeId id, const Transform& change);

/// Edit::addCopies(), which also notes every copy in `copies`.
std::vector<NodeId> addNotedCopies(Edit& edit, NodeId parent, const Scene& from,
                                   std::span<const NodeId> sources, NodeCopies& copies,
                                   int index = -1);

/// Puts waypoints into a path through `add`, and keeps its followers and their keys in place.
void addWaypoints(Edit& edit, NodeId path, const std::function<void()>& add);

/// Moves a path's scale into its points. Its children stay as they are in the world.
void applyScale(Edit& edit, NodeId path);

/// For a new path: of a few that are easy to tell apart, the one that the scene has used least.
[[nodiscard]] Color freshPathColor(const Scene& scene);

} // namespace camber
