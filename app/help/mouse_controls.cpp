#include "app/help/mouse_controls.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/widgets.h"

#include <QFormLayout>
#include <QLabel>

namespace camber {

std::vector<MouseControl> mouseControls()
{
    return {
        {App::tr("Orbit"),
         App::tr("Middle drag, Alt+drag on empty space, or drag the axes in the corner")},
        {App::tr("Pan"), App::tr("Space+drag or Shift+middle drag; in 2D also right drag")},
        {App::tr("Zoom"), App::tr("Wheel or pinch")},
        {App::tr("Fly"), App::tr("Hold the right button, with W, A, S, D, Q and E")},
        {App::tr("Select points"), App::tr("Click, Shift+click, or drag a box")},
        {App::tr("Move up and down"), App::tr("Alt+drag a point, or press Y while dragging")},
        {App::tr("Move exactly"), App::tr("While dragging, press X, Y or Z and type a distance")},
        {App::tr("Move one handle"), App::tr("Shift+drag it")},
        {App::tr("Pull new handles"), App::tr("Ctrl+drag from a point")},
        {App::tr("Bend"), App::tr("Drag the curve")},
        {App::tr("Add a point"), App::tr("Ctrl+click on empty space")},
        {App::tr("Insert a point"), App::tr("Double-click or Ctrl+click the curve")},
        {App::tr("Corner or smooth"), App::tr("Double-click a point")},
        {App::tr("Round a corner"), App::tr("Select it, and drag the ring beside it")},
        {App::tr("Nudge"), App::tr("Arrow keys, and Page Up and Page Down; Shift goes further")},
        {App::tr("Open a menu"), App::tr("Right-click")},
        {App::tr("Cancel a drag"), App::tr("Esc")}};
}

void showMouseControls(QWidget* window)
{
    auto* dialog = new Dialog(window, App::tr("Mouse Controls"));
    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(22, 18, 22, 18);
    form->setHorizontalSpacing(28);
    for (const auto& [effect, how] : mouseControls())
        form->addRow(plainLabel(effect, "muted"), plainLabel(how));
    dialog->open();
}

} // namespace camber
