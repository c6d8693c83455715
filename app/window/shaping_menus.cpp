#include "app/actions/actions.h"
#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/window/menus.h"
#include "app/workspace/workspace.h"
#include "viewport/tools/commands/shaping_commands.h"
#include "viewport/tools/common/movables.h"

#include "viewport/tools/common/readout.h"
#include <QMenu>

namespace camber {

namespace {

QString wantsFreeForm(const CurveTarget& path)
{
    return !path.hasHandles() ? App::tr("Waypoints have no handles. Convert it to a path first.")
           : !path.isFreeForm()
               ? App::tr("This path runs straight between cells. Set its Cell size to 0 first.")
           : path.curve().pointCount() < 2 ? App::tr("The path needs at least two points.")
                                           : QString();
}

void askForOffset(const MenuContext& c)
{
    const bool flat = c.view().dimension() == 2;
    const SnapGrid grid = c.view().tool().snapGrid();
    const NumberQuestion question{
        App::tr("Offset"),
        App::tr("How far to the right of the path should the new one run? A negative distance is "
                "to its left."),
        flat ? App::tr("px") : App::tr("m"),
        grid.step > 0 ? grid.step : roundNumber(c.view().focus().radius / 8), -1e9};
    askForNumber(c.window, question, [c](double distance) {
        Document* document = &c.document();
        const commands::Reshaping job = commands::offsetting(*document, distance);
        c.workspace->tasks().start(
            job.name, document, [job] { return job.work(); },
            [c, job, document](const std::vector<Path>& results) {
                const bool lost = std::ranges::any_of(
                    results, [](const Path& path) { return path.curve.pointCount() < 2; });
                c.applyReshaping(*document, job, results,
                                 lost ? App::tr("There is no room for a path that far inside.")
                                      : QString());
            });
    });
}

} // namespace

void addShapingActions(QMenu* menu, const MenuContext& c)
{
    Actions& actions = *c.actions;
    actions.add(menu,
                {.id = "point.round",
                 .text = App::tr("Round Corners"),
                 .icon = "rounded",
                 .shortcuts = "Shift+R",
                 .tip = App::tr("Replaces the selected points, or all, by arcs. Drag a corner's "
                                "ring to set its radius."),
                 .run = [c] { commands::roundCorners(c.document(), c.workspace->toolSettings()); },
                 .whyNot = c.needsPath([](const CurveTarget& path) {
                     return path.curve().pointCount() < 3
                                ? App::tr("The path needs at least three points.")
                                : wantsFreeForm(path);
                 }),
                 .shortText = App::tr("Round corners")});
    actions.add(
        menu,
        {"path.straighten", App::tr("Straighten"), "", "",
         App::tr("Puts the path on a straight line, from its first selected point to its last."),
         c.running(commands::straighten), c.needsPath([](const CurveTarget& path) {
             const auto count = std::ssize(path.selectedPoints());
             const bool whole = count < 2 || count == path.curve().pointCount();
             return path.curve().pointCount() < 2 || (whole && path.curve().closed())
                        ? App::tr("Select the two ends of a stretch first.")
                        : QString();
         })});
    actions.add(
        menu, {"path.make-arc", App::tr("Make Arc"), "", "",
               App::tr("Gives the path one radius, from its first selected point to its last."),
               [c] {
                   emit c.workspace->noted(
                       Tools::tr("Radius %1")
                           .arg(lengthText(commands::makeArc(c.document()), c.view().dimension())));
               },
               c.needsPath(wantsFreeForm)});
    actions.add(menu, {"path.smooth-heights", App::tr("Smooth Heights"), "", "Shift+H",
                       App::tr("Evens out the bumps between the selected points, or along the "
                               "whole path. Repeat it for more."),
                       c.running(commands::smoothHeights), c.needsPath([](const CurveTarget& path) {
                           return path.dimension() == 2 ? App::tr("This is for 3D paths.")
                                  : path.curve().pointCount() < 3
                                      ? App::tr("The path needs at least three points.")
                                      : QString();
                       })});
    actions.add(menu, {"path.offset", App::tr("Offset…"), "offset", "",
                       App::tr("Makes a new path that runs parallel to this one."),
                       [c] { askForOffset(c); }, c.needsPath(wantsFreeForm)});
}

void addArrangeActions(QMenu* menu, const MenuContext& c)
{
    const auto addForEachAxis = [&](const QString& id, const QString& text, const QString& tip,
                                    int fewest, const QString& tooFew,
                                    const std::function<void(int dimension, int axis)>& run) {
        for (int axis = 0; axis < 3; ++axis) {
            const auto whyNot = [=](const Document& document) {
                // Counting is enough for a large selection, which would be slow to look through.
                const Selection& selection = document.selection();
                const bool many = selection.nodes.size() + selection.points.size() > 50;
                return axis >= c.view().dimension() ? App::tr("This is for the 3D view.")
                       : !many && Movables(document, c.view().dimension()).count() < fewest
                           ? tooFew
                           : QString();
            };
            c.actions->add(menu, {id + QChar('x' + axis), text.arg(QChar('X' + axis)), "", "", tip,
                                  [=] { run(c.view().dimension(), axis); }, c.needsScene(whyNot)});
        }
        menu->addSeparator();
    };
    addForEachAxis("edit.flip-", App::tr("Flip %1"),
                   App::tr("Mirrors the selection along this axis, about its own middle."), 1,
                   App::tr("Select something that can be moved first."),
                   [c](int dimension, int axis) { commands::flip(c.document(), dimension, axis); });
    addForEachAxis("edit.align-", App::tr("Align %1"),
                   App::tr("Gives the selected points or nodes the same coordinate."), 2,
                   App::tr("Select at least two points or nodes."), [c](int dimension, int axis) {
                       commands::align(c.document(), dimension, axis, c.view().tool().snapGrid());
                   });
    addForEachAxis("edit.distribute-", App::tr("Distribute %1"),
                   App::tr("Spaces the selected points or nodes evenly along this axis."), 3,
                   App::tr("Select at least three points or nodes."), [c](int dimension, int axis) {
                       commands::distribute(c.document(), dimension, axis);
                   });
}

} // namespace camber
