#include "app/common/messages.h"
#include "app/common/theme.h"
#include "app/window/menus.h"
#include "core/scene/nodes/node_types.h"
#include "viewport/tools/commands/built_rigs.h"
#include "viewport/tools/commands/rig_commands.h"

#include "app/play/camera_menu.h"
#include "viewport/tools/commands/build_commands.h"
#include <QMenu>

namespace camber {
namespace {

bool needsFile(const NodeTypeInfo& info)
{
    const Node& node = info.defaults;
    return info.asset && !assetKeyOf(node) && !node.as<Sweep>() && !node.as<ExtraMaterial>();
}

void createOfType(const MenuContext& c, NodeType type, const QString& name = {})
{
    const NodeTypeInfo& info = typeInfo(type);
    if (needsFile(info))
        return c.files->chooseAndImport(type);
    Node node = info.defaults;
    const QString label = name.isEmpty() ? translated(info.label) : name;
    node.name = label.toStdString();
    if (!node.as<Animation>())
        c.view().setDimension(info.dimension);
    commands::createNode(c.document(), App::tr("Add %1").arg(label), node, c.view().focus());
    if (node.as<Path>()) {
        c.workspace->toolSettings().mode = ToolMode::Add;
        c.view().refresh();
    } else if (node.as<Terrain>()) {
        c.view().frameAll();
    }
}

/// A dimension of 0 takes those that belong to neither.
void addNodeTypes(QMenu* menu, const MenuContext& c, int dimension)
{
    QMenu* bodies = nullptr;
    QMenu* builders = nullptr;
    for (const NodeTypeInfo& info : nodeTypes()) {
        if ((info.type == NodeType::Animation ? 0 : info.dimension) != dimension)
            continue;
        if (info.defaults.as<Body>() && !bodies)
            bodies = menu->addMenu(icon("rigid-body"),
                                   dimension == 2 ? App::tr("2D &Body") : App::tr("3D &Body"));
        const bool builds = info.defaults.along() || info.defaults.as<ExtraMaterial>();
        if (builds && !builders)
            builders = menu->addMenu(icon("road"), App::tr("Sweeps and Repeats"));
        const bool terrain = info.type == NodeType::Terrain3D;
        QAction* action =
            c.actions->add(info.defaults.as<Body>() ? bodies
                           : builds                 ? builders
                                                    : menu,
                           {.id = "create." + QString::fromUtf8(info.name),
                            .text = translated(info.label)
                                    + (needsFile(info) ? QString(QChar(0x2026)) : QString()),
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
        const auto create = [c, shape] {
            commands::createShape(c.document(), shape, c.view().focus());
        };
        const auto fits = [c, shape](const Document&) {
            return shape != Helix || c.view().dimension() != 2;
        };
        c.actions->add(menu, {.id = id,
                              .text = text,
                              .run = create,
                              .whyNot = c.needsScene(fits, App::tr("A helix needs the 3D view."))});
    };
    add("create.circle", App::tr("&Circle"), Circle);
    add("create.rounded-rectangle", App::tr("&Rounded Rectangle"), RoundedRectangle);
    add("create.arc", App::tr("&Arc"), Arc);
    add("create.helix", App::tr("&Helix"), Helix);
}

using CreateRig = std::function<void(Document&, const Focus&)>;

void createIn3D(const MenuContext& c, const CreateRig& create)
{
    c.view().setDimension(3);
    create(c.document(), c.view().focus());
}

/// From across a landscape, something of a person's size cannot be seen, so the view goes to it.
void createAndApproach(const MenuContext& c, const CreateRig& create)
{
    const Focus focus = c.view().focus();
    create(c.document(), focus);
    const double person = focus.dimension == 2 ? 72 : 1.8;
    if (focus.radius <= 25 * person)
        return;
    const Vec3 reach = Vec3::Constant(6 * person);
    c.view().navigate([&](Navigator& view) {
        view.frame({focus.centre - reach, focus.centre + reach}, c.view().navigation().size());
    });
}

void addPathStarters(QMenu* menu, const MenuContext& c)
{
    // What Lane has changed, for the next ordinary path to change back.
    const auto beforeLane = std::make_shared<std::optional<ToolSettings>>();
    const auto start = [c, beforeLane](bool lane) {
        ToolSettings& settings = c.workspace->toolSettings();
        const bool asLane =
            settings.addStyle == AddStyle::Rounded && settings.snap && settings.snapToCentres;
        ToolSettings wanted = settings;
        if (lane && !asLane) {
            *beforeLane = settings;
            wanted = {.snap = true, .snapToCentres = true, .addStyle = AddStyle::Rounded};
        } else if (const std::optional<ToolSettings> old =
                       lane ? std::nullopt : std::exchange(*beforeLane, std::nullopt);
                   old && asLane) {
            wanted = *old;
        }
        std::tie(settings.addStyle, settings.snap, settings.snapToCentres) =
            std::tie(wanted.addStyle, wanted.snap, wanted.snapToCentres);
        createOfType(c, c.view().dimension() == 2 ? NodeType::Path2D : NodeType::Path3D,
                     lane ? App::tr("Lane") : QString());
    };
    c.actions->add(menu, {"create.path", App::tr("New &Path"), "path", "P",
                          App::tr("Starts a path in this view. Click to place its points."),
                          [start] { start(false); }, c.needsScene()});
    c.actions->add(menu, {"create.lane", App::tr("Lane"), "rounded", "N",
                          App::tr("Starts a path of straight lines and rounded corners, on the "
                                  "centres of the grid's cells."),
                          [start] { start(true); }, c.needsScene()});
}

void addCar(QMenu* menu, const MenuContext& c)
{
    const auto create = [c](Document& document) {
        c.workspace->toolSettings().mode = ToolMode::Select;
        commands::createCar(document, *commands::pathToBuildOn(document));
    };
    const auto hasRoad = [](const Document& document) {
        const std::optional<NodeId> path = commands::pathToBuildOn(document);
        return path && document.scene().node(*path).dimension() == 3;
    };
    c.actions->add(
        menu, {"create.car", App::tr("Car"), "follower", "",
               App::tr("A vehicle that drives along the selected path, with a camera to ride."),
               c.running(create), c.needsScene(hasRoad, App::tr("Select a 3D path first."))});
}

void addBuiltRigs(QMenu* menu, const MenuContext& c)
{
    using enum commands::BuiltRig;
    const auto add = [&](const char* id, const QString& text, const char* picture,
                         const QString& tip, commands::BuiltRig rig) {
        const auto create = [c, rig] {
            c.view().setDimension(3);
            commands::createBuiltRig(c.document(), rig, c.view().focus());
            // It has its true size, which may not be that of the view.
            c.view().frameSelection();
        };
        c.actions->add(menu, {id, text, picture, "", tip, create, c.needsScene()});
    };
    add("create.road", App::tr("R&oad"), "road",
        App::tr("A two-lane road that cuts and fills the terrain."), Road);
    add("create.race-track", App::tr("Race Trac&k"), "race-track",
        App::tr("A banked circuit with kerbs, barriers and a car to ride."), RaceTrack);
    add("create.coaster", App::tr("&Coaster"), "coaster",
        App::tr("Rails on pillars, with a loop and a cart to ride."), Coaster);
    add("create.pipe", App::tr("P&ipe"), "pipe", App::tr("A pipe with flanges, on pillars."), Pipe);
    add("create.fence", App::tr("&Fence"), "fence",
        App::tr("Posts and rails that follow the ground."), Fence);
    add("create.tree-line", App::tr("Tr&ee Line"), "tree", App::tr("A row of varied trees."),
        TreeLine);
}

} // namespace

void fillCreateMenu(QMenu* menu, const MenuContext& c)
{
    addPathStarters(menu, c);
    addShapes(menu->addMenu(App::tr("Path from a &Shape")), c);
    const auto addRig = [&](const char* id, const QString& text, const char* picture,
                            const QString& tip, const std::function<void()>& create) {
        c.actions->add(menu, {id, text, picture, "", tip, create, c.needsScene()});
    };
    addRig(
        "create.camera-shot", App::tr("Ca&mera Shot"), "pilot",
        App::tr(
            "Starts a move from this view. Fly on, and press K at each view that it should pass."),
        [c] { startCameraShot(c); });
    addRig("create.camera-rail", App::tr("Camera &Rail"), "ride",
           App::tr("A closed rail with a follower and a camera, ready to ride."),
           [c] { createIn3D(c, commands::createCameraRail); });
    addRig("create.river", App::tr("Carved Ri&ver"), "carve",
           App::tr("A river that winds downhill through the middle of the view."),
           [c] { createIn3D(c, commands::createRiver); });
    addRig("create.lift", App::tr("&Lift"), "platform",
           App::tr("A platform that goes up and down, and carries whoever stands on it."),
           [c] { createAndApproach(c, commands::createLift); });
    addRig("create.patrol", App::tr("Pa&trol"), "waypoints",
           App::tr("A guard who walks a closed route."),
           [c] { createAndApproach(c, commands::createPatrol); });
    addRig("create.guard", App::tr("&Guard"), "guard",
           App::tr("Waits at each corner, looks, and turns to leave. It takes the selected path, "
                   "or gets a square."),
           [c] { createAndApproach(c, commands::createGuard); });
    const auto createWave = [c](Document& document) {
        c.workspace->toolSettings().mode = ToolMode::Select;
        commands::createWave(document, *commands::pathToBuildOn(document));
    };
    c.actions->add(
        menu,
        {"create.wave", App::tr("&Wave"), "wave", "",
         App::tr("Followers that set off along the selected path, one after another."),
         c.running(createWave),
         c.needsScene(
             [](const Document& document) { return commands::pathToBuildOn(document).has_value(); },
             App::tr("Select a path first."))});
    addCar(menu, c);
    addCreateRoute(menu, c);
    addRig("create.player", App::tr("Pla&yer"), "character",
           App::tr("A character and a camera for Play, with a floor if the scene has none."),
           [c] { createAndApproach(c, commands::createPlayer); });
    menu->addSeparator();
    addBuiltRigs(menu, c);
    menu->addSeparator();
    addNodeTypes(menu, c, 0);

    // Both kinds are always there; the view's own is laid out here and the other folded away.
    QMenu* solid = new QMenu(App::tr("&3D Node"), menu);
    QMenu* flat = new QMenu(App::tr("&2D Node"), menu);
    addNodeTypes(solid, c, 3);
    addNodeTypes(flat, c, 2);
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
