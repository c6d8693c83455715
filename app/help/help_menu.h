#pragma once

#include "app/actions/menu_context.h"

namespace camber {

void fillHelpMenu(QMenu* menu, const MenuContext& context);

} // namespace camber
