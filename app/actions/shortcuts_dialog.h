#pragma once

#include "app/common/dialogs.h"

namespace camber {

class Actions;

/// Changes shortcuts. Each change takes effect, and is remembered, at once.
class ShortcutsDialog : public Dialog {
    Q_OBJECT

public:
    ShortcutsDialog(Actions& actions, QWidget* parent);
};

} // namespace camber
