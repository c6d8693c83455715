#pragma once

// Linking paths, and routes across them. Each is one undo step.
#include "viewport/tools/common/curve_target.h"

namespace camber::commands {

/// The selected paths, and those in selected groups, that are unlocked and can be linked.
[[nodiscard]] std::vector<NodeId> pathsToLink(const Document& document);
/// Links those wherever they cross or touch at the same height. Returns false if that changes
/// nothing.
bool linkCrossings(Document& document);

/// The selected points that are linked; or with no points selected, all such of the selected paths.
[[nodiscard]] std::vector<PathPoint> pointsToUnlink(const Document& document);
void unlink(Document& document);

/// The route that is selected, or whose stop or follower is.
[[nodiscard]] std::optional<NodeId> selectedRoute(const Document& document);
/// Adds a stop, which is on `path`, to that route. With none, it starts one, with a follower.
void addStop(Document& document, NodeId path, const Vec3& world);

} // namespace camber::commands
