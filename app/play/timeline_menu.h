#pragma once

#include "app/actions/menu_context.h"

namespace camber {

class TimelineView;

/// What can be done to the selected keys and the play range. It is also the Timeline's context
/// menu.
void fillTimelineMenu(QMenu* menu, const MenuContext& context, TimelineView* view);

} // namespace camber
