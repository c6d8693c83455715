#pragma once

#include "app/actions/menu_context.h"

namespace camber::qa {

/// Record QA Script.
void addRecordAction(QMenu* menu, const MenuContext& context);

} // namespace camber::qa
