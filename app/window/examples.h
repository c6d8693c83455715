#pragma once

#include "app/common/messages.h"

namespace camber {

/// A scene that is built into the program.
struct Example {
    QString name;
    QString title;
    QString description;

    [[nodiscard]] QString file() const { return ":/examples/" + name + ".camber.json"; }
    [[nodiscard]] QString thumbnail() const { return ":/thumbnails/" + name + ".png"; }
};

[[nodiscard]] inline std::vector<Example> examples()
{
    return {
        {"valley", App::tr("Valley"), App::tr("A banked camera rail with a loop")},
        {"river", App::tr("River"), App::tr("A carved river and a patrol")},
        {"circuit-2d", App::tr("2D Circuit"), App::tr("Cars on a track, and a lift")},
        {"race", App::tr("Race"), App::tr("Cars that brake for the bends")},
        {"town", App::tr("Town"),
         App::tr("Junctions, traffic that chooses its way, and a bus on a route")},
        {"paths-3d", App::tr("Playground"),
         App::tr("Lifts, a turntable, a guard and a player. Press Play.")},
        {"elevator", App::tr("Elevator"),
         App::tr("A script calls an elevator with a tween. Press Play.")},
        {"cutscene", App::tr("Cutscene"), App::tr("A camera move with keys on the Timeline")},
        {"shot", App::tr("Camera Shot"),
         App::tr("A move between two targets, and a blend to a second camera. Press Ride.")},
        {"patrol", App::tr("Guard"), App::tr("A guard who waits, looks and turns at four corners")},
        {"wave-2d", App::tr("2D Waves"),
         App::tr("Two mirrored waves, and a turret that tracks them")},
        {"forest", App::tr("Forest Fly-over"),
         App::tr("A flight through numbered points that repeats exactly")},
        {"platform-2d", App::tr("2D Platform"),
         App::tr("A ping-pong platform with a rider. Press Play.")},
        {"guard-2d", App::tr("2D Guard"),
         App::tr("A guard that stops while the player is in its area. Press Play.")}};
}

} // namespace camber
