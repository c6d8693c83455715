#include "app/common/messages.h"
#include "app/window/menus.h"

#include "viewport/tools/commands/node_commands.h"
#include <QMenu>

namespace camber {

void fillViewMenu(QMenu* menu, const MenuContext& c)
{
    Actions& actions = *c.actions;
    const MenuContext::Reason needs3D = c.needsScene([c](const Document&) {
        return c.view().dimension() == 3 ? QString() : App::tr("This is for the 3D view.");
    });
    actions.add(menu, {"view.frame-selection", App::tr("&Frame Selection"), "frame", "F", "",
                       [c] { c.view().frameSelection(); }, c.needsScene()});
    actions.add(menu, {"view.frame-all", App::tr("Frame &Everything"), "", "Home", "",
                       [c] { c.view().frameAll(); }, c.needsScene()});
    menu->addSeparator();
    const auto addSide = [&](const char* id, const QString& text, const char* keys,
                             const Vec3& direction) {
        const auto look = [direction](Navigator& view) { view.lookAlong(direction); };
        actions.add(menu,
                    {id, text, "", keys, "", [c, look] { c.view().navigate(look); }, needs3D});
    };
    addSide("view.front", App::tr("Fr&ont"), "1", Vec3::UnitZ());
    addSide("view.right", App::tr("&Right"), "3", Vec3::UnitX());
    addSide("view.top", App::tr("&Top"), "7", Vec3::UnitY());
    const auto toggle = [](Navigator& view) { view.setOrthographic(!view.orthographic()); };
    const auto orthographic = [c] {
        return c.workspace->current() && c.view().navigation().navigator().orthographic();
    };
    actions.add(menu, {"view.orthographic", App::tr("Ortho&graphic"), "", "5", "",
                       [c, toggle] { c.view().navigate(toggle); }, needs3D, orthographic});
    actions.add(menu,
                {"view.2d", App::tr("&2D View"), "", "2",
                 App::tr("Switches between the scene's 3D and 2D nodes."),
                 [c] { c.view().setDimension(c.view().dimension() == 2 ? 3 : 2); }, c.needsScene(),
                 [c] { return c.workspace->current() && c.view().dimension() == 2; }});
    const auto hasLevel = [](const Document& document) {
        return !commands::backdropsToDim(document).empty();
    };
    const auto dimmed = [c] {
        const std::vector<NodeId> backdrops =
            c.workspace->current() ? commands::backdropsToDim(c.document()) : std::vector<NodeId>();
        return !backdrops.empty()
               && c.document().scene().node(backdrops.front()).as<Backdrop>()->dimmed;
    };
    actions.add(
        menu,
        {"view.dim-level", App::tr("&Dim Level"), "", "Shift+L",
         App::tr("Darkens the selected layers, or else the whole level, so that paths stand out."),
         c.running(commands::toggleDimmed),
         c.needsScene(hasLevel, App::tr("The scene shows no level.")), dimmed});
}

} // namespace camber
