#include "app/checks/check_menus.h"

#include "app/checks/bank_dialog.h"
#include "app/common/messages.h"
#include "viewport/tools/commands/check_commands.h"
#include "viewport/tools/path_study.h"

#include <QMenu>

namespace camber {
namespace {

/// The path may be selected through one of its followers, which then decides what level means.
QString whyNotBank(const MenuContext& c)
{
    const NodeId id = c.view().study().path();
    if (id == NodeId::Root)
        return App::tr("Select a path first.");
    const CurveTarget path(c.document(), id);
    if (path.dimension() == 2)
        return App::tr("This is for 3D paths.");
    if (!path.hasTilt())
        return App::tr("Waypoints have no tilt. Convert it to a path first.");
    if (c.document().cache().placement(id).locked)
        return App::tr("Unlock the path first.");
    return path.baked().length() > 0 && path.toWorld().linear().inverse().allFinite()
               ? QString()
               : App::tr("The path has no length yet.");
}

void levelPath(const MenuContext& c, bool addPoints)
{
    Document& document = c.document();
    const CurveTarget path(document, c.view().study().path());
    BankRequest request = commands::levelRequest(document, path.id());
    request.addPoints = addPoints;
    const Banking banking = bankPath(path.path(), path.toWorld(), request);
    QString note = commands::describe(banking, request, path.curve().pointCount()).join(' ');
    if (!addPoints && banking.error > bankTolerance)
        note += ' ' + App::tr("Level, Adding Points gets closer.");
    commands::applyBanking(document, path.id(), banking, App::tr("Level"));
    emit c.workspace->noted(note);
}

} // namespace

void addBankActions(QMenu* menu, const MenuContext& c)
{
    const MenuContext::Reason bankable =
        c.needsScene([c](const Document&) { return whyNotBank(c); });
    c.actions->add(menu, {.id = "path.level",
                          .text = App::tr("Level"),
                          .icon = "level",
                          .tip = App::tr("Sets the tilts so that its follower does not lean."),
                          .run = [c] { levelPath(c, false); },
                          .whyNot = bankable});
    c.actions->add(
        menu, {.id = "path.level-adding-points",
               .text = App::tr("Level, Addin&g Points"),
               .tip = App::tr(
                   "Also inserts the points needed to stay level in between. The shape stays."),
               .run = [c] { levelPath(c, true); },
               .whyNot = bankable});
    c.actions->add(
        menu,
        {.id = "path.auto-bank",
         .text = App::tr("A&uto-bank…"),
         .icon = "bank",
         .tip = App::tr("Sets the tilts so that at a speed the load points through the floor."),
         .run = [c] { askToBank(c, c.view().study().path()); },
         .whyNot = bankable});
}

void addStudyActions(QMenu* menu, const MenuContext& c)
{
    const auto study = [c] { return c.workspace->current() ? &c.view().study() : nullptr; };
    QMenu* colors = menu->addMenu(App::tr("&Colour Path By"));
    colors->setToolTipsVisible(true);
    const auto addColoring = [&](std::optional<Quantity> quantity) {
        c.actions->add(
            colors,
            {.id = "view.color." + (quantity ? quantityId(*quantity) : QString("none")),
             .text = quantity ? quantityName(*quantity) : App::tr("Its Own Colour"),
             .tip = quantity ? quantityTip(*quantity) : QString(),
             .run =
                 [c, study, quantity] {
                     study()->setColoring(quantity);
                     if (quantity)
                         emit c.workspace->noted(whyNoQuantity(study()->profile(), *quantity));
                 },
             .whyNot = c.needsScene(),
             .checked = [study, quantity] { return study() && study()->coloring() == quantity; }});
    };
    addColoring(std::nullopt);
    for (const Quantity quantity : allQuantities)
        addColoring(quantity);
    c.actions->add(
        menu, {.id = "view.comb",
               .text = App::tr("Curvature Co&mb"),
               .icon = "comb",
               .tip = App::tr(
                   "Shows how tightly the selected path bends. A smooth outline is a smooth ride."),
               .run = [study] { study()->setShowsComb(!study()->showsComb()); },
               .whyNot = c.needsScene(),
               .checked = [study] { return study() && study()->showsComb(); }});
}

} // namespace camber
