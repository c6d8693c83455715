#include "app/checks/check_menus.h"

#include "app/checks/bank_dialog.h"
#include "app/common/messages.h"
#include "viewport/tools/commands/check_commands.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/editing/path_study.h"

#include <QMenu>

namespace camber {
namespace {

/// The path may be selected through one of its followers, which then decides what level means.
QString whyNotBank(const MenuContext& c, NodeId id)
{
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
    BankRequests requests;
    const auto add = [&](NodeId id) {
        BankRequest request = commands::levelRequest(c.document(), id);
        request.addPoints = addPoints;
        requests.emplace_back(id, request);
    };
    const NodeId current = c.view().study().path();
    add(current);
    for (const CurveTarget& other : commands::selectedPaths(c.document())) {
        if (other.id() != current && whyNotBank(c, other.id()).isEmpty())
            add(other.id());
    }
    bankInBackground(c, App::tr("Level"), requests,
                     addPoints ? QString() : App::tr("Level, Adding Points gets closer."));
}

} // namespace

void addBankActions(QMenu* menu, const MenuContext& c)
{
    const MenuContext::Reason bankable =
        c.needsScene([c](const Document&) { return whyNotBank(c, c.view().study().path()); });
    const auto add = [&](const char* id, const QString& text, const char* picture,
                         const QString& tip, const std::function<void()>& run) {
        c.actions->add(menu, {id, text, picture, "", tip, run, bankable});
    };
    add("path.level", App::tr("Level"), "level",
        App::tr("Sets the tilts so that its follower does not lean."),
        [c] { levelPath(c, false); });
    add("path.level-adding-points", App::tr("Level, Addin&g Points"), "",
        App::tr("Also inserts the points needed to stay level in between. The shape stays."),
        [c] { levelPath(c, true); });
    add("path.auto-bank", App::tr("A&uto-bank…"), "bank",
        App::tr("Sets the tilts so that at a speed the load points through the floor."),
        [c] { askToBank(c, c.view().study().path()); });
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
