#pragma once

#include "app/actions/menu_context.h"

namespace camber {

void fillCameraMenu(QMenu* menu, const MenuContext& context);
/// Starts a shot from the present view, and pilots its camera.
void startCameraShot(const MenuContext& context);

} // namespace camber
