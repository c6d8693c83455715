#pragma once

// The menus that belong to no one feature, a function each.
#include "app/actions/menu_context.h"
#include "viewport/tools/common/handle.h"

class QSettings;

namespace camber {

void fillFileMenu(QMenu* menu, const MenuContext& context);
void fillEditMenu(QMenu* menu, const MenuContext& context, const std::function<void()>& rename);
/// A choice that takes effect at the next start.
void addLanguageActions(QMenu* menu, const MenuContext& context, QSettings& settings);
void fillCreateMenu(QMenu* menu, const MenuContext& context);
void fillToolsMenu(QMenu* menu, const MenuContext& context);
void fillPathMenu(QMenu* menu, const MenuContext& context);
void fillViewMenu(QMenu* menu, const MenuContext& context);
// Parts of the Path and Create menus.
void addJunctionActions(QMenu* menu, const MenuContext& c);
void addCreateRoute(QMenu* menu, const MenuContext& c);
void addShapingActions(QMenu* menu, const MenuContext& c);
/// Flip, Align and Distribute, for the Edit menu.
void addArrangeActions(QMenu* menu, const MenuContext& c);

/// For what is under the cursor in the viewport, which is selected. `create` is the Create menu.
void showContextMenu(const MenuContext& c, QMenu* create, const QPoint& onScreen,
                     const Handle& under);

} // namespace camber
