#include "app/play/play_menu.h"
#include "app/common/messages.h"
#include "app/common/theme.h"

#include <QMenu>

namespace camber {
namespace {

/// Makes the parts of an ActionSpec from functions of the current tab's Playback.
struct PlaybackContext {
    MenuContext c;

    template <class Run>
    [[nodiscard]] std::function<void()> run(Run action) const
    {
        return [context = c, action] { std::invoke(action, context.view().playback()); };
    }
    template <class Test>
    [[nodiscard]] std::function<bool()> when(Test test) const
    {
        return [context = c, test] {
            return context.workspace->current() && std::invoke(test, context.view().playback());
        };
    }
    template <class Test>
    [[nodiscard]] MenuContext::Reason needs(Test test, const QString& otherwise) const
    {
        return c.needsScene([holds = when(test)](const Document&) { return holds(); }, otherwise);
    }
};

void addViews(QMenu* menu, const PlaybackContext& p)
{
    const MenuContext& c = p.c;
    const auto hasCamera = [](const Playback& playback) {
        return playback.cameraToRide().has_value();
    };
    QAction* run = c.actions->add(
        menu,
        {"simulate.run", App::tr("&Simulate"), "play", "F5",
         App::tr("Runs the scene under the editor's camera. Stopping puts everything back."),
         p.run([](Playback& playback) { playback.running() ? playback.stop() : playback.start(); }),
         c.needsScene(), p.when(&Playback::running), [running = p.when(&Playback::running)] {
             return running() ? App::tr("&Stop") : App::tr("&Simulate");
         }});
    c.actions->add(menu, {"simulate.ride", App::tr("&Ride"), "ride", "F6",
                          App::tr("Simulates, looking through a camera on a follower."),
                          p.run(&Playback::toggleRide),
                          p.needs(hasCamera, App::tr("Add a camera under a follower first.")),
                          p.when([](const Playback& playback) {
                              return playback.riding() && !playback.playing();
                          })});
    c.actions->add(
        menu, {"simulate.play", App::tr("&Play"), "gamepad", "F7",
               App::tr("Runs the scene as the game shows it, with the keys driving the player."),
               p.run([](Playback& playback) {
                   playback.playing() ? playback.stop() : playback.setPlaying(true);
               }),
               c.needsScene(), p.when(&Playback::playing)});
    c.actions->add(menu,
                   {"simulate.next-camera", App::tr("&Next Camera"), "camera", "F4",
                    App::tr("Looks through the scene's next camera."), p.run(&Playback::nextCamera),
                    p.needs(hasCamera, App::tr("The scene has no camera."))});
    c.actions->add(
        menu,
        {"simulate.debug-overlay", App::tr("&Debug Overlay"), "overlay", "Shift+F7",
         App::tr("Shows every path and collision shape while the scene runs."),
         p.run([](Playback& playback) { playback.setDebugOverlay(!playback.debugOverlay()); }),
         c.needsScene(), p.when(&Playback::debugOverlay)});
    QObject::connect(run, &QAction::toggled, run, [run](bool on) {
        run->setIcon(icon(on ? "stop" : "play"));
        run->setIconText(on ? App::tr("Stop") : App::tr("Simulate"));
    });
}

void addTransport(QMenu* menu, const PlaybackContext& p)
{
    const MenuContext& c = p.c;
    const auto moving = [](const Playback& playback) {
        return playback.running() && !playback.paused();
    };
    QAction* pause = c.actions->add(
        menu, {"simulate.pause", App::tr("Pause or Resume"), "play", "F8",
               App::tr("Holds time still, or lets it run on from the Timeline's playhead."),
               p.run([moving](Playback& playback) { playback.setPaused(moving(playback)); }),
               c.needsScene()});
    QObject::connect(c.workspace, &Workspace::stateChanged, pause,
                     [pause, isMoving = p.when(moving)] {
                         pause->setIcon(icon(isMoving() ? "pause" : "play"));
                     });
    c.actions->add(menu, {"simulate.step", App::tr("Step &Forward"), "step", "F9",
                          App::tr("Pauses, and runs one sixtieth of a second."),
                          p.run(&Playback::step), c.needsScene()});
    const MenuContext::Reason started =
        p.needs(&Playback::running, App::tr("The scene is not running."));
    c.actions->add(menu, {"simulate.step-back", App::tr("Step &Back"), "step-back", "Shift+F9", "",
                          p.run([](Playback& playback) {
                              playback.seek(playback.playhead() - 1 / Playback::rate);
                          }),
                          started});
    c.actions->add(menu, {"simulate.rewind", App::tr("Back to the S&tart"), "rewind", "Shift+F5",
                          "", p.run([](Playback& playback) { playback.seek(0); }), started});
    QMenu* speeds = menu->addMenu(App::tr("Sp&eed"));
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
        const auto choose = [speed](Playback& playback) { playback.setSpeed(speed); };
        const auto chosen = [speed](const Playback& playback) { return playback.speed() == speed; };
        c.actions->add(speeds,
                       {"simulate.speed-" + QString::number(speed), App::tr("%L1×").arg(speed), "",
                        "", "", p.run(choose), c.needsScene(), p.when(chosen)});
    }
}

} // namespace

void fillSimulateMenu(QMenu* menu, const MenuContext& context)
{
    addViews(menu, {context});
    menu->addSeparator();
    addTransport(menu, {context});
    // The player's keys and Esc go to the view, wherever the last click was.
    for (const char* id :
         {"simulate.ride", "simulate.play", "simulate.next-camera", "simulate.pause"}) {
        QObject::connect(context.actions->find(id), &QAction::triggered, context.window, [context] {
            const Playback& playback = context.view().playback();
            auto* viewport = context.window->findChild<QWidget*>("viewport");
            if (viewport && (playback.playing() || playback.riding()))
                viewport->setFocus();
        });
    }
}

} // namespace camber
