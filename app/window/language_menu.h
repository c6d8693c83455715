#pragma once

class QMenu;
class QSettings;

namespace camber {

struct MenuContext;

/// A choice that takes effect at the next start.
void addLanguageActions(QMenu* menu, const MenuContext& context, QSettings& settings);

} // namespace camber
