#pragma once

#include <QString>

#include <vector>

class QWidget;

namespace camber {

struct MouseControl {
    QString effect;
    QString how;
};

/// For Help > Mouse Controls, and for docs/shortcuts.md.
[[nodiscard]] std::vector<MouseControl> mouseControls();
void showMouseControls(QWidget* window);

} // namespace camber
