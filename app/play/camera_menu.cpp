#include "app/play/camera_menu.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/play/video.h"
#include "core/formats/baked/camera_frames.h"
#include "viewport/gl/widget/gl_support.h"
#include "viewport/tools/commands/shot_commands.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>

namespace camber {
namespace {

/// The one that is piloted or looked through, or else that the selection points to.
std::optional<NodeId> cameraInHand(const MenuContext& c)
{
    const Playback& playback = c.view().playback();
    return c.view().piloted()  ? c.view().piloted()
           : playback.riding() ? playback.riding()
                               : playback.chosenCamera();
}

MenuContext::Reason needsCamera(const MenuContext& c,
                                const std::function<QString(const Node&)>& more = {})
{
    return c.needsScene([c, more](const Document& document) {
        const std::optional<NodeId> id = cameraInHand(c);
        return !id    ? App::tr("The scene has no camera.")
               : more ? more(document.scene().node(*id))
                      : QString();
    });
}

QString wantsOwnPicture(const Node& camera)
{
    return camera.as<Camera>()->shows.empty()
               ? QString()
               : App::tr("This camera shows the others. Select one of those.");
}

/// Esc and the flying keys go to the view, wherever the last click was.
void focusViewport(const MenuContext& c)
{
    if (auto* viewport = c.window->findChild<QWidget*>("viewport"))
        viewport->setFocus();
}

void saveVideo(const MenuContext& c, Tab& tab, const QString& file)
{
    const Playback& playback = tab.view.playback();
    const std::optional<NodeId> camera =
        playback.riding() ? playback.riding() : playback.cameraToRide();
    if (!camera)
        return;
    const Document& document = tab.document;
    const Playback::Range range = playback.range();
    const auto film = std::make_shared<const Film>(
        Film{document.scene(), document.assets(), *camera, range.isSet() ? range.from : 0,
             range.isSet() ? range.to : filmSeconds(document.scene(), document.cache(), *camera)});
    const QString name = QFileInfo(file).fileName();
    c.workspace->tasks().start(
        App::tr("Saving %1").arg(name), &tab.document,
        [film, file, surface = makeOffscreenSurface(), stop = c.workspace->tasks().stopToken()] {
            return saveFilm(*film, file, *surface, stop);
        },
        [c, name](const Result<QString>& saved) {
            if (saved)
                emit c.workspace->noted(App::tr("Saved %1.").arg(QDir::toNativeSeparators(*saved)));
            else
                showError(c.window, App::tr("\"%1\" could not be saved.").arg(name),
                          describe(saved.error()));
        });
}

void chooseAndSaveVideo(const MenuContext& c)
{
    Tab& tab = *c.workspace->current();
    const QStringList suffixes = filmSuffixes();
    const QDir folder = tab.origin().isEmpty() ? QDir::home() : QFileInfo(tab.origin()).dir();
    QFileDialog* dialog = saveFileDialog(
        c.window, App::tr("Save Video"), folder.filePath(tab.baseName() + '.' + suffixes.front()),
        suffixes.size() > 1 ? App::tr("Videos, animated and numbered pictures")
                            : App::tr("Numbered pictures; install ffmpeg for videos"),
        suffixes);
    dialog->resize(820, 520);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &tab.document,
        [c, &tab](const QString& file) { saveVideo(c, tab, file); }, answeredOnceClosed);
    dialog->open();
}

void addPiloting(QMenu* menu, const MenuContext& c)
{
    const auto piloting = [c] { return c.workspace->current() && c.view().piloted(); };
    const auto pilot = [c] {
        c.view().pilot(c.view().piloted() ? std::nullopt : cameraInHand(c));
        focusViewport(c);
    };
    c.actions->add(
        menu, {.id = "camera.pilot",
               .text = App::tr("&Pilot Camera"),
               .icon = "pilot",
               .shortcuts = "Shift+P",
               .tip = App::tr("Flies the view as the camera's picture. A camera that is not on a "
                              "rail goes with it."),
               .run = pilot,
               .whyNot = needsCamera(c,
                                     [c](const Node& camera) {
                                         return camera.dimension() == 2
                                                    ? App::tr("This is for the 3D view.")
                                                : c.document().cache().placement(camera.id).locked
                                                    ? App::tr("Unlock it first.")
                                                    : wantsOwnPicture(camera);
                                     }),
               .checked = piloting,
               .shortText = App::tr("Pilot")});
    const auto addView = [c] {
        commands::addView(c.document(), *cameraInHand(c), c.view().focus(),
                          c.view().piloted() ? std::optional(c.view().lens()) : std::nullopt);
    };
    c.actions->add(
        menu, {"camera.add-view", App::tr("&Add View to Shot"), "point-add", "K",
               App::tr("Extends the camera's rail to here, with this aim and lens."), addView,
               needsCamera(c, [c](const Node& camera) {
                   const std::optional<NodeId> dolly = commands::dollyOf(c.document(), camera.id);
                   const std::optional<NodeId> current = c.document().selection().current();
                   const bool meant =
                       dolly
                       && (c.view().piloted()
                           || (current
                               && c.document().scene().isWithin(
                                   *current, c.document().scene().node(*dolly).parent)));
                   return meant && c.view().dimension() == 3 && !c.view().playback().riding()
                              ? QString()
                              : App::tr("Select or pilot a camera on a rail first.");
               })});
    const auto addLens = [&](const char* id, const QString& text, const char* keys, double change) {
        c.actions->add(menu, {id, text, "", keys, App::tr("By 10°. Ctrl+wheel changes it too."),
                              [c, change] { c.view().setLens(c.view().lens() + radians(change)); },
                              c.needsScene([piloting](const Document&) { return piloting(); },
                                           App::tr("Pilot a camera first."))});
    };
    addLens("camera.widen", App::tr("&Widen Lens"), "-", 10);
    addLens("camera.narrow", App::tr("&Narrow Lens"), "+; =", -10);
}

} // namespace

void startCameraShot(const MenuContext& context)
{
    SceneView& view = context.view();
    view.setDimension(3);
    context.workspace->toolSettings().mode = ToolMode::Select;
    view.pilot(commands::createCameraShot(context.document(), view.focus(),
                                          view.piloted() ? view.lens() : Navigator::editorFov));
    focusViewport(context);
}

void fillCameraMenu(QMenu* menu, const MenuContext& context)
{
    const MenuContext& c = context;
    menu->addAction(c.actions->find("create.camera-shot"));
    menu->addSeparator();
    const auto look = [c] {
        Playback& playback = c.view().playback();
        playback.ride(playback.riding() ? std::nullopt : cameraInHand(c));
        focusViewport(c);
    };
    c.actions->add(
        menu, {.id = "camera.look-through",
               .text = App::tr("&Look Through Camera"),
               .icon = "camera",
               .shortcuts = "Ctrl+0",
               .tip = App::tr("Shows what the selected camera sees at the playhead."),
               .run = look,
               .whyNot = needsCamera(c),
               .checked = [c] { return c.workspace->current() && c.view().playback().riding(); },
               .shortText = App::tr("Look through")});
    addPiloting(menu, c);
    menu->addSeparator();
    c.actions->add(
        menu, {.id = "camera.pin",
               .text = App::tr("Pin &Inset"),
               .icon = "pin",
               .tip = App::tr("Keeps the camera's picture in the corner, whatever is selected."),
               .run = [c] { c.view().pin(c.view().pinned() ? std::nullopt : cameraInHand(c)); },
               .whyNot = needsCamera(c),
               .checked = [c] { return c.workspace->current() && c.view().pinned(); },
               .shortText = App::tr("Pin inset")});
    c.actions->add(
        menu, {"camera.guides", App::tr("Thirds and Safe &Frame"), "guides", "",
               App::tr("Draws them over a camera's picture, and leaves out paths and the grid."),
               [c] { c.view().showGuides(!c.view().showsGuides()); }, c.needsScene(),
               [c] { return c.workspace->current() && c.view().showsGuides(); }});
    menu->addSeparator();
    const auto cutting = [c](double blend) {
        return [=] {
            commands::cutTo(c.document(), *cameraInHand(c), c.view().playback().playhead(), blend);
        };
    };
    c.actions->add(menu, {.id = "camera.cut",
                          .text = App::tr("&Cut to Camera"),
                          .icon = "cut",
                          .tip = App::tr("From the playhead on, Ride shows the selected camera."),
                          .run = cutting(0),
                          .whyNot = needsCamera(c, wantsOwnPicture),
                          .shortText = App::tr("Cut to it")});
    c.actions->add(
        menu, {"camera.blend", App::tr("&Blend to Camera"), "", "",
               App::tr("The same, with a move of one second. Drag its keys for another length."),
               cutting(1), needsCamera(c, wantsOwnPicture)});
    c.actions->add(menu, {"camera.save-video", App::tr("Save &Video…"), "export", "",
                          App::tr("Saves what Ride shows: all of it, or the play range."),
                          [c] { chooseAndSaveVideo(c); }, needsCamera(c)});
}

} // namespace camber
