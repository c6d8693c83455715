#include "app/common/messages.h"
#include "app/window/menus.h"
#include "viewport/tools/commands/network_commands.h"

#include <QMenu>

namespace camber {

void addJunctionActions(QMenu* menu, const MenuContext& c)
{
    const auto link = [c] {
        const std::size_t before = c.document().cache().junctions()->size();
        emit c.workspace->noted(
            commands::linkCrossings(c.document())
                ? App::tr("Linked. New junctions: %1.")
                      .arg(std::max(c.document().cache().junctions()->size(), before) - before)
                : App::tr("The paths do not meet at the same height anywhere that is not linked "
                          "already."));
    };
    c.actions->add(
        menu,
        {"path.link-crossings", App::tr("Link Where They Meet"), "junction", "L",
         App::tr("Makes a junction wherever the selected paths cross or touch at the same height."),
         link,
         c.needsScene(
             [](const Document& document) { return !commands::pathsToLink(document).empty(); },
             App::tr("Select paths first. Waypoint paths, routes and linked copies have no points "
                     "to link."))});
    c.actions->add(
        menu,
        {"point.unlink", App::tr("Unlink"), "", "Ctrl+L",
         App::tr("Parts the selected points, or else the whole path, from their junctions."),
         c.running(commands::unlink),
         c.needsScene(
             [](const Document& document) { return !commands::pointsToUnlink(document).empty(); },
             App::tr("Select a linked point or path first."))});
    const auto pickStops = [c] {
        c.workspace->toolSettings().mode = ToolMode::Stops;
        c.view().refresh();
    };
    c.actions->add(
        menu,
        {.id = "tool.stops",
         .text = App::tr("Add Stops to Route"),
         .icon = "stops",
         .tip = App::tr("Click where on the paths the route should go next."),
         .run = pickStops,
         .whyNot = c.needsScene(
             [](const Document& document) { return commands::selectedRoute(document).has_value(); },
             App::tr("Select a route first.")),
         .checked = [c] { return c.workspace->toolSettings().mode == ToolMode::Stops; },
         .shortText = App::tr("Add stops")});
}

void addCreateRoute(QMenu* menu, const MenuContext& c)
{
    const auto start = [c] {
        c.document().select({});
        c.workspace->toolSettings().mode = ToolMode::Stops;
        c.view().refresh();
    };
    const auto hasPaths = [c](const Document& document) {
        return std::ranges::any_of(document.cache().placements(),
                                   [&](const SceneCache::Placement& placed) {
                                       const Node& node = document.scene().node(placed.id);
                                       return isInNetwork(document.scene(), node)
                                              && node.dimension() == c.view().dimension();
                                   });
    };
    c.actions->add(menu, {"create.route", App::tr("Ro&ute"), "stops", "",
                          App::tr("The shortest way along linked paths. Click its start, any "
                                  "places on the way, and its end."),
                          start, c.needsScene(hasPaths, App::tr("Draw the paths for it first."))});
}

} // namespace camber
