#pragma once

#include "app/actions/menu_context.h"

namespace camber {

/// Level and Auto-bank.
void addBankActions(QMenu* menu, const MenuContext& context);
/// Colouring the path, and its curvature comb.
void addStudyActions(QMenu* menu, const MenuContext& context);

} // namespace camber
