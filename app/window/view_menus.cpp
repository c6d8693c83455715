#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/window/menus.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>

namespace camber {
namespace {

void showControls(QWidget* window)
{
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(App::tr("Mouse Controls"));
    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(22, 18, 22, 18);
    form->setHorizontalSpacing(28);
    const auto row = [&](const QString& effect, const QString& how) {
        form->addRow(plainLabel(effect, "muted"), plainLabel(how));
    };
    row(App::tr("Orbit"),
        App::tr("Middle drag, Alt+drag on empty space, or drag the axes in the corner"));
    row(App::tr("Pan"), App::tr("Space+drag or Shift+middle drag; in 2D also right drag"));
    row(App::tr("Zoom"), App::tr("Wheel or pinch"));
    row(App::tr("Fly"), App::tr("Hold the right button, with W, A, S, D, Q and E"));
    row(App::tr("Select points"), App::tr("Click, Shift+click, or drag a box"));
    row(App::tr("Move up and down"), App::tr("Alt+drag a point, or press Y while dragging"));
    row(App::tr("Move exactly"), App::tr("While dragging, press X, Y or Z and type a distance"));
    row(App::tr("Move one handle"), App::tr("Shift+drag it"));
    row(App::tr("Pull new handles"), App::tr("Ctrl+drag from a point"));
    row(App::tr("Bend"), App::tr("Drag the curve"));
    row(App::tr("Add a point"), App::tr("Ctrl+click on empty space"));
    row(App::tr("Insert a point"), App::tr("Double-click or Ctrl+click the curve"));
    row(App::tr("Corner or smooth"), App::tr("Double-click a point"));
    row(App::tr("Cancel a drag"), App::tr("Esc"));
    dialog->open();
}

void showAbout(QWidget* window)
{
    auto* box = new QMessageBox(window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(App::tr("About Camber"));
    box->setIconPixmap(window->windowIcon().pixmap(QSize(64, 64), window->devicePixelRatio()));
    box->setText(App::tr("Camber %1\n\nA path editor for level designers.\nRunning on Qt %2.")
                     .arg(QCoreApplication::applicationVersion(), qVersion()));
    box->addButton(App::tr("OK"), QMessageBox::AcceptRole);
    box->open();
}

} // namespace

void fillViewMenu(QMenu* menu, const MenuContext& c)
{
    Actions& actions = *c.actions;
    const MenuContext::Reason needs3D = c.needsScene([c](const Document&) {
        return c.view().dimension() == 3 ? QString() : App::tr("This is for the 3D view.");
    });
    actions.add(menu, {"view.frame-selection",
                       App::tr("&Frame Selection"),
                       "frame",
                       "F",
                       {},
                       [c] { c.view().frameSelection(); },
                       c.needsScene()});
    actions.add(menu, {"view.frame-all",
                       App::tr("Frame &Everything"),
                       {},
                       "Home",
                       {},
                       [c] { c.view().frameAll(); },
                       c.needsScene()});
    menu->addSeparator();
    const auto addSide = [&](const char* id, const QString& text, const char* keys,
                             const Vec3& direction) {
        actions.add(menu,
                    {id,
                     text,
                     {},
                     keys,
                     {},
                     [c, direction] {
                         c.view().navigate([&](Navigator& view) { view.lookFrom(direction); });
                     },
                     needs3D});
    };
    addSide("view.front", App::tr("Fr&ont"), "1", Vec3::UnitZ());
    addSide("view.right", App::tr("&Right"), "3", Vec3::UnitX());
    addSide("view.top", App::tr("&Top"), "7", Vec3::UnitY());
    actions.add(menu, {"view.orthographic",
                       App::tr("Ortho&graphic"),
                       {},
                       "5",
                       {},
                       [c] {
                           c.view().navigate(
                               [](Navigator& view) { view.setOrthographic(!view.orthographic()); });
                       },
                       needs3D,
                       [c] {
                           return c.workspace->current()
                                  && c.view().navigation().navigator().orthographic();
                       }});
    actions.add(menu, {"view.2d",
                       App::tr("&2D View"),
                       {},
                       "2",
                       App::tr("Switches between the scene's 3D and 2D nodes."),
                       [c] { c.view().setDimension(c.view().dimension() == 2 ? 3 : 2); },
                       c.needsScene(),
                       [c] { return c.workspace->current() && c.view().dimension() == 2; }});
}

void fillHelpMenu(QMenu* menu, const MenuContext& c)
{
    c.actions->add(menu, {"help.controls", App::tr("&Mouse Controls"), {}, "F1", {}, [c] {
                              showControls(c.window);
                          }});
    c.actions->add(
        menu, {"help.about", App::tr("&About Camber"), {}, {}, {}, [c] { showAbout(c.window); }});
}

} // namespace camber
