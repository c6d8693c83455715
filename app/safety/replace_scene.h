#pragma once

#include "core/formats/files/scene_files.h"
#include "undo/document.h"

namespace camber {

/// Makes a document hold another scene, as one undo step, so that what it held is not lost. Nodes
/// of the same names stay selected.
void replaceScene(Document& document, const OpenedScene& opened, const QString& step);

} // namespace camber
