#pragma once

#include "undo/document.h"

#include <functional>

namespace camber::commands {

/// Whose custom properties are meant.
enum class Holders { Nodes, Points };

/// The keys of the current node, or of its first selected point. A waypoint counts as a point, and
/// its path as the node. Null if there is no such.
[[nodiscard]] const OtherKeys* shownKeys(const Document& document, Holders holders);
/// Changes those of every selected node or point, as one undo step.
void changeKeysOf(Document& document, const QString& stepName, Holders holders,
                  const std::function<void(OtherKeys&)>& change);
/// The same for one point, within an edit.
[[nodiscard]] OtherKeys& keysOfPoint(Edit& edit, NodeId path, int point);

} // namespace camber::commands
