#pragma once

#include "app/common/dialogs.h"

namespace camber {

class Actions;

/// Finds an action by a few letters of its name, and runs it.
class ActionPalette : public Dialog {
    Q_OBJECT

public:
    ActionPalette(const Actions& actions, int dimension, QWidget* parent);

protected:
    bool event(QEvent* event) override;
};

} // namespace camber
