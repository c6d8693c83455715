#include "app/help/help_menu.h"
#include "app/common/messages.h"
#include "app/help/manual_window.h"
#include "app/help/mouse_controls.h"

#include <QMenu>
#include <QMessageBox>

namespace camber {
namespace {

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

void fillHelpMenu(QMenu* menu, const MenuContext& c)
{
    const auto opening = [c](const QString& link) {
        return [c, link] { ManualWindow::open(c.window, link); };
    };
    c.actions->add(menu,
                   {"help.manual", App::tr("Ma&nual"), "manual", "Shift+F1", {}, opening({})});
    c.actions->add(
        menu,
        {"help.tutorials", App::tr("&Tutorials"), "tutorials", {}, {}, opening("tutorials.md")});
    c.actions->add(menu,
                   {"help.nodes", App::tr("No&de Reference"), {}, {}, {}, opening("nodes.md")});
    c.actions->add(menu, {"help.lua", App::tr("&Lua Reference"), {}, {}, {}, opening("lua.md")});
    menu->addSeparator();
    c.actions->add(menu, {"help.controls", App::tr("&Mouse Controls"), {}, "F1", {}, [c] {
                              showMouseControls(c.window);
                          }});
    menu->addSeparator();
    c.actions->add(
        menu, {"help.about", App::tr("&About Camber"), {}, {}, {}, [c] { showAbout(c.window); }});
}

} // namespace camber
