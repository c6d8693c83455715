#pragma once

#include "app/actions/menu_context.h"

namespace camber {

void fillSimulateMenu(QMenu* menu, const MenuContext& context);

} // namespace camber
