#pragma once

// The menus that belong to no one feature, a function each.
#include "app/actions/menu_context.h"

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

} // namespace camber
