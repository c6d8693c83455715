#include "app/common/messages.h"
#include "app/common/theme.h"
#include "app/window/menus.h"
#include "core/scene/node_types.h"

#include <QMenu>

namespace camber {
namespace {

void createOfType(const MenuContext& c, NodeType type)
{
    if (type == NodeType::Backdrop3D || type == NodeType::Image2D)
        return c.files->chooseAndImport(type);
    const NodeTypeInfo& info = typeInfo(type);
    Node node = info.defaults;
    node.name = translated(info.label).toStdString();
    c.view().setDimension(info.dimension);
    commands::createNode(c.document(), App::tr("Add %1").arg(translated(info.label)), node,
                         c.view().focus());
    if (node.as<Path>()) {
        c.workspace->toolSettings().mode = ToolMode::Add;
        c.view().refresh();
    } else if (node.as<Terrain>()) {
        c.view().frameAll();
    }
}

void addNodeTypes(QMenu* menu, const MenuContext& c, int dimension)
{
    for (const NodeTypeInfo& info : nodeTypes()) {
        if (info.dimension != dimension)
            continue;
        const bool asksForFile =
            info.type == NodeType::Backdrop3D || info.type == NodeType::Image2D;
        const bool terrain = info.type == NodeType::Terrain3D;
        QAction* action =
            c.actions->add(menu, {.id = "create." + QString::fromStdString(std::string(info.name)),
                                  .text = translated(info.label)
                                          + (asksForFile ? QString(QChar(0x2026)) : QString()),
                                  .tip = translated(info.description),
                                  .run = [c, type = info.type] { createOfType(c, type); },
                                  .whyNot = c.needsScene(),
                                  .shortText = terrain ? App::tr("Generate hills") : QString()});
        action->setIcon(iconFor(info.defaults));
    }
}

void addShapes(QMenu* menu, const MenuContext& c)
{
    using enum commands::ReadyShape;
    const auto add = [&](const char* id, const QString& text, commands::ReadyShape shape) {
        c.actions->add(
            menu, {id,
                   text,
                   {},
                   {},
                   {},
                   [c, shape] { commands::createShape(c.document(), shape, c.view().focus()); },
                   c.needsScene([c, shape](const Document&) {
                       return shape == Helix && c.view().dimension() == 2
                                  ? App::tr("A helix needs the 3D view.")
                                  : QString();
                   })});
    };
    add("create.circle", App::tr("&Circle"), Circle);
    add("create.rounded-rectangle", App::tr("&Rounded Rectangle"), RoundedRectangle);
    add("create.arc", App::tr("&Arc"), Arc);
    add("create.helix", App::tr("&Helix"), Helix);
}

} // namespace

void fillCreateMenu(QMenu* menu, const MenuContext& c)
{
    c.actions->add(menu, {.id = "create.path",
                          .text = App::tr("New &Path"),
                          .icon = "path",
                          .shortcuts = "P",
                          .tip = App::tr("Starts a path in this view. Click to place its points."),
                          .run =
                              [c] {
                                  createOfType(c, c.view().dimension() == 2 ? NodeType::Path2D
                                                                            : NodeType::Path3D);
                              },
                          .whyNot = c.needsScene()});
    addShapes(menu->addMenu(App::tr("Path from a &Shape")), c);
    const auto addRig = [&](const char* id, const QString& text, const char* picture,
                            const QString& tip, auto create) {
        c.actions->add(menu, {id,
                              text,
                              picture,
                              {},
                              tip,
                              [c, create] {
                                  c.view().setDimension(3);
                                  create(c.document(), c.view().focus());
                              },
                              c.needsScene()});
    };
    addRig("create.camera-rail", App::tr("Camera &Rail"), "ride",
           App::tr("A closed rail with a follower and a camera, ready to ride."),
           commands::createCameraRail);
    addRig("create.river", App::tr("Carved Ri&ver"), "carve",
           App::tr("A river that winds downhill through the middle of the view."),
           commands::createRiver);

    // Both kinds are always there; the view's own is laid out here and the other folded away.
    QMenu* solid = new QMenu(App::tr("&3D Node"), menu);
    QMenu* flat = new QMenu(App::tr("&2D Node"), menu);
    addNodeTypes(solid, c, 3);
    addNodeTypes(flat, c, 2);
    menu->addSeparator();
    const auto arrange = [menu, c, solid, flat] {
        const bool in2D = c.workspace->current() && c.view().dimension() == 2;
        for (QMenu* kind : {solid, flat}) {
            menu->removeAction(kind->menuAction());
            for (QAction* action : kind->actions())
                menu->removeAction(action);
        }
        menu->addActions((in2D ? flat : solid)->actions());
        menu->addMenu(in2D ? solid : flat);
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, arrange);
    arrange();
}

} // namespace camber
