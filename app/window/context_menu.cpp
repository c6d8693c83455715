#include "app/actions/actions.h"
#include "app/common/messages.h"
#include "app/window/menus.h"
#include "app/workspace/workspace.h"

#include <QMenu>

#include <algorithm>

namespace camber {

namespace {

/// Ids of actions, with "-" for a line. Those that do not apply are left out.
void addUsable(QMenu* menu, const MenuContext& c, const QStringList& ids)
{
    for (const QString& id : ids) {
        if (id == "-")
            menu->addSeparator();
        else if (QAction* action = c.actions->find(id); action->isEnabled())
            menu->addAction(action);
    }
}

/// Of those whose ids start in one of these ways.
void addSubmenu(QMenu* menu, const MenuContext& c, const QString& title,
                const QStringList& prefixes)
{
    auto* submenu = new QMenu(title, menu);
    submenu->setToolTipsVisible(true);
    for (const QString& prefix : prefixes) {
        for (const Actions::Entry& entry : c.actions->entries()) {
            if (entry.spec.id.startsWith(prefix) && entry.action->isEnabled())
                submenu->addAction(entry.action);
        }
        submenu->addSeparator();
    }
    if (!submenu->isEmpty())
        menu->addMenu(submenu);
}

void addArrange(QMenu* menu, const MenuContext& c)
{
    addSubmenu(menu, c, App::tr("Arrange"), {"edit.flip-", "edit.align-", "edit.distribute-"});
}

} // namespace

void showContextMenu(const MenuContext& c, QMenu* create, const QPoint& onScreen,
                     const Handle& under)
{
    using Kind = Handle::Kind;
    c.actions->refresh();
    auto* menu = new QMenu(c.window);
    menu->setObjectName("contextMenu");
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    // What it was opened on may be gone.
    QObject::connect(&c.document(), &Document::changed, menu, &QWidget::close);
    QObject::connect(c.workspace, &Workspace::currentChanged, menu, &QWidget::close);

    if (under.kind == Kind::Point) {
        addUsable(menu, c, {"point.corner", "point.smooth", "point.round", "-"});
        if (CurveTarget(c.document(), under.node).selectedPoints().size() > 1)
            addUsable(
                menu, c,
                {"path.straighten", "path.make-arc", "path.smooth-heights", "path.subdivide"});
        addArrange(menu, c);
        addUsable(menu, c,
                  {"-", "marker.add", "path.split", "point.make-first", "point.unlink", "-",
                   "edit.copy", "edit.duplicate", "point.dissolve", "edit.delete"});
    } else if (under.kind == Kind::Pin) {
        addUsable(menu, c, {"edit.duplicate", "edit.delete"});
    } else if (under.kind == Kind::None) {
        addUsable(menu, c, {"create.path", "create.lane"});
        menu->addMenu(create);
        addUsable(menu, c,
                  {"edit.paste", "-", "edit.select-all", "edit.select-none", "-", "view.frame-all",
                   "view.top", "view.front", "view.right"});
    } else {
        if (under.kind == Kind::Curve) {
            menu->addAction(App::tr("Insert Point Here"), menu,
                            [c, under] { c.view().tool().insertPoint(under, c.view().camera()); });
            menu->addAction(App::tr("Add Marker Here"), menu,
                            [c, under] { c.view().tool().addMarker(under); });
        }
        addUsable(menu, c,
                  {"-", "path.close", "path.reverse", "point.round", "path.offset",
                   "path.smooth-heights", "path.fit-to-ground", "path.join", "path.link-crossings",
                   "-"});
        if (const Node& node = c.document().scene().node(under.node); node.as<Path>()) {
            addSubmenu(menu, c, App::tr("B&uild Along Path"), {"path.build."});
            addSubmenu(menu, c, App::tr("Put on Path"),
                       {"create.car", "create.guard", "create.wave",
                        QString("create.PathFollow%1D").arg(node.dimension())});
        } else if (node.as<Camera>()) {
            addUsable(menu, c, {"camera.look-through", "camera.pilot"});
        }
        addArrange(menu, c);
        addUsable(menu, c,
                  {"-", "edit.copy", "edit.duplicate", "edit.rename", "edit.delete", "-",
                   "view.frame-selection"});
    }
    menu->popup(onScreen);
}

} // namespace camber
