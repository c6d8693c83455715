#pragma once

#include "app/window/menus.h"

namespace camber {

/// Asks for a speed and a largest angle, says what they would give, and on OK banks the path.
void askToBank(const MenuContext& context, NodeId path);

} // namespace camber
