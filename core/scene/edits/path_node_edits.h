#pragma once

// Edits of a path in its scene. Each changes only what it says: the rest of the shape, the bank,
// the speed limits, and the followers and their keys stay as they are in the world. The editor and
// Lua both come here. Adding, moving and removing nodes is left to the caller.
#include "core/scene/edits/carry_followers.h"
#include "core/scene/edits/segment_origins.h"

namespace camber {

/// Followers and markers on a closing segment that goes move to the nearer end.
void setPathClosed(NodeEditor& editor, NodeId path, bool closed);

/// Followers that move by their speed set off the other way: from where they are, or from the new
/// start if they stood at the old one and would otherwise have no trip left.
void reversePathNode(NodeEditor& editor, NodeId path);
/// Of a closed path. A follower at the old start is treated as by reversePathNode().
void startPathAt(NodeEditor& editor, NodeId path, int point);

/// Inserts points on the curve, and more where Smooth tilt needs them to keep the bank. Returns the
/// index of the first cut's point. Not for a waypoint path.
int insertOnPath(NodeEditor& editor, NodeId path, std::span<const SegmentCut> cuts);
/// To be called after points or waypoints were put into a path that was `before`. `origins` has the
/// old index of each point, or -1.
void keepThroughNewPoints(NodeEditor& editor, NodeId path, const SourceCurve& before,
                          std::span<const int> origins);

/// Opens a closed path at a point, which becomes both its ends.
void cutPathOpen(NodeEditor& editor, NodeId path, int point);
/// Cuts an open path, which was `whole`, at a point. It keeps the first part and returns the
/// second. Each follower then needs keepOnPart().
[[nodiscard]] Path cutPathInTwo(NodeEditor& editor, NodeId path, const SourceCurve& whole,
                                int point);
/// For a follower that is to ride `part`, which starts at `start` along `whole`.
void keepOnPart(NodeEditor& editor, NodeId follower, const SourceCurve& whole, double start,
                const SourceCurve& part);

/// Makes `path` take in `other`, whose space `across` leads from, at their nearest ends. The
/// followers of `other` are made ready to ride `path`.
void joinPathNodes(NodeEditor& editor, NodeId path, NodeId other, const Transform& across);

/// Moves a path's scale into its points, and into its followers' speeds and sizes. Its other
/// children need changeSpace() with the result, which is that scale.
[[nodiscard]] Transform applyPathScale(NodeEditor& editor, NodeId path);

/// Takes points of a path of this type to another space, with their lean, widths and speed limits.
void transformPoints(Path& points, NodeType type, const Transform& transform);

} // namespace camber
