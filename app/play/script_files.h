#pragma once

// Choosing, making and opening the Lua files that nodes name.
#include "undo/document.h"

class QToolButton;

namespace camber {

/// Gives a button the menu for a node's script. `file` is asked for the present one.
void offerScriptMenu(QToolButton* button, const std::function<QString()>& file,
                     const Document& document, NodeId node,
                     const std::function<void(const QString&)>& chosen);

} // namespace camber
