#pragma once

#include "app/window/menus.h"

namespace camber::qa {

/// Record QA Script.
void addRecordAction(QMenu* menu, const MenuContext& context);

} // namespace camber::qa
