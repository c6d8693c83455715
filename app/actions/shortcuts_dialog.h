#pragma once

#include <QDialog>

namespace camber {

class Actions;

/// Changes shortcuts. Each change takes effect, and is remembered, at once.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(Actions& actions, QWidget* parent);
};

} // namespace camber
