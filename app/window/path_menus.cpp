#include "app/checks/check_menus.h"
#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/theme.h"
#include "app/window/menus.h"
#include "viewport/tools/commands/build_commands.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/commands/timing_commands.h"

#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/commands/shaping_commands.h"
#include "viewport/tools/common/movables.h"
#include "viewport/tools/timing/trip.h"
#include <QMenu>

namespace camber {
namespace {

QString wantsHandles(const CurveTarget& path)
{
    return path.hasHandles() ? QString()
                             : App::tr("Waypoints have no handles. Convert it to a path first.");
}

QString wantsPoints(const CurveTarget& path)
{
    if (!path.hasHandles())
        return wantsHandles(path);
    return path.selectedPoints().empty() ? App::tr("Select a point first.") : QString();
}

QString wantsSegments(const CurveTarget& path)
{
    return path.curve().segmentCount() > 0 ? QString()
                                           : App::tr("The path needs at least two points.");
}

MenuContext::Reason needsGround(const MenuContext& c, bool handles)
{
    return c.needsPath([c, handles](const CurveTarget& path) {
        if (path.dimension() == 2 || c.document().cache().ground().empty())
            return App::tr("This needs a 3D path, and a terrain, a backdrop or locked boxes.");
        return handles ? wantsHandles(path) : QString();
    });
}

void reshape(const MenuContext& c, const commands::Reshaping& job)
{
    Document* document = &c.document();
    c.workspace->tasks().start(
        job.name, document, [job] { return job.work(); },
        [c, job, document](const std::vector<Path>& results) {
            int before = 0;
            int after = 0;
            for (std::size_t i = 0; i < results.size(); ++i) {
                before += job.parts[i].before.curve.pointCount();
                after += results[i].curve.pointCount();
            }
            c.applyReshaping(
                *document, job, results,
                App::tr("%1: from %2 points to %3.").arg(job.name).arg(before).arg(after));
        });
}

/// Asks for a tolerance, starting from a two-hundredth of what the view shows, but not from so
/// little that a close look at one point would crowd a long path with them.
std::function<void()> withTolerance(const MenuContext& c, const QString& title,
                                    const QString& explanation,
                                    commands::Reshaping (*prepare)(const Document&, double))
{
    return [=] {
        const double guess = std::pow(10, std::round(std::log10(c.view().focus().radius / 200)));
        double least = 0.001;
        for (const CurveTarget& path : commands::selectedPaths(c.document()))
            least =
                std::max(least, std::pow(10, std::floor(std::log10(path.baked().length() / 2000))));
        askForNumber(c.window,
                     {title, explanation, c.view().dimension() == 2 ? App::tr("px") : App::tr("m"),
                      std::max(guess, least), 0.001},
                     [=](double tolerance) { reshape(c, prepare(c.document(), tolerance)); });
    };
}

void addWholePathActions(QMenu* menu, const MenuContext& c)
{
    Actions& actions = *c.actions;
    const auto selected = [c] {
        return c.workspace->current() ? CurveTarget::selected(c.document()) : std::nullopt;
    };
    const auto toggleClosed = [c] {
        ToolSettings& settings = c.workspace->toolSettings();
        if (settings.mode == ToolMode::Add
            && !CurveTarget::selected(c.document())->curve().closed())
            commands::closeAsAdded(c.document(), settings);
        else
            commands::toggleClosed(c.document());
        if (settings.mode == ToolMode::Add)
            settings.mode = ToolMode::Select;
        c.view().refresh();
    };
    actions.add(menu,
                {.id = "path.close",
                 .text = App::tr("&Closed"),
                 .icon = "close-path",
                 .shortcuts = "C",
                 .tip = App::tr("Joins the last point to the first, or opens the path again."),
                 .run = toggleClosed,
                 .whyNot =
                     [selected, other = c.needsPath(wantsSegments)] {
                         return selected() && selected()->path().route ? QString() : other();
                     },
                 .checked = [selected] { return selected() && selected()->curve().closed(); },
                 .shortText = App::tr("Close")});
    actions.add(menu, {"path.reverse", App::tr("&Reverse"), "reverse", "",
                       App::tr("Makes the path run the other way."), c.running(commands::reverse),
                       c.needsPath(wantsSegments)});
    actions.add(
        menu, {.id = "path.apply-scale",
               .text = App::tr("Apply Scale"),
               .tip = App::tr(
                   "Moves the path's scale into its points, so that its lengths are the world's."),
               .run = c.running(commands::applyScales),
               .whyNot = c.needsPath([](const CurveTarget& path) {
                   return path.node().scale == Vec3::Ones() ? App::tr("The path is not scaled.")
                                                            : QString();
               })});
    const auto standing = [c, selected] {
        return c.workspace->current() && !selected() && !c.document().cache().ground().empty()
               && c.document().selection().nodes.size() <= 1000
               && Movables(c.document(), 3).canStand();
    };
    actions.add(menu,
                {.id = "path.fit-to-ground",
                 .text = App::tr("&Fit to Ground"),
                 .icon = "ground",
                 .shortcuts = "Ctrl+G",
                 .tip = App::tr(
                     "Moves every point to the ground, plus the path's Height "
                     "above, as far as its Max slope allows. It stands shapes and models there."),
                 .run =
                     [c, standing] {
                         standing() ? commands::dropToGround(c.document())
                                    : commands::fitToGround(c.document());
                     },
                 .whyNot = [standing, other = needsGround(
                                          c, false)] { return standing() ? QString() : other(); },
                 .shortText = App::tr("Fit to ground")});
    actions.add(menu,
                {"path.drape", App::tr("Dra&pe…"), "drape", "Ctrl+Shift+G",
                 App::tr("Fits to the ground, and adds the points needed to follow it in between."),
                 withTolerance(c, App::tr("Drape"),
                               App::tr("How far may the curve stray from its height above the "
                                       "ground? Less adds more points."),
                               commands::draping),
                 needsGround(c, true)});
    actions.add(menu, {"path.carve", App::tr("Car&ve"), "carve", "",
                       App::tr("Cuts the river's bed into the terrain."),
                       c.running(commands::toggleCarve), c.needsPath([](const CurveTarget& path) {
                           return path.isRiver() ? QString() : App::tr("Only a river can carve.");
                       }),
                       [selected] { return selected() && selected()->path().carve; }});
    menu->addSeparator();
    actions.add(menu, {"path.subdivide", App::tr("Su&bdivide"), "", "",
                       App::tr("Halves the segments between the selected points, or all of them."),
                       c.running(commands::subdivide), c.needsPath(wantsSegments)});
    actions.add(menu,
                {"path.simplify", App::tr("Simplif&y…"), "simplify", "",
                 App::tr("Keeps the shape with fewer points."),
                 withTolerance(c, App::tr("Simplify"),
                               App::tr("How far may the curve move? More leaves fewer points."),
                               commands::simplifying),
                 c.needsPath(wantsHandles)});
    actions.add(menu, {"path.split", App::tr("Sp&lit at Point"), "", "", "",
                       c.running(commands::split), c.needsPath([c](const CurveTarget&) {
                           return commands::canSplit(c.document())
                                      ? QString()
                                      : App::tr("Select one point that is not an end.");
                       })});
    actions.add(menu, {"path.join", App::tr("&Join"), "", "Ctrl+J",
                       App::tr("Joins two paths at their nearest ends."), c.running(commands::join),
                       c.needsScene(commands::canJoin,
                                    App::tr("Select two open, unlocked paths of the same type."))});
    actions.add(
        menu, {"path.convert", App::tr("Convert &Waypoints to Path"), "", "",
               App::tr("Gives the same curve handles and tilt."),
               c.running(commands::convertWaypoints), c.needsPath([](const CurveTarget& path) {
                   return path.hasHandles() ? App::tr("Select a waypoint path first.") : QString();
               })});
}

void addBuildActions(QMenu* menu, const MenuContext& c)
{
    using enum commands::Buildable;
    const auto add = [&](const char* id, const QString& text, const char* picture,
                         const QString& tip, commands::Buildable what) {
        c.actions->add(menu, {id, text, picture, "", tip, c.running([c, what](Document& document) {
                                  // The path is no longer selected, so there is nothing to add
                                  // points to.
                                  c.workspace->toolSettings().mode = ToolMode::Select;
                                  commands::buildAlongPath(document, what);
                              }),
                              c.needsScene([what](const Document& document) {
                                  return commands::whyNotBuild(document, what);
                              })});
    };
    add("path.build.road", App::tr("&Road"), "road",
        App::tr("A two-lane road that cuts and fills the terrain."), Road);
    add("path.build.kerbs", App::tr("&Kerbs"), "race-track",
        App::tr("Striped kerbs on both edges of the road."), Kerbs);
    add("path.build.barriers", App::tr("&Barriers"), "wall",
        App::tr("A low wall on each side of the road."), Barriers);
    add("path.build.bridge", App::tr("Bri&dge or Tunnel"), "bridge",
        App::tr("A stretch where the road leaves the terrain as it is."), Bridge);
    add("path.build.pillars", App::tr("Pi&llars"), "pillars",
        App::tr("Supports that reach down to the ground."), Pillars);
    menu->addSeparator();
    add("path.build.rails", App::tr("R&ails"), "coaster",
        App::tr("A coaster's rails, with their spine and ties."), Rails);
    add("path.build.pipe", App::tr("&Pipe"), "pipe", App::tr("A pipe with flanges."), Pipe);
    add("path.build.wall", App::tr("&Wall"), "wall", App::tr("An upright wall."), Wall);
    add("path.build.fence", App::tr("&Fence"), "fence",
        App::tr("Posts and rails that follow the ground."), Fence);
    add("path.build.tree-line", App::tr("&Tree Line"), "tree", App::tr("A row of varied trees."),
        TreeLine);
    add("path.build.forest", App::tr("F&orest"), "tree",
        App::tr("Fills a closed path with trees, clear of roads and rivers."), Forest);
}

void addPointActions(QMenu* menu, const MenuContext& c)
{
    using commands::PointKind;
    Actions& actions = *c.actions;
    const auto addKind = [&](const char* id, const QString& text, const char* picture,
                             const char* keys, const QString& tip, PointKind kind) {
        actions.add(menu, {id, text, picture, keys, tip, c.running([kind](Document& document) {
                               commands::setPointKind(document, kind);
                           }),
                           c.needsPath(wantsPoints)});
    };
    addKind("point.corner", App::tr("Make C&orner"), "corner", "V", App::tr("Removes the handles."),
            PointKind::Corner);
    addKind("point.smooth", App::tr("Make &Smooth"), "smooth", "B",
            App::tr("Auto handles, which follow the neighbours."), PointKind::Auto);
    addKind("point.mirrored", App::tr("&Mirror Handles"), "", "",
            App::tr("In line, and of one length."), PointKind::Mirrored);
    addKind("point.aligned", App::tr("&Align Handles"), "", "",
            App::tr("In line, each of its own length."), PointKind::Aligned);
    addKind("point.free", App::tr("Fr&ee Handles"), "", "", App::tr("Each moves alone."),
            PointKind::Free);
    actions.add(menu, {"point.reset-tilt", App::tr("Reset &Tilt"), "", "Shift+T", "",
                       c.running(commands::resetTilt), c.needsPath(wantsPoints)});
    menu->addSeparator();
    actions.add(menu, {"point.dissolve", App::tr("&Dissolve Points"), "", "Ctrl+Del",
                       App::tr("Removes points, and refits their neighbours to keep the shape."),
                       c.running(commands::dissolvePoints), c.needsPath(wantsPoints)});
    actions.add(menu,
                {"point.make-first", App::tr("Make F&irst Point"), "", "", "",
                 c.running(commands::makeFirstPoint), c.needsPath([](const CurveTarget& path) {
                     return path.curve().closed() && path.selectedPoints().size() == 1
                                ? QString()
                                : App::tr("Select one point of a closed path.");
                 })});
    const auto addAtView = [c] {
        const Focus focus = c.view().focus();
        commands::addPointAt(c.document(),
                             focus.dimension == 3 ? focus.eye.position : focus.centre);
    };
    actions.add(menu, {"point.add-at-view", App::tr("Add Point W&here the View Is"), "", "Shift+A",
                       App::tr("Fly to where a camera should pass, and add that place."), addAtView,
                       c.needsPath()});
    actions.add(menu,
                {"marker.add", App::tr("Add Mar&ker"), "marker", "",
                 App::tr("At each selected point, or else in the widest gap between markers."),
                 c.running([](Document& document) { commands::addMarker(document); }),
                 c.needsPath(wantsSegments)});
}

void addLinkActions(QMenu* menu, const MenuContext& c)
{
    const MenuContext::Reason needsCurve = c.needsScene([](const Document& document) {
        const std::optional<NodeId> path = timedPath(document);
        return path ? wantsHandles({document, *path}) : App::tr("Select a path first.");
    });
    const auto linking = [c](bool mirrored) {
        return c.running([c, mirrored](Document& document) {
            commands::duplicateLinked(document, *timedPath(document),
                                      mirrored ? std::optional(c.view().focus().centre)
                                               : std::nullopt);
        });
    };
    c.actions->add(menu,
                   {"path.linked-copy", App::tr("Li&nked Copy"), "link", "",
                    App::tr("A copy that keeps the same shape, whichever of the two you edit."),
                    linking(false), needsCurve});
    c.actions->add(menu, {"path.mirrored-copy", App::tr("Mirrored Copy"), "", "",
                          App::tr("A linked copy, flipped along X about the middle of the view."),
                          linking(true), needsCurve});
}

void addFollowerActions(QMenu* menu, const MenuContext& c)
{
    const MenuContext::Reason needsFollower =
        c.needsScene([](const Document& document) { return timedFollower(document).has_value(); },
                     App::tr("Select a follower on a path first."));
    c.actions->add(menu, {.id = "follower.carry",
                          .text = App::tr("Carry a File…"),
                          .icon = "import",
                          .tip = App::tr("Puts a model, a picture or a Godot scene on the "
                                         "follower. You can also drop the file on it."),
                          .run = [c] { c.files->chooseAndCarry(*timedFollower(c.document())); },
                          .whyNot = needsFollower,
                          .shortText = App::tr("Carry a file…")});
    c.actions->add(menu, {.id = "follower.ease",
                          .text = App::tr("Ease Start and Stop"),
                          .icon = "curve",
                          .tip = App::tr("Sets the follower's Acceleration and Braking so that it "
                                         "sets off and arrives gently."),
                          .run = c.running([](Document& document) {
                              commands::easeEnds(document, *timedFollower(document));
                          }),
                          .whyNot = needsFollower,
                          .shortText = App::tr("Ease ends")});
}

} // namespace

void fillPathMenu(QMenu* menu, const MenuContext& context)
{
    QMenu* build = menu->addMenu(icon("road"), App::tr("B&uild Along Path"));
    addBuildActions(build, context);
    addJunctionActions(menu->addMenu(icon("junction"), App::tr("Junctions")), context);
    addLinkActions(menu->addMenu(icon("link"), App::tr("Linked Copies")), context);
    addFollowerActions(menu->addMenu(icon("follower"), App::tr("Follower")), context);
    addShapingActions(menu->addMenu(icon("rounded"), App::tr("Shape")), context);
    menu->addSeparator();
    addWholePathActions(menu, context);
    menu->addSeparator();
    addBankActions(menu, context);
    menu->addSeparator();
    addPointActions(menu, context);
}

} // namespace camber
