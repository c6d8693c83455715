#pragma once

// Making and removing links between paths.
#include "core/scene/edits/meetings.h"
#include "core/scene/edits/node_editor.h"

namespace camber {

/// Links a point, and those that it is linked with already, to a place, and moves them there. A
/// point is inserted at that place, without changing the shape, unless there is one. An end that
/// meets it at a wide angle becomes a corner. Returns the first point's index, which an inserted
/// one may have raised.
int linkPoint(NodeEditor& editor, PathPoint point, const PathPlace& target);
void setJunction(NodeEditor& editor, const PathPoint& point, int number);

/// Links paths at each of findMeetings(). An end that is not in line with the other path becomes a
/// corner, so that it keeps its shape.
void linkMeetings(NodeEditor& editor, std::span<const NodeId> paths);

/// Gives paths that have just been added junctions of their own, if they lie exactly on paths that
/// were there before.
void renumberCopies(NodeEditor& editor, std::span<const NodeId> added);

} // namespace camber
