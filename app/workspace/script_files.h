#pragma once

// Choosing, making and opening the Lua files that nodes name.
#include "undo/document.h"

class QToolButton;

namespace camber {

/// Gives a button the menu for a node's script. `file` is asked for the present one.
void offerScriptMenu(QToolButton* button, const std::function<QString()>& file,
                     const Document& document, NodeId node,
                     const std::function<void(const QString&)>& chosen);

/// Copies the scripts that an example brought with it to a folder beside `sceneFile`, and points
/// the nodes at the copies, as an undo step. No file is replaced.
Result<> copyBuiltInScripts(Document& document, const QString& sceneFile);

} // namespace camber
