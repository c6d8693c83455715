#include "app/common/messages.h"
#include "app/window/menus.h"

#include "core/analysis/walls.h"
#include "core/scene/values/tile_grid.h"
#include <QMenu>

namespace camber {

namespace {

void addStyles(QMenu* menu, const MenuContext& c)
{
    ToolSettings* settings = &c.workspace->toolSettings();
    const auto add = [&](const char* id, const QString& text, const QString& label,
                         const char* picture, const QString& tip, AddStyle style) {
        const auto choose = [c, settings, style] {
            settings->addStyle = style;
            c.view().refresh();
        };
        c.actions->add(menu,
                       {id, text, picture, "", tip, choose, c.needsScene(),
                        [settings, style] { return settings->addStyle == style; }, nullptr, label});
    };
    add("tool.add-smooth", App::tr("Add Smooth Points"), App::tr("Smooth"), "smooth",
        App::tr("The path curves through the points that you add."), AddStyle::Smooth);
    add("tool.add-straight", App::tr("Add Straight Lines"), App::tr("Straight"), "corner",
        App::tr("Straight lines join the points that you add."), AddStyle::Straight);
    add("tool.add-rounded", App::tr("Add Rounded Corners"), App::tr("Rounded"), "rounded",
        App::tr("Straight lines, with an arc at each corner."), AddStyle::Rounded);
}

void addSnapToCentres(QMenu* menu, const MenuContext& c)
{
    ToolSettings* settings = &c.workspace->toolSettings();
    const auto onlyCentres = [c, settings] {
        const TileGrid* tiles =
            c.workspace->current()
                ? SnapGrid::of(c.document().cache(), *settings, c.view().dimension()).tiles
                : nullptr;
        return tiles && tiles->atCentres;
    };
    const auto toggle = [c, settings] {
        settings->snapToCentres = !settings->snapToCentres;
        settings->snap = settings->snap || settings->snapToCentres;
        c.view().refresh();
    };
    c.actions->add(
        menu,
        {.id = "tool.snap-to-centres",
         .text = App::tr("Snap to Cell Centres"),
         .icon = "centres",
         .shortcuts = "Shift+S",
         .tip = App::tr("Snap uses the middle of each cell, in place of its corners."),
         .run = toggle,
         .whyNot = c.needsScene([onlyCentres](const Document&) { return !onlyCentres(); },
                                App::tr("This level's grid has only centres.")),
         .checked = [settings, onlyCentres] { return settings->snapToCentres || onlyCentres(); },
         .shortText = App::tr("Centres")});
}

} // namespace

void fillToolsMenu(QMenu* menu, const MenuContext& c)
{
    ToolSettings* settings = &c.workspace->toolSettings();
    const auto addMode = [&](const char* name, const QString& text, const char* picture,
                             const char* keys, const QString& tip, ToolMode mode) {
        const auto choose = [c, settings, mode] {
            // With no path to add to, adding starts one.
            const std::optional<CurveTarget> path = CurveTarget::selected(c.document());
            if ((mode == ToolMode::Add || mode == ToolMode::Draw || mode == ToolMode::Route)
                && (!path || path->path().route || path->dimension() != c.view().dimension()))
                c.actions->find("create.path")->trigger();
            settings->mode = mode;
            c.view().refresh();
        };
        const bool onPath =
            mode == ToolMode::Insert || mode == ToolMode::Delete || mode == ToolMode::Mark;
        const auto hasWalls = [c](const Document& document) {
            const Walls walls =
                c.view().dimension() == 2 ? wallsOf(document.scene(), document.cache()) : Walls();
            return !walls.walls.empty() || !walls.levels.empty();
        };
        c.actions->add(
            menu, {QString("tool.") + name, text, picture, keys, tip, choose,
                   onPath ? c.needsPath()
                   : mode != ToolMode::Route
                       ? c.needsScene()
                       : c.needsScene(hasWalls, App::tr("This needs walls in 2D. Select a layer of "
                                                        "the level, and turn Solid on.")),
                   [settings, mode] { return settings->mode == mode; }, nullptr,
                   mode == ToolMode::Route ? App::tr("Detour") : QString()});
    };
    addMode("select", App::tr("&Select"), "select", "Q",
            App::tr("Drag points, handles, tilt rings and the curve itself."), ToolMode::Select);
    addMode("move", App::tr("&Move"), "move", "W",
            App::tr("Move points or nodes by axis or plane."), ToolMode::Move);
    addMode("rotate", App::tr("&Rotate"), "rotate", "E",
            App::tr("Turn points or nodes about an axis."), ToolMode::Rotate);
    addMode("scale", App::tr("S&cale"), "scale", "R", App::tr("Stretch points or nodes."),
            ToolMode::Scale);
    menu->addSeparator();
    addMode("add", App::tr("&Add"), "point-add", "A",
            App::tr("Click to add points at the end of the path."), ToolMode::Add);
    addMode("insert", App::tr("&Insert"), "point-insert", "I",
            App::tr("Click the curve to insert a point without changing its shape."),
            ToolMode::Insert);
    addMode("delete", App::tr("&Delete"), "point-delete", "X",
            App::tr("Click points to delete them."), ToolMode::Delete);
    addMode("draw", App::tr("Dra&w"), "draw", "D",
            App::tr("Draw freehand; the stroke is fitted with few points."), ToolMode::Draw);
    addMode("route", App::tr("Route Aro&und Walls"), "route", "U",
            App::tr("Click where the path should go next. It takes the shortest way that keeps its "
                    "clearance from walls."),
            ToolMode::Route);
    addMode(
        "marker", App::tr("Mar&ker"), "marker", "M",
        App::tr("Click the curve to add a marker: a place to wait, slow down or send an event."),
        ToolMode::Mark);
    menu->addSeparator();

    addStyles(menu->addMenu(App::tr("New Points")), c);
    const auto addSwitch = [&](const char* id, const QString& text, const char* picture,
                               const char* keys, const QString& tip, bool ToolSettings::* flag) {
        const auto toggle = [c, settings, flag] {
            settings->*flag = !(settings->*flag);
            c.view().refresh();
        };
        const bool worksIn2D =
            flag != &ToolSettings::snapToGround && flag != &ToolSettings::tiltHandles;
        const auto applies = [c, worksIn2D](const Document&) {
            return worksIn2D || c.view().dimension() != 2;
        };
        c.actions->add(menu, {id, text, picture, keys, tip, toggle,
                              c.needsScene(applies, App::tr("This is for 3D paths.")),
                              [settings, flag] { return settings->*flag; }});
    };
    addSwitch("tool.snap-to-ground", App::tr("Snap to &ground"), "ground", "G",
              App::tr("New and dragged points go on the ground, plus the path's Height above."),
              &ToolSettings::snapToGround);
    addSwitch("tool.tilt-handles", App::tr("&Tilt handles"), "tilt", "T",
              App::tr("Shows a ring for banking each selected point."), &ToolSettings::tiltHandles);
    addSwitch("tool.time-ticks", App::tr("Tim&e ticks"), "ticks", "",
              App::tr("Shows where the selected path's follower is each second."),
              &ToolSettings::timeTicks);
    addSwitch("tool.snap", App::tr("S&nap"), "snap", "S",
              App::tr("Moves and turns go in steps. Ctrl toggles this during a drag."),
              &ToolSettings::snap);
    addSwitch(
        "tool.snap-to-tiles", App::tr("Use the &Level's Grid"), "", "",
        App::tr(
            "Snap takes the size and shape of the level's tiles, in place of the step for moves."),
        &ToolSettings::snapToTiles);
    addSwitch("tool.soft-selection", App::tr("Soft selection"), "soft", "O",
              App::tr("The points near the selected ones move with them, by less and less."),
              &ToolSettings::softSelection);
    addSnapToCentres(menu, c);
}

} // namespace camber
